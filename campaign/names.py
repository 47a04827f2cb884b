"""Finds things by name, the best matches first."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from rulebook.text import fold

folded = lru_cache(maxsize=16_384)(fold)
"""For names, which come round again and again."""


def aliases(names: Iterable[str]) -> str:
    """As `ranked` reads them: `|wolf|wolves|`."""
    return "".join(["|", *(f"{fold(name)}|" for name in names)])


def ranked(every: Sequence[str], phrase: str) -> tuple[list[int], list[int], list[int]]:
    """Places in `every`: of that very name, of names that begin so, and of those with each word."""
    longest, *others = sorted(phrase.split(), key=len, reverse=True) or [""]
    found = [place for place, names in enumerate(every) if longest in names]
    for word in others:
        found = [place for place in found if word in every[place]]
    whole, start = f"|{phrase}|", f"|{phrase}"
    begun = [place for place in found if start in every[place]]
    exact = [place for place in begun if whole in every[place]]
    return exact, _without(begun, exact), _without(found, begun)


def _without(places: list[int], taken: list[int]) -> list[int]:
    return sorted(set(places).difference(taken)) if taken else places
