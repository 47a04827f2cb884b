"""The exact odds of what a table gives. It reads rows through the same `Source` that play does."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import reduce
from operator import mul
from typing import Protocol

from rulebook.consulting import Library, Source
from rulebook.dice import Dice, Modifier
from rulebook.dice.odds import chances_of
from rulebook.encounter import number_roll
from rulebook.groups import HORDE
from rulebook.outcomes import Holds, Moment, Part
from rulebook.powers import PowerKind
from rulebook.species import FRIGHTENING_BEAUTY, Menace, Species

LEVELS = range(len(Menace) + 1)
"""Menaces, with 0 for what has none, such as an omen."""


@dataclass(frozen=True, slots=True)
class Odds:
    """Of one roll on a table. The default is certain to be nothing."""

    nothing: float = 1
    calm: float = 1
    """That no fright check is called for."""
    no_worse_than: tuple[float, ...] = (1,) * len(LEVELS)
    met: dict[str, float] = field(default_factory=dict)
    """That each name is among those met."""

    @classmethod
    def certain(cls, name: str, menace: int, calm: float = 1) -> "Odds":
        return cls(0, calm, tuple(float(level >= menace) for level in LEVELS), {name: 1})

    def worst(self, level: int) -> float:
        """That something is met, and the worst of it has this menace."""
        milder = self.no_worse_than[level - 1] if level else self.nothing
        return self.no_worse_than[level] - milder

    def along_with(self, other: "Odds") -> "Odds":
        mine, theirs = self.met, other.met
        return Odds(
            self.nothing * other.nothing,
            self.calm * other.calm,
            tuple(a * b for a, b in zip(self.no_worse_than, other.no_worse_than, strict=True)),
            {
                name: 1 - (1 - mine.get(name, 0)) * (1 - theirs.get(name, 0))
                for name in mine | theirs
            },
        )


def one_of(options: Iterable[tuple[Odds, float]]) -> Odds:
    """At least one, each with its chance. The chances add up to 1."""
    every, chances = zip(*options, strict=True)
    figures = ((odds.nothing, odds.calm, *odds.no_worse_than) for odds in every)
    nothing, calm, *no_worse_than = (
        sum(map(mul, column, chances)) for column in zip(*figures, strict=True)
    )
    met: dict[str, float] = defaultdict(float)
    for odds, chance in zip(every, chances, strict=True):
        for name, among in odds.met.items():
            met[name] += chance * among
    return Odds(nothing, calm, tuple(no_worse_than), met)


def any_one_of(options: Sequence[Odds]) -> Odds:
    return one_of((odds, 1 / len(options)) for odds in options)


def odds_of_species(species: Species, dice: Dice | None) -> Odds:
    """Fright goes by the lowest Beauty rolled, so it is likelier in a larger group."""
    beauty = species.figures.get("PB")
    calm = float(not species.frightening)
    if species.frightening and beauty and not species.has(PowerKind.DREAD):
        comely = max(0, beauty.high - FRIGHTENING_BEAUTY) / beauty.width
        rolled, within = number_roll(species, dice)
        numbers = (
            (within.nearest(total), chance) for total, chance in chances_of(rolled.tree).items()
        )
        calm = sum(
            chance * comely ** (1 if number > HORDE else number) for number, chance in numbers
        )
    return Odds.certain(species.name, species.menace, calm)


class OddsLibrary(Library, Protocol):
    def odds_of(self, part: Part, danger: Modifier) -> Odds:
        """Of a part that it can supply."""


@dataclass(slots=True)
class Reckoning:
    """The twin of `Consultation`, following every row at once."""

    library: OddsLibrary
    moment: Moment
    danger: Modifier
    _known: dict[tuple[int, int], Odds] = field(default_factory=dict)

    def of(self, sources: Sequence[Source]) -> Odds:
        if not sources:
            return Odds()
        source, *fallbacks = sources
        key = source.pk, len(fallbacks)
        if key not in self._known:
            rows = source.chances(source.modifiers(self.danger), self.moment)
            options = [
                (self._of_parts(outcome.parts, fallbacks), chance) for outcome, chance in rows
            ]
            self._known[key] = one_of(options) if options else self.of(fallbacks)
        return self._known[key]

    def _of_parts(self, parts: Sequence[Part], fallbacks: Sequence[Source]) -> Odds:
        return reduce(
            Odds.along_with, [self._of_part(part, fallbacks) for part in parts] or [Odds()]
        )

    def _of_part(self, part: Part, fallbacks: Sequence[Source]) -> Odds:
        if part.holds is Holds.TABLE and (nested := self.library.source(part.pk)):
            return self.of([nested, *fallbacks])
        if part.holds is not Holds.TABLE and self.library.can_supply(part):
            return self.library.odds_of(part, self.danger)
        return self.of(fallbacks)


@dataclass(frozen=True, slots=True)
class Outlook:
    """Of a stretch of time."""

    at_least_one: float
    expected: float
    each: Odds
    """Of any one check in it that succeeds."""

    def share(self, chance: float) -> float:
        """A chance from `each`, as a share of the encounters."""
        return chance / (1 - self.each.nothing) if self.expected else 0

    @property
    def fright(self) -> float:
        return self.share(1 - self.each.calm)

    @property
    def deadly(self) -> float:
        return self.share(1 - self.each.no_worse_than[Menace.A_REAL_FIGHT])


def outlook(checks: Iterable[tuple[int, Odds, int]]) -> Outlook:
    """Each check's Base Chance, the odds of its table, and how many there are like it."""
    quiet, expected, weights = 1.0, 0.0, []
    for percent, odds, times in checks:
        succeeds = min(100, max(0, percent)) / 100
        quiet *= (1 - succeeds * (1 - odds.nothing)) ** times
        expected += succeeds * (1 - odds.nothing) * times
        weights.append((odds, succeeds * times))
    total = sum(weight for _, weight in weights)
    each = one_of((odds, weight / total) for odds, weight in weights) if total else Odds()
    return Outlook(1 - quiet, expected if expected > 1e-12 else 0, each)
