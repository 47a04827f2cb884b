"""A table of results by dice. Encounters, humans, reactions, fright and the GM's own all use it."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Generic, TypeVar

from rulebook.dice import Dice, Modifier, Roller
from rulebook.span import Span

T = TypeVar("T")

MOST_ROWS = 10_000


@dataclass(frozen=True)
class Row(Generic[T]):
    span: Span
    result: T


@dataclass(frozen=True)
class Table(Generic[T]):
    name: str
    dice: Dice
    rows: tuple[Row[T], ...]
    """In order of their spans."""
    open_ended: bool = False
    """Whether the last row reads "or more", so that a total past it needs no keeping in."""
    adds_danger: bool = False
    weighted: bool = False
    """Its spans were worked out from weights, so a modifier would mean nothing."""

    @cached_property
    def span(self) -> Span:
        return Span(min(row.span.low for row in self.rows), max(row.span.high for row in self.rows))

    @property
    def results(self) -> tuple[T, ...]:
        return tuple(row.result for row in self.rows)

    def rows_at(self, total: int) -> tuple[Row[T], ...]:
        """Several, if each is limited to its own time. Past either end is the end row."""
        total = self.span.nearest(total)
        if total not in self._found:
            lows, reach = self._bounds
            last = bisect_right(lows, total) - 1
            # A modifier can land between the rows of a D66. It takes the row below.
            landing = min(total, reach[last])
            near = self.rows[bisect_left(reach, landing) : last + 1]
            self._found[total] = tuple(row for row in near if landing in row.span)
        return self._found[total]

    def at(self, total: int) -> T:
        return self.rows_at(total)[0].result

    def roll_total(self, roller: Roller, *modifiers: Modifier, purpose: str = "") -> int:
        within = None if self.open_ended else self.span
        return roller.roll(purpose or self.name, self.dice, *modifiers, within=within).total

    def roll(self, roller: Roller, *modifiers: Modifier, purpose: str = "") -> T:
        return self.at(self.roll_total(roller, *modifiers, purpose=purpose))

    @cached_property
    def _found(self) -> dict[int, tuple[Row[T], ...]]:
        return {}

    @cached_property
    def _bounds(self) -> tuple[list[int], list[int]]:
        """Where each row begins, and the highest total that it or an earlier one covers."""
        reach = accumulate((row.span.high for row in self.rows), max)
        return [row.span.low for row in self.rows], list(reach)
