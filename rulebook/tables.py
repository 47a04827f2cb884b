"""A table of results by dice. Encounters, humans, reactions, fright and the GM's own all use it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from rulebook.dice import Dice, Modifier, Roller
from rulebook.span import Span

T = TypeVar("T")


@dataclass(frozen=True)
class Row(Generic[T]):
    span: Span
    result: T


@dataclass(frozen=True)
class Table(Generic[T]):
    name: str
    dice: Dice
    rows: tuple[Row[T], ...]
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
            # A modifier can land between the rows of a D66. It takes the row below.
            landing = max(min(total, row.span.high) for row in self.rows if row.span.low <= total)
            self._found[total] = tuple(row for row in self.rows if landing in row.span)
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
