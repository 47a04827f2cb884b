"""How much a crowd of phones slows the GM, while everything that the GM does is published."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from statistics import median
from typing import Any

from bench.gm import Gm

VIEWERS = 200
PAUSE = 0.1
"""Between presses, so that they fall at every point of the phones' two seconds."""
PRESSES: tuple[tuple[str, dict[str, object]], ...] = (
    ("reveal", {}),
    ("fright", {}),
    ("fight", {}),
    ("next-turn", {}),
    ("next-turn", {}),
    ("end-fight", {}),
    ("end-encounter", {"outcome": "fled"}),
)


def report(gm: Gm, rounds: int) -> str:
    """The time alone is taken half before the crowd and half after, so that drift cancels."""
    half = max(2, rounds // 6)
    gm.look("party-link/")
    gm.send(gm.find(r'href="(/party/[^"]+)"'))
    arguments = (str(gm.port), gm.poll_address, str(VIEWERS))
    alone = list(_publishing(gm, half))
    with subprocess.Popen(
        [sys.executable, "-m", "bench.viewers", *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as viewers:
        assert viewers.stdout
        viewers.stdout.readline()
        in_company = median(_publishing(gm, 2 * half))
        sent: dict[str, Any] = json.loads(viewers.communicate()[0])
    usual, replies = median([*alone, *_publishing(gm, half)]), sent["replies"]
    if replies.keys() - {"200", "204"}:
        raise RuntimeError(f"The viewers' polls were answered {replies}")
    polls = sum(replies.values())
    return (
        f"{usual * 1000:.2f} ms alone and {in_company * 1000:.2f} with {VIEWERS} viewers,"
        f" {in_company / usual:.2f} times (goal 1.5); {polls / sent['seconds']:.0f} polls a"
        f" second, {replies.get('200', 0) / polls:.0%} with a new page"
    )


def _publishing(gm: Gm, rounds: int) -> Iterator[float]:
    for _ in range(rounds):
        with gm.undone():
            gm.do("stage", who="2 trolls")
            for action, fields in PRESSES:
                time.sleep(PAUSE)
                yield gm.do(action, **fields).seconds
