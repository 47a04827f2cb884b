"""The games that a sheet can come from, and what each one's sheet must be able to say."""

from abc import ABC, abstractmethod
from enum import StrEnum
from typing import ClassVar

from rulebook.attacks import Attack, Combat, Routine
from rulebook.dice import Dice

HAND_TO_HAND = (Combat.MELEE, Combat.CLOSE)


class Game(StrEnum):
    DRAGONQUEST = "DragonQuest"
    WOIN = "What's OLD is NEW"
    GURPS = "GURPS"
    SWORD_AND_AXE = "Sword and Axe"

    def chance_in_words(self, chance: int) -> str:
        return {Game.WOIN: f"{chance}D6", Game.GURPS: f"skill {chance}"}.get(self, f"{chance}%")

    def place_of(self, initiative: float) -> float:
        """Where it lies within this game's usual span, from 0 to 1. The spans are ours."""
        low, high = _INITIATIVES[self]
        return (initiative - low) / (high - low)


_INITIATIVES = {
    Game.DRAGONQUEST: (10, 50),
    Game.WOIN: (3, 24),
    Game.GURPS: (3, 8),
    Game.SWORD_AND_AXE: (1, 18),
}


class OwnFigures(ABC):
    """Another game has one pool for wounds, which is kept where DragonQuest keeps Endurance."""

    __slots__ = ()

    game: ClassVar[Game]
    pool_name: ClassVar[str]
    armour_name: ClassVar[str]

    @property
    @abstractmethod
    def pool(self) -> int: ...

    @property
    @abstractmethod
    def protection(self) -> int: ...

    @property
    @abstractmethod
    def as_attacks(self) -> tuple[Attack, ...]:
        """Each `chance` is in this game's units."""

    @property
    @abstractmethod
    def listed(self) -> dict[str, object]:
        """Its figures, under the names that its game gives them."""

    @property
    def as_routines(self) -> tuple[Routine, ...]:
        return ()

    @property
    def initiative_plus(self) -> float:
        return 0

    @property
    def initiative_dice(self) -> Dice | None:
        return None

    @property
    def own_defence(self) -> int | None:
        """Against its own game's attacks."""
        return None

    @property
    def on_the_wing(self) -> bool:
        return False
