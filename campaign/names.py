"""Finds things by name, the best matches first."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from rulebook.text import fold

folded = lru_cache(maxsize=16_384)(fold)
"""For names, which come round again and again."""


def aliases(names: Iterable[str]) -> str:
    """As `ranked` reads them: `|wolf|wolves|`."""
    return "".join(["|", *(f"{fold(name)}|" for name in names)])


def ranked(every: Sequence[str], phrase: str) -> Iterator[list[int]]:
    """Places in `every`: of that very name, of names that begin so, and of those with each word."""
    whole, start = f"|{phrase}|", f"|{phrase}"
    begun = [place for place, names in enumerate(every) if start in names]
    yield [place for place in begun if whole in every[place]]
    yield [place for place in begun if whole not in every[place]]
    found: Iterable[int] = range(len(every))
    for word in set(phrase.split()):
        found = [place for place in found if word in every[place]]
    yield [place for place in found if start not in every[place]]
