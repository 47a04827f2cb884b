"""A creature's natural attacks and the routines that combine them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from rulebook.dice import Dice
from rulebook.span import Span
from rulebook.text import with_times

WeaponClass = Literal["A", "B", "C"]


class Combat(StrEnum):
    RANGED = "ranged"
    MELEE = "melee"
    CLOSE = "close"


@dataclass(frozen=True, slots=True, kw_only=True)
class Attack:
    name: str
    use: tuple[Combat, ...]
    chance: int | None = None
    """The Base Chance. A breath or a touch that needs no strike has none."""
    damage: Dice | None = None
    rank: Span | None = None
    weapon_class: WeaponClass | None = None
    unarmed: bool = False
    """Its chance comes from AG and PS, as bare hands' does. So does its damage, if it has none."""
    unarmed_bonus: int = 0
    close_chance: int | None = None
    close_damage: Dice | None = None
    charge_chance: int | None = None
    charge_damage: Dice | None = None
    reach: int | None = None
    """In feet, at range."""
    thrown: bool = False
    """It takes a thrown weapon's penalty for range, rather than a missile's."""
    spreads: bool = False
    """It catches everyone whom it faces."""
    free: bool = False
    """It goes with whatever else is done in the Pulse."""
    rear_only: bool = False
    follows: str = ""
    """Another attack, which must have hit first."""
    once: bool = False
    """Its routine stops at the first hit."""
    note: str = ""

    def made_in(self, combat: Combat) -> Combat:
        """That kind of combat, if it is of use there, and otherwise its own first."""
        return combat if combat in self.use else self.use[0]


@dataclass(frozen=True, slots=True, kw_only=True)
class Routine:
    """Attacks that may be made together in one Pulse, with how many of each."""

    use: tuple[Combat, ...]
    attacks: dict[str, int]

    def __str__(self) -> str:
        uses = " or ".join(use.title() for use in self.use)
        return f"{uses}: {' + '.join(with_times(self.attacks))}"
