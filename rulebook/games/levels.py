"""Sword and Axe: beings that are born to their level, and grow into it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal
from itertools import combinations
from typing import Self

from rulebook.attacks import Attack, Routine
from rulebook.clock import YEAR
from rulebook.dice import D10, Dice, Roller
from rulebook.errors import RuleError
from rulebook.games.game import HAND_TO_HAND, Game, OwnFigures
from rulebook.span import Span

NEWBORN = Decimal("0.1")
# Ours.
HARDSHIP_CAP = Decimal("0.75")
LEAST_CHANCE = 5
MOST_ATTACKS = 9


@dataclass(frozen=True, slots=True, kw_only=True)
class LevelAttack:
    name: str
    damage: Dice
    chance_bonus: int = 0
    """On top of 10% for each level."""
    rear_only: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Levels:
    """What a species is born to. One who is adult at 0 has earned a level, as people do."""

    game = Game.SWORD_AND_AXE

    potential: Span
    constitution: Dice
    """Its level is added, unless that was earned."""
    female_potential: Span | None = None
    adult_at: int = 0
    """In years."""
    armour: int = 0
    attacks: tuple[LevelAttack, ...] = ()
    attacks_a_round: int = 1
    war_attacks: tuple[LevelAttack, ...] = ()
    war_attacks_a_round: int = 2

    def __post_init__(self) -> None:
        if self.potential.low < 1 or (self.female_potential or self.potential).low < 1:
            raise RuleError("A potential is at least 1.")
        if not all(
            1 <= n <= MOST_ATTACKS for n in (self.attacks_a_round, self.war_attacks_a_round)
        ):
            raise RuleError(f"It makes from 1 to {MOST_ATTACKS} attacks a round.")


@dataclass(frozen=True, slots=True, kw_only=True)
class Life(OwnFigures):
    """One being's own growth. `at` brings its level up to date."""

    game = Game.SWORD_AND_AXE
    pool_name, armour_name = "Co", "ADS"

    levels: Levels
    potential: int
    level: Decimal
    rolled_constitution: int
    born: int | None = None
    """None is full grown."""
    female: bool | None = None
    war_trained: bool = False
    hardship: bool = False
    eased: tuple[int, Decimal] | None = None
    """When hardship ended, and how far behind it had left them."""

    @classmethod
    def rolled(
        cls,
        levels: Levels,
        roller: Roller,
        within: Callable[[Span], int],
        *,
        war_trained: bool = False,
    ) -> Self:
        """`within` picks a potential from its span."""
        female = roller.happens(50) if levels.female_potential else None
        potential = within((female and levels.female_potential) or levels.potential)
        return cls(
            levels=levels,
            potential=potential,
            level=Decimal(potential),
            rolled_constitution=roller.unrecorded().roll("Co", levels.constitution).total,
            female=female,
            war_trained=war_trained and bool(levels.war_attacks),
        )

    @property
    def own_levels(self) -> Levels:
        """Its species', narrowed to what it was born with."""
        return replace(
            self.levels,
            potential=Span(self.potential, self.potential),
            female_potential=None,
            constitution=Dice.parse(str(max(0, self.rolled_constitution))),
        )

    def age(self, now: int) -> Decimal | None:
        return None if self.born is None else Decimal(max(0, now - self.born)) / YEAR

    def aged(self, years: Decimal | None, *, now: int) -> Self:
        """The GM's word for its age, which may make it younger than it was."""
        born = None if years is None else now - int(years * YEAR)
        return replace(self, born=born, level=NEWBORN, eased=None).at(now)

    def in_hardship(self, hardship: bool, *, now: int) -> Self:
        life = self.at(now)
        if hardship == self.hardship:
            return life
        behind = life._thriving(now) - life._due(now)
        return replace(life, hardship=hardship, eased=None if hardship else (now, behind))

    def at(self, now: int) -> Self:
        """A level once reached is never lost."""
        level = self._due(now).quantize(NEWBORN, ROUND_HALF_UP)
        return replace(self, level=level) if level > self.level else self

    def _thriving(self, now: int) -> Decimal:
        """It rises evenly with age, to its potential at adulthood."""
        age, adult_at = self.age(now), self.levels.adult_at
        grown = 1 if age is None or age >= adult_at else age / adult_at
        return NEWBORN + (self.potential - NEWBORN) * grown

    def _due(self, now: int) -> Decimal:
        """Once hardship is lifted, the gap closes evenly over a year."""
        thriving = self._thriving(now)
        if self.hardship:
            return max(self.level, min(thriving, HARDSHIP_CAP * self.potential))
        since, behind = self.eased or (now, Decimal())
        return thriving - behind * max(0, min(YEAR, since + YEAR - now)) / YEAR

    @property
    def pool(self) -> int:
        return max(1, self.rolled_constitution + (int(self.level) if self.levels.adult_at else 0))

    @property
    def protection(self) -> int:
        return self.levels.armour

    @property
    def initiative_plus(self) -> float:
        return float(self.level)

    @property
    def initiative_dice(self) -> Dice:
        return D10

    @property
    def attacks_a_round(self) -> int:
        levels = self.levels
        return levels.war_attacks_a_round if self.war_trained else levels.attacks_a_round

    @property
    def as_attacks(self) -> tuple[Attack, ...]:
        return tuple(
            Attack(
                name=one.name,
                use=HAND_TO_HAND,
                chance=max(LEAST_CHANCE, int(10 * self.level) + one.chance_bonus),
                damage=one.damage,
                rear_only=one.rear_only,
            )
            for one in (self.levels.war_attacks if self.war_trained else self.levels.attacks)
        )

    @property
    def as_routines(self) -> tuple[Routine, ...]:
        """Any one attack so many times, or a pair of any two that go forwards."""
        attacks, times = self.as_attacks, self.attacks_a_round
        mixes = [(one.name,) * times for one in attacks]
        if times == 2:
            mixes += combinations([one.name for one in attacks if not one.rear_only], 2)
        return tuple(
            Routine(use=HAND_TO_HAND, attacks={name: mix.count(name) for name in mix})
            for mix in mixes
            if times > 1
        )

    @property
    def listed(self) -> dict[str, object]:
        return {
            "Co": self.pool,
            "FtL": self.level,
            **({"Potential": self.potential} if self.levels.adult_at else {}),
            "AMR": self.attacks_a_round,
            "ADS": self.protection,
        }
