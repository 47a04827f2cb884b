"""Times each command as a whole process, with the most memory that it held."""

import subprocess
import sys
from collections.abc import Iterator
from statistics import median
from time import perf_counter

from bench.client import Client
from bench.demos import ACCOUNT, DEMOS
from bench.installation import COMMAND, Installation

RUNS = 3


def report(installation: Installation) -> Iterator[str]:
    def timed(label: str, *words: object, runs: int = RUNS) -> str:
        seconds, megabytes = zip(*(_run(installation, words) for _ in range(runs)), strict=True)
        return f"{label:36}{median(seconds):8.2f}{max(megabytes):8.0f}"

    folder = installation.folder
    yield f"{'':36}{'seconds':>8}{'MB':>8}"
    yield timed("account, on a new installation", "account", ACCOUNT, runs=1)
    yield timed("account", "account", ACCOUNT)
    yield timed("bestiary", "bestiary")
    for rows in (20, 10_000):
        lines = (f"{n},A bell rings {n} times" for n in range(1, rows + 1))
        (folder / "table.csv").write_text("\n".join([f"d{rows},Result", *lines]))
        yield timed(f"preview, of {rows:,} rows", "preview", folder / "table.csv")
    for demo, name in zip(DEMOS, ("The Salt Road", "The Salt Road 2"), strict=True):
        yield timed(demo, *DEMOS[demo], runs=1)
        start = median(_start(installation) for _ in range(RUNS))
        yield f"{'  serve, until it answers':36}{start:8.2f}"
        yield timed("  export", "export", name, folder / f"{name}.zip", runs=1)
        yield timed("  backup", "backup", folder / f"{name}.backup", runs=1)
        yield timed("  restore", "restore", folder / f"{name}.backup", runs=1)
    for demo, name in zip(DEMOS, ("The Salt Road", "The Salt Road 2"), strict=True):
        yield timed(f"import, of {demo}", "import", folder / f"{name}.zip", "--account", ACCOUNT)


def _run(installation: Installation, words: tuple[object, ...]) -> tuple[float, float]:
    """Seconds and megabytes."""
    printed = subprocess.check_output(
        [sys.executable, "-m", "bench.stopwatch", *COMMAND, *map(str, words)],
        env=installation.env,
        input=installation.password,
        text=True,
    )
    seconds, megabytes = map(float, printed.split())
    return seconds, megabytes


def _start(installation: Installation) -> float:
    began = perf_counter()
    installation.serve()
    Client(installation.port).send("/sign-in/")
    seconds = perf_counter() - began
    installation.kill()
    return seconds
