"""Tours both demos in turn, and sets each request against its goal."""

import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from statistics import median, quantiles
from time import perf_counter

from bench import tour
from bench.demos import DEMOS, serve_demos
from bench.gm import Gm, Goal
from bench.installation import Installation

WARM_UP_ROUNDS, SLOW_ROUNDS = 2, 5


def report(installation: Installation, rounds: int) -> Iterator[str]:
    gms, commits = serve_demos(installation), []
    for visits in (tour.EVERY_ROUND, tour.APART):
        for turn in range(WARM_UP_ROUNDS + rounds):
            go_round(gms, visits, turn)
            commits += _bare_commits(installation)
    playing = _megabytes(installation.servers[0].pid)
    for turn in range(WARM_UP_ROUNDS + SLOW_ROUNDS):
        go_round(gms, tour.SLOW, turn)
    yield from _table(gms, commit=median(commits))
    yield f"Fights in each forecast: {' '.join(trials for gm in gms for trials in gm.trials)}"
    yield (
        f"The server held {playing:.0f} MB after the tour (goal 150), and"
        f" {_megabytes(installation.servers[0].pid):.0f} after the slow requests."
    )


def go_round(gms: Sequence[Gm], visits: Sequence[Callable[[Gm], None]], turn: int) -> None:
    """Queries are counted in the rounds of warm-up, which are not timed."""
    for gm in gms:
        gm.turn, gm.counting = turn, turn < WARM_UP_ROUNDS
        for visit in visits:
            visit(gm)


def _bare_commits(installation: Installation) -> list[float]:
    """One row, as durably as the app writes its own, to the same database."""
    with closing(installation.connect()) as database:
        if not installation.postgres:
            database.execute("PRAGMA synchronous=FULL")
        database.execute("CREATE TABLE bare_commits (n integer)")
        seconds = []
        for _ in range(5):
            began = perf_counter()
            database.execute("INSERT INTO bare_commits VALUES (1)")
            seconds.append(perf_counter() - began)
        database.execute("DROP TABLE bare_commits")
    return seconds


def _megabytes(pid: int) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) * 1024 / 10**6


def _table(gms: Sequence[Gm], *, commit: float) -> Iterator[str]:
    one_line = median(seconds for gm in gms for seconds in gm.one_line)
    yield f"One-line view: {one_line * 1000:.2f} ms. Bare disk commit: {commit * 1000:.2f} ms."
    yield "An action's ratio is taken after one bare commit. Times are in ms.\n"
    yield f"{'':34}" + "".join(f"{demo:^32}" for demo in DEMOS)
    yield (
        f"{'':28}{'goal':>6}"
        + f"{'median':>8}{'95th':>8}{'queries':>8}{'ratio':>8}" * 2
        + "  growth"
    )
    slow = grown = 0
    for goal, name in gms[0].timings:
        line = f"{name:28}{'' if goal is Goal.NONE else goal.ratio:>6}"
        small, large = (median(gm.timings[goal, name].seconds) for gm in gms)
        ratios = [(one - commit * (goal is Goal.ACTION)) / one_line for one in (small, large)]
        for gm, middle, ratio in zip(gms, (small, large), ratios, strict=True):
            timings = gm.timings[goal, name]
            worst = quantiles(timings.seconds, n=20, method="inclusive")[-1]
            line += f"{middle * 1000:8.2f}{worst * 1000:8.2f}{min(timings.queries):8}{ratio:8.1f}"
        too_slow, grows = max(ratios) > goal.ratio, large / small > goal.growth
        slow, grown = slow + too_slow, grown + grows
        yield f"{line}{large / small:8.2f}{'  slow' * too_slow}{'  grows' * grows}"
    with_goals = sum(goal is not Goal.NONE for goal, _ in gms[0].timings)
    yield f"\nOf {with_goals} with a goal, {slow} miss their ratio and {grown} grow too much."
