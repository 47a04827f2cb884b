"""Measures both demos in a scratch installation: on SQLite, and on PostgreSQL if there is one."""

import argparse
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import browser, commands, crowd, requests
from bench.demos import DEMOS, serve_demos
from bench.installation import Installation

PARTS = ("requests", "crowd", "browser", "commands")


def main() -> None:
    parser = argparse.ArgumentParser("bench")
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
    parser.add_argument("--no-sqlite", action="store_true")
    asked = parser.parse_args()
    databases = {} if asked.no_sqlite else {"SQLite": ""}
    if postgres := os.environ.get("DATABASE_URL"):
        databases["PostgreSQL"] = postgres
    else:
        print("DATABASE_URL is not set, so PostgreSQL is not measured.")
    for name, url in databases.items():
        for part in asked.only:
            print(f"\n== {name}: {part}\n", flush=True)
            with TemporaryDirectory() as folder, Installation(Path(folder), url) as installation:
                _measure(part, installation, asked.rounds)


def _measure(part: str, installation: Installation, rounds: int) -> None:
    if part == "commands":
        print(*commands.report(installation), sep="\n")
    elif part == "requests":
        print(*requests.report(installation, rounds), sep="\n")
    else:
        for demo, gm in zip(DEMOS, serve_demos(installation), strict=True):
            print(f"{demo}: {crowd.report(gm, rounds) if part == 'crowd' else browser.report(gm)}")


if __name__ == "__main__":
    main()
