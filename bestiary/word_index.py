"""Finds texts by the start of any word in them, without reading them all."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice, takewhile
from sys import intern

from rulebook.text import fold


class WordIndex:
    def __init__(self, texts: Iterable[tuple[str, ...]]) -> None:
        self._places: dict[str, list[int]] = defaultdict(list)
        for place, words in enumerate(texts):
            for word in words:
                self._places[word].append(place)
        self._words = sorted(self._places)

    def starting(self, start: str) -> set[int]:
        """The places of the texts that have a word beginning with `start`, which is folded."""
        onwards = islice(self._words, bisect_left(self._words, start), None)
        words = takewhile(lambda word: word.startswith(start), onwards)
        return set().union(*(self._places[word] for word in words))


def words_in(text: str) -> tuple[str, ...]:
    return tuple(map(intern, set(fold(text).split())))
