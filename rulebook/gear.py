"""Weapons, armour and shields."""

from dataclasses import dataclass
from typing import TypeVar

from rulebook.attacks import Combat, WeaponClass
from rulebook.errors import RuleError
from rulebook.harms import Harm
from rulebook.reading import read_data
from rulebook.span import Span
from rulebook.text import fold

T = TypeVar("T")


@dataclass(frozen=True, slots=True, kw_only=True)
class Weapon:
    use: tuple[Combat, ...]
    min_ps: int
    min_md: int
    chance: int
    damage: int | None = None
    """Added to a D10. A weapon whose damage varies has none."""
    weapon_class: WeaponClass | None = None
    two_handed: bool = False
    max_rank: int | None = None
    hexes: int | None = None
    """Its range."""
    missile: bool = False
    """It shoots, rather than being thrown."""
    pole: bool = False
    hooked: bool = False
    short: bool = False
    """It can be used while pinned, as can any that is for Close."""
    harm: Harm | None = None
    unarmed: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Armour:
    protection: int
    agility: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Shield:
    defence_per_rank: int
    dexterity: int


WEAPONS = read_data("weapons.toml", dict[str, Weapon])
UNARMED = "Unarmed"
ARMOURS = read_data("armour.toml", dict[str, Armour])
SHIELDS = read_data("shields.toml", dict[str, Shield])


@dataclass(frozen=True, slots=True, kw_only=True)
class Arms:
    """What a weapon user carries. Each list is picked from evenly, so a repeat is likelier."""

    weapons: tuple[str, ...] = ()
    missiles: tuple[str, ...] = ()
    armour: tuple[str, ...] = ()
    shields: tuple[str, ...] = ()
    armed_chance: int = 100
    missile_chance: int = 100
    armour_chance: int = 100
    shield_chance: int = 100
    rank: Span | None = None
    rank_chance: int = 100
    missile_rank: Span | None = None
    """Where it differs from `rank`."""
    chance_bonus: int = 0
    damage_times: int = 1

    def __post_init__(self) -> None:
        for names, table, what in (
            (self.weapons + self.missiles, WEAPONS, "weapon"),
            (self.armour, ARMOURS, "armour"),
            (self.shields, SHIELDS, "shield"),
        ):
            if unknown := [name for name in names if name not in table]:
                raise RuleError(f"“{unknown[0]}” is not on the {what} table.")


def listed_name(typed: str, gear: dict[str, T]) -> str | None:
    """The table's own spelling of `typed`: `longbow` is a Long bow."""
    wanted = _letters(typed)
    return next((name for name in gear if _letters(name) == wanted), None)


def _letters(name: str) -> str:
    return fold(name.replace("&", "and")).replace(" ", "")
