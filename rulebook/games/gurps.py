"""GURPS: an animal or a person, and a swarm."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from math import ceil

from rulebook.attacks import Attack, Combat, WeaponClass
from rulebook.dice import Dice
from rulebook.errors import RuleError
from rulebook.games.game import HAND_TO_HAND, Game, OwnFigures


class Wounding(StrEnum):
    CRUSHING = "crushing"
    CUTTING = "cutting"
    IMPALING = "impaling"


# Ours. It is how each game reads the other's blows.
CLASS_OF: dict[Wounding, WeaponClass] = {
    Wounding.IMPALING: "A",
    Wounding.CUTTING: "B",
    Wounding.CRUSHING: "C",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class GurpsAttack:
    name: str
    skill: int
    damage: Dice
    wounding: Wounding = Wounding.CRUSHING
    ranged: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Gurps(OwnFigures):
    game = Game.GURPS
    pool_name, armour_name = "HP", "DR"

    ST: int
    DX: int = 10
    IQ: int = 10
    HT: int = 10
    will: int = 10
    perception: int = 10
    speed: Decimal = Decimal(5)
    move: int = 5
    air_move: int | None = None
    DR: int = 0
    brawling: int | None = None
    hands: bool = False
    combat_reflexes: bool = False
    attacks: tuple[GurpsAttack, ...] = ()

    def __post_init__(self) -> None:
        if self.ST < 1 or not 0 <= self.speed <= 99:
            raise RuleError("ST is at least 1, and Speed is from 0 to 99.")

    @property
    def dodge(self) -> int:
        return int(self.speed) + 3 + self.combat_reflexes

    @property
    def parry(self) -> int | None:
        """Only with hands, by DX or by Brawling."""
        skill = max(self.DX, self.brawling or 0)
        return skill // 2 + 3 + self.combat_reflexes if self.hands else None

    @property
    def pool(self) -> int:
        return self.ST

    @property
    def protection(self) -> int:
        return self.DR

    @property
    def own_defence(self) -> int:
        return self.dodge

    @property
    def initiative_plus(self) -> float:
        return float(self.speed)

    @property
    def on_the_wing(self) -> bool:
        return bool(self.air_move)

    @property
    def as_attacks(self) -> tuple[Attack, ...]:
        return tuple(
            Attack(
                name=one.name,
                use=(Combat.RANGED,) if one.ranged else HAND_TO_HAND,
                chance=one.skill,
                damage=one.damage,
                weapon_class=CLASS_OF[one.wounding],
            )
            for one in self.attacks
        )

    @property
    def listed(self) -> dict[str, object]:
        figures = {
            "HP": self.ST,
            "ST": self.ST,
            "DX": self.DX,
            "IQ": self.IQ,
            "HT": self.HT,
            "Will": self.will,
            "Per": self.perception,
            "Speed": self.speed,
            "Dodge": self.dodge,
            "Parry": self.parry,
            "DR": self.DR,
            "Move": self.move,
            "Air Move": self.air_move,
            "Brawling": self.brawling,
        }
        return {name: value for name, value in figures.items() if value is not None}


@dataclass(frozen=True, slots=True, kw_only=True)
class Swarm(OwnFigures):
    game = Game.GURPS
    pool_name, armour_name = "HP", "DR"

    HP: int
    """What disperses it."""
    damage: Dice
    size: int = 12
    """How many creatures make one."""
    move: int = 4
    cutting: bool = False
    flies: bool = False
    tiny: bool = False
    """They get in under clothes and armour, in time."""
    gives_up_at: int | None = None
    """Yards from its nest."""

    def __post_init__(self) -> None:
        if self.HP < 1 or self.size < 1:
            raise RuleError("A swarm has at least 1 HP, and at least one creature.")

    def made_of(self, number: int) -> int:
        """How many swarms so many creatures make."""
        return ceil(number / self.size)

    @property
    def pool(self) -> int:
        return self.HP

    @property
    def protection(self) -> int:
        return 0

    @property
    def initiative_plus(self) -> float:
        """It has no Speed, so its Move stands in (ours)."""
        return self.move

    @property
    def on_the_wing(self) -> bool:
        return self.flies

    @property
    def as_attacks(self) -> tuple[Attack, ...]:
        kind = CLASS_OF[Wounding.CUTTING] if self.cutting else None
        return (Attack(name="swarm", use=(Combat.MELEE,), damage=self.damage, weapon_class=kind),)

    @property
    def listed(self) -> dict[str, object]:
        return {
            "HP": self.HP,
            "Air Move" if self.flies else "Move": self.move,
            "Creatures": f"about {self.size:,}",
        }
