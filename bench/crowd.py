"""How much a crowd of phones slows the GM, while everything that the GM does is published."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from bench.client import Client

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


@dataclass
class Watched:
    alone: list[float]
    in_company: list[float]
    polls_a_second: float
    redrawn: float
    """The share of polls that were answered with a page."""


def watched(client: Client, at: str, rounds: int) -> Watched:
    """The time alone is taken half before the crowd and half after, so that drift cancels."""
    half = max(2, rounds // 6)
    client.send(f"{at}party-link/", htmx=True)
    client.send(client.find(r'href="(/party/[^"]+)"'))
    arguments = (str(client.port), client.poll_address, str(VIEWERS))
    alone = list(_publishing(client, at, half))
    with subprocess.Popen(
        [sys.executable, "-m", "bench.viewers", *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as viewers:
        assert viewers.stdout
        viewers.stdout.readline()
        in_company = list(_publishing(client, at, 2 * half))
        sent: dict[str, Any] = json.loads(viewers.communicate()[0])
    alone += _publishing(client, at, half)
    replies = sent["replies"]
    if replies.keys() - {"200", "204"}:
        raise RuntimeError(f"The viewers' polls were answered {replies}")
    polls = sum(replies.values())
    return Watched(alone, in_company, polls / sent["seconds"], replies.get("200", 0) / polls)


def _publishing(client: Client, at: str, rounds: int) -> Iterator[float]:
    """Each round is undone, so that every one starts with the same party."""
    for _ in range(rounds):
        client.send(f"{at}do/stage/", {"who": "2 trolls"}, htmx=True)
        for action, fields in PRESSES:
            time.sleep(PAUSE)
            yield client.send(f"{at}do/{action}/", client.on_screen | fields, htmx=True)[0]
        for _ in range(len(PRESSES) + 1):
            client.send(f"{at}do/undo/", {}, htmx=True)
