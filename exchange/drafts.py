"""What a file was found to hold, still as text, so that the GM can correct it."""

from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from rulebook.dice import Dice
from rulebook.dice.odds import chances_of
from rulebook.errors import RuleError
from rulebook.ranges import close_ends, never_rolled, read_range, spans_by_weight
from rulebook.span import Span


class Kind(StrEnum):
    """In the order that they are brought in, since each can name those before it."""

    SPECIES = "species"
    AREA = "area"
    CHARACTER = "character"
    CARD = "card"
    SESSION = "session"
    TABLE = "table"


class DraftRow(NamedTuple):
    roll: str
    """Its range, or its weight."""
    text: str
    only: str = ""


@dataclass(slots=True)
class Draft:
    kind: Kind
    name: str
    cells: dict[str, str] = field(default_factory=dict)
    """By field. A table's are the options above its grid."""
    rows: list[DraftRow] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    is_note: bool = False
    """A note can become an area, a card or a session."""

    def ranges(self) -> tuple[Dice, list[Span | None]]:
        """A table's dice, and each row's span if it can be read."""
        if self.cells["by"] == "weight":
            return self._by_weight()
        dice, spans = Dice.parse(self.cells["dice"]), [span_in(row.roll) for row in self.rows]
        closed = iter(close_ends(list(filter(None, spans)), chances_of(dice.tree)))
        return dice, [span and next(closed) for span in spans]

    def _by_weight(self) -> tuple[Dice, list[Span | None]]:
        weights = [int(row.roll[:9]) if row.roll.isdecimal() else 0 for row in self.rows]
        dice, spans = spans_by_weight(list(filter(None, weights)))
        each = iter(spans)
        return dice, [next(each) if weight else None for weight in weights]


def span_in(text: str) -> Span | None:
    with suppress(RuleError):
        return read_range(text) if len(text) < 40 else None
    return None


def gaps_in(dice: Dice, spans: list[Span]) -> list[Span]:
    """What lies between the rows, or can be rolled beyond them."""
    totals = chances_of(dice.tree)
    reached, gaps = min([*totals, *(span.low for span in spans)]) - 1, []
    for span in [*sorted(spans), Span(max(totals) + 1, max(totals) + 1)]:
        if span.low > reached + 1:
            gaps.append(Span(reached + 1, span.low - 1))
        reached = max(reached, span.high)
    impossible = never_rolled(totals)
    return [gap for gap in gaps if gap.low in totals or not impossible(gap)]
