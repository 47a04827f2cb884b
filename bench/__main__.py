"""Sets up both demos in a scratch folder, tours them in turn and prints the table."""

import argparse
import os
import socket
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import product
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

from bench.client import Client, Goal
from bench.crowd import VIEWERS, Watched, watched
from bench.tour import brew, forecast, tour

PASSWORD = "only for the bench"
WARM_UP_ROUNDS = 2
FORECASTS = 5


def main() -> None:
    parser = argparse.ArgumentParser("bench")
    parser.add_argument("--rounds", type=int, default=30)
    rounds = parser.parse_args().rounds
    with TemporaryDirectory() as folder:
        os.environ["DANGERLEVEL_DATA_DIR"] = folder
        name = f"bench-{os.getpid()}"
        _command("account", name)
        paths = _command("demo", name), _command("demo", name, "--large")
        commits = []
        with _serving() as port:
            clients = [_signed_in(port, name) for _ in paths]
            visits = [
                *product([forecast], range(WARM_UP_ROUNDS + FORECASTS)),
                *product([tour, brew], range(WARM_UP_ROUNDS + rounds)),
            ]
            for visit, turn in visits:
                for client, path in zip(clients, paths, strict=True):
                    client.counting = turn < WARM_UP_ROUNDS
                    visit(client, path, turn)
                commits += _bare_commits(Path(folder))
            crowds = [watched(*pair, rounds) for pair in zip(clients, paths, strict=True)]
    _report(*clients, commit=median(commits))
    _report_crowds(crowds)


def _command(*words: str) -> str:
    """The last line that it prints."""
    command = [sys.executable, "-m", "dangerlevel", *words]
    done = subprocess.run(command, input=PASSWORD, text=True, stdout=subprocess.PIPE, check=True)
    return done.stdout.splitlines()[-1]


@contextmanager
def _serving() -> Iterator[int]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen([sys.executable, "-m", "bench.server", str(port)]) as server:
        try:
            while server.poll() is None:
                with socket.socket() as probe:
                    if not probe.connect_ex(("127.0.0.1", port)):
                        break
                time.sleep(0.1)
            yield port
        finally:
            server.terminate()


def _signed_in(port: int, name: str) -> Client:
    client = Client(port)
    client.send("/sign-in/")
    client.send("/sign-in/", {"username": name, "password": PASSWORD})
    return client


def _bare_commits(folder: Path) -> list[float]:
    """One row, as durably as the app writes its own, on the same disk."""
    with closing(sqlite3.connect(folder / "commits.sqlite3", isolation_level=None)) as database:
        database.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE IF NOT EXISTS rows (n)"
        )
        seconds = []
        for _ in range(5):
            began = time.perf_counter()
            database.execute("INSERT INTO rows VALUES (1)")
            seconds.append(time.perf_counter() - began)
    return seconds


def _report(*clients: Client, commit: float) -> None:
    one_line = median(seconds for client in clients for seconds in client.one_line)
    print(f"One-line view: {one_line * 1000:.2f} ms. Bare disk commit: {commit * 1000:.2f} ms.")
    print("An action's ratio is taken after one bare commit. Times are in ms.\n")
    print(f"{'':32}{'demo':^32}{'demo --large':^32}")
    print(
        f"{'':26}{'goal':>6}"
        + f"{'median':>8}{'95th':>8}{'queries':>8}{'ratio':>8}" * 2
        + f"{'growth':>8}"
    )
    missed = 0
    for goal, name in clients[0].timings:
        line, medians, over = f"{name:26}{goal.value[1]:6}", [], False
        for client in clients:
            timings = client.timings[goal, name]
            middle, slow = (
                median(timings.seconds),
                quantiles(timings.seconds, n=20, method="inclusive")[-1],
            )
            ratio = (middle - (commit if goal is Goal.ACTION else 0)) / one_line
            line += f"{middle * 1000:8.2f}{slow * 1000:8.2f}{timings.queries:8}{ratio:8.1f}"
            medians.append(middle)
            over |= ratio > goal.value[1]
        missed += over
        print(f"{line}{medians[1] / medians[0]:8.2f}{'  over' if over else ''}")
    print(f"\n{missed} of {len(clients[0].timings)} miss their goal.")
    print(f"Fights fought in each forecast: {[n for client in clients for n in client.trials]}")


def _report_crowds(crowds: list[Watched]) -> None:
    print(f"\nActions that publish, alone and with {VIEWERS} viewers. The goal is under 1.5 times.")
    for name, crowd in zip(("demo", "demo --large"), crowds, strict=True):
        alone, in_company = median(crowd.alone), median(crowd.in_company)
        print(
            f"{name:14}median {alone * 1000:.2f} and {in_company * 1000:.2f} ms,"
            f" {in_company / alone:.2f} times{' (over)' * (in_company >= 1.5 * alone)};"
            f" mean {mean(crowd.in_company) / mean(crowd.alone):.2f} times;"
            f" {crowd.polls_a_second:.0f} polls a second, {crowd.redrawn:.0%} with a new page"
        )


if __name__ == "__main__":
    main()
