"""Runs each trial in a scratch installation: on SQLite, and on PostgreSQL if there is one."""

import argparse
import os
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.installation import Installation
from stress.trials import crowd, kill_in_mid_play


def main() -> None:
    parser = argparse.ArgumentParser("stress")
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--clients", type=int, default=16)
    parser.add_argument("--rounds", type=int, default=30, help="actions for each client")
    asked = parser.parse_args()
    crowded = partial(crowd, clients=asked.clients, rounds=asked.rounds)
    killed = partial(kill_in_mid_play, kills=asked.kills)
    trials = [("SQLite", "", partial(crowded, processes=1)), ("SQLite", "", killed)]
    if postgres := os.environ.get("DATABASE_URL"):
        trials.append(("PostgreSQL", postgres, partial(crowded, processes=2)))
    else:
        print("DATABASE_URL is not set, so PostgreSQL is not tried.")
    for name, url, trial in trials:
        with TemporaryDirectory() as folder, Installation(Path(folder), url) as installation:
            print(f"{name}: {trial(installation)}.", flush=True)
    print("No error, and no action lost, doubled or half done.")


if __name__ == "__main__":
    main()
