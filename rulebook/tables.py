"""A table of results by dice. Encounters, humans, reactions and fright all use this one."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, TypeVar

from rulebook.dice import Dice, Modifier, Roller
from rulebook.errors import RuleError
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

    def __post_init__(self) -> None:
        for above, below in pairwise(self.rows):
            if below.span.low != above.span.high + 1:
                raise RuleError(f"{self.name}: row {below.span} does not follow {above.span}.")

    @property
    def span(self) -> Span:
        return Span(self.rows[0].span.low, self.rows[-1].span.high)

    @property
    def results(self) -> tuple[T, ...]:
        return tuple(row.result for row in self.rows)

    def at(self, total: int) -> T:
        total = self.span.nearest(total)
        return next(row.result for row in self.rows if total in row.span)

    def roll(self, roller: Roller, *modifiers: Modifier, purpose: str = "") -> T:
        within = None if self.open_ended else self.span
        return self.at(
            roller.roll(purpose or self.name, self.dice, *modifiers, within=within).total
        )
