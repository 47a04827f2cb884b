"""Finds texts by the start of any word in them, without reading them all."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from threading import Lock

from rulebook.text import fold

PAST_ANY_LETTER = chr(0x10FFFF)


class WordIndex:
    """It is only ever added to, so a text that changes needs a new key."""

    def __init__(self) -> None:
        self.keys: set[str] = set()
        self._having: dict[str, list[str]] = defaultdict(list)
        self._words: list[str] = []
        self._lock = Lock()

    def add(self, texts: Iterable[tuple[str, str]]) -> None:
        """Each after its key."""
        with self._lock:
            known = len(self._having)
            for key, text in texts:
                for word in set(fold(text).split()):
                    self._having[word].append(key)
                self.keys.add(key)
            if fresh := list(islice(reversed(self._having), len(self._having) - known)):
                self._words = sorted(self._words + fresh)

    def starting(self, start: str) -> set[str]:
        """The keys of the texts that have a word beginning with `start`, which is folded."""
        words = self._words
        first, last = (bisect_left(words, bound) for bound in (start, start + PAST_ANY_LETTER))
        return set().union(*(self._having[word] for word in words[first:last]))
