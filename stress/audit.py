"""Compares what the clients were told with what the database holds."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from stress.moves import KINDS, PAYMENT, PAYMENTS_LOGGED, UNDO_STEPS, Kind, Move


class Audit:
    """Made before the first move. `query` gives the first column of a query's rows."""

    def __init__(self, query: Callable[[str], list[Any]]) -> None:
        self.query = query
        counts = [UNDO_STEPS, *(sql for kind in KINDS for sql in kind.traces)]
        self.at_first: dict[str, int] = {sql: query(sql)[0] for sql in counts}

    def done(self) -> int:
        return self._rise(UNDO_STEPS)

    def faults(self, moves: Sequence[Move]) -> Iterator[str]:
        """A move that had no answer may be wholly done, or not at all."""
        whole = 0.0
        for kind in KINDS:
            sent = [move for move in moves if move.kind is kind]
            acknowledged = sum(move.acknowledged for move in sent)
            fewest, most = self._times_done(kind)
            whole += fewest
            if fewest != most or not fewest.is_integer():
                yield f"half done: {kind.action} left traces of {fewest:g} to {most:g} actions"
            if fewest < acknowledged:
                yield f"lost: {kind.action} was acknowledged {acknowledged} times, done {fewest:g}"
            if most > len(sent):
                yield f"doubled: {kind.action} was sent {len(sent)} times, done {most:g}"
        if whole != self.done():
            yield f"half done: {whole:g} actions left {self.done()} steps to undo"
        yield from self._faults_in_the_log([move for move in moves if move.kind is PAYMENT])

    def _faults_in_the_log(self, payments: Sequence[Move]) -> Iterator[str]:
        """By name, since one lost and another doubled would leave the totals right."""
        logged = Counter(text.split()[-1] for text in self.query(PAYMENTS_LOGGED))
        for move in payments:
            if move.acknowledged and not logged[move.key]:
                yield f"lost: payment {move.key} is not in the log"
            if logged[move.key] > 1:
                yield f"doubled: payment {move.key} is in the log {logged[move.key]} times"

    def _times_done(self, kind: Kind) -> tuple[float, float]:
        times = [self._rise(sql) / each for sql, each in kind.traces.items()]
        return min(times), max(times)

    def _rise(self, sql: str) -> int:
        return int(self.query(sql)[0]) - self.at_first[sql]
