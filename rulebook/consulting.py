"""Rolls a table down to what happens, through nested tables and past rows that are out of play."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from rulebook.dice import Modifier, Roller
from rulebook.dice.odds import chances_of
from rulebook.errors import RuleError
from rulebook.outcomes import Holds, Moment, Outcome, Part
from rulebook.tables import Table

MOST_ROLLS = 2_000


@dataclass(frozen=True, slots=True)
class Source:
    """A table as it stands. A built one has no id."""

    table: Table[Outcome]
    pk: int = 0
    spent: frozenset[str] = frozenset()

    def modifiers(self, danger: Modifier, gm: int = 0) -> list[Modifier]:
        if self.table.weighted:
            return []
        return [danger, Modifier(gm, "GM")] if self.table.adds_danger else [Modifier(gm, "GM")]

    def outcome_at(self, total: int, moment: Moment) -> Outcome | None:
        """None if the row is spent, or is for another time. Then the table is rolled again."""
        for row in self.table.rows_at(total):
            if row.result.suits(moment) and row.result.once not in self.spent:
                return row.result
        return None

    def chances(self, modifiers: Sequence[Modifier], moment: Moment) -> list[tuple[Outcome, float]]:
        """Those of the rows in play, which add up to 1. A spent table has none."""
        added = sum(modifier.amount for modifier in modifiers)
        outcomes: dict[int, Outcome] = {}
        chances: dict[int, float] = defaultdict(float)
        for total, chance in chances_of(self.table.dice.tree).items():
            if outcome := self.outcome_at(total + added, moment):
                outcomes[id(outcome)] = outcome
                chances[id(outcome)] += chance
        in_play = sum(chances.values())
        return [(outcome, chances[key] / in_play) for key, outcome in outcomes.items()]


class Library(Protocol):
    def source(self, pk: int) -> Source | None: ...

    def can_supply(self, part: Part) -> bool:
        """Whether its species, card or deck is there to be met."""


@dataclass(slots=True)
class Consultation:
    library: Library
    moment: Moment
    danger: Modifier
    roller: Roller
    parts: list[Part] = field(default_factory=list)
    """What happens. None of them is a table."""
    used: list[tuple[int, str]] = field(default_factory=list)
    """The once-only rows that came up, each with its table."""
    lacking: list[Part] = field(default_factory=list)
    """What was spent or gone, so that a fallback was rolled in its place."""
    rolled: int = 0

    def consult(self, sources: Sequence[Source], *, gm: int = 0) -> None:
        """The first of `sources`. Each of the rest is the fallback for the one before."""
        if not sources:
            return
        source, *fallbacks = sources
        outcome = self._roll(source, source.modifiers(self.danger, gm))
        if outcome is None:
            self.lacking.append(Part(Holds.TABLE, source.table.name, pk=source.pk))
            self.consult(fallbacks, gm=gm)
            return
        if outcome.once:
            self.used.append((source.pk, outcome.once))
        for part in outcome.parts:
            if part.holds is Holds.TABLE and (nested := self.library.source(part.pk)):
                self.consult([nested, *fallbacks])
            elif part.holds is not Holds.TABLE and self.library.can_supply(part):
                self.parts.append(part)
            else:
                self.lacking.append(part)
                self.consult(fallbacks)

    def _roll(self, source: Source, modifiers: list[Modifier]) -> Outcome | None:
        first = True
        while True:
            self.rolled += 1
            if self.rolled > MOST_ROLLS:
                raise RuleError(f"{source.table.name} led to over {MOST_ROLLS:,} rolls. Add rows.")
            total = source.table.roll_total(self.roller, *modifiers)
            if outcome := source.outcome_at(total, self.moment):
                return outcome
            if first and not source.chances(modifiers, self.moment):
                return None
            first = False
