"""Experience for an evening's play, as one version 2.19 campaign lists it."""

from dataclasses import dataclass
from enum import StrEnum


class Standing(StrEnum):
    MERCENARY = "Mercenary"
    ADVENTURER = "Adventurer"
    HERO = "Hero"


@dataclass(frozen=True, slots=True)
class Rates:
    failure: int
    success: int
    practice: int
    """For each day."""

    def earned(self, *, succeeded: bool, days_of_practice: int = 0) -> int:
        return (self.success if succeeded else self.failure) + days_of_practice * self.practice


@dataclass(frozen=True, slots=True)
class Award:
    """One character's part in a session."""

    id: int
    name: str
    standing: Standing
    points: int


EXPERIENCE = {
    Standing.MERCENARY: Rates(600, 1_200, 15),
    Standing.ADVENTURER: Rates(1_200, 2_400, 30),
    Standing.HERO: Rates(1_600, 3_200, 50),
}
