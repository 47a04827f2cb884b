"""What's OLD is NEW: pools of D6 against a Defence, and damage less Soak off Health."""

from dataclasses import dataclass

from rulebook.attacks import Attack, Combat
from rulebook.dice import Dice
from rulebook.errors import RuleError
from rulebook.games.game import HAND_TO_HAND, Game, OwnFigures

LARGEST_POOL = 100


def pool_of(dice: int) -> Dice:
    """A pool never falls below one die (ours)."""
    return Dice.parse(f"{max(1, min(LARGEST_POOL, dice))}D6")


@dataclass(frozen=True, slots=True, kw_only=True)
class WoinAttack:
    name: str
    dice: int
    damage: Dice
    ranged: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Woin(OwnFigures):
    game = Game.WOIN
    pool_name, armour_name = "Health", "Soak"

    health: int
    defence: int = 10
    mental_defence: int = 10
    soak: int = 0
    speed: int = 5
    initiative: int = 3
    charisma: int = 3
    attacks: tuple[WoinAttack, ...] = ()

    def __post_init__(self) -> None:
        if self.health < 1:
            raise RuleError("Health is at least 1.")

    @property
    def pool(self) -> int:
        return self.health

    @property
    def protection(self) -> int:
        return self.soak

    @property
    def own_defence(self) -> int:
        return self.defence

    @property
    def initiative_dice(self) -> Dice:
        return pool_of(self.initiative)

    @property
    def as_attacks(self) -> tuple[Attack, ...]:
        return tuple(
            Attack(
                name=one.name,
                use=(Combat.RANGED,) if one.ranged else HAND_TO_HAND,
                chance=one.dice,
                damage=one.damage,
            )
            for one in self.attacks
        )

    @property
    def listed(self) -> dict[str, object]:
        return {
            "Health": self.health,
            "Defence": self.defence,
            "Mental Defence": self.mental_defence,
            "Soak": self.soak,
            "Speed": self.speed,
            "Initiative": self.initiative_dice,
            "CHA": pool_of(self.charisma),
        }
