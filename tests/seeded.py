"""Dice that fall the same way on every run. As a program, it is `dangerlevel` with such dice."""

import threading
from collections import Counter
from itertools import count
from random import Random
from types import SimpleNamespace

from django.core.signals import request_started

from dangerlevel import cli
from rulebook.dice import roller


def seeded_random(next_seed):
    """Stands in for the `random` module."""
    return SimpleNamespace(Random=lambda seed=None: Random(next_seed() if seed is None else seed))


def seed_each_request():
    """By how many posts its campaign has had, which neither polls nor other tests can change."""
    posts, request = Counter(), threading.local()

    def reseed(environ, **_):
        campaign = tuple(environ["PATH_INFO"].split("/")[:3])
        posts[campaign] += environ["REQUEST_METHOD"] == "POST"
        request.seeds = count(1_000 * posts[campaign])

    request_started.connect(reseed, weak=False)
    roller.random = seeded_random(lambda: next(request.seeds))


if __name__ == "__main__":
    seed_each_request()
    cli.main()
