"""Danger Levels: how often an area is checked, and at what chance (rule 131.1)."""

from dataclasses import dataclass

from rulebook.clock import HOUR
from rulebook.dice import Modifier, Roller
from rulebook.reading import read_data
from rulebook.terrain import Ground, Terrain


@dataclass(frozen=True, slots=True)
class DangerLevel:
    name: str
    hours: int
    bonus: int
    chances: dict[Terrain, int]


DANGER_LEVELS = read_data("danger.toml", dict[str, DangerLevel])


@dataclass(frozen=True, slots=True)
class Danger:
    """A Danger Level on a kind of ground."""

    level: DangerLevel
    ground: Ground

    @property
    def chance(self) -> int | None:
        """The Base Chance. A dash on the table means none, whatever the ground adds."""
        column = self.ground.danger_column
        if column is None or column not in self.level.chances:
            return None
        return self.level.chances[column] + self.ground.adjustment

    @property
    def interval(self) -> int:
        return self.level.hours * HOUR

    @property
    def bonus(self) -> Modifier:
        return Modifier(self.level.bonus, "danger")

    def check(self, roller: Roller) -> bool:
        """Whether something is met."""
        return self.chance is not None and roller.check("Check", chance=self.chance).passed
