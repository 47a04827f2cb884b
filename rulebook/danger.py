"""Danger Levels: how often an area is checked, and at what chance (rule 131.1)."""

from dataclasses import dataclass

from rulebook.clock import HOUR, MINUTE, is_night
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
    minutes: int | None = None
    """Between checks, in place of the level's hours."""
    has_table: bool = False
    """A settlement is checked only if the GM gives it one, and then as a Field (ours)."""

    @property
    def chance(self) -> int | None:
        """The Base Chance. A dash on the table means none, whatever the ground adds."""
        column = self.ground.danger_column or (Terrain.FIELD if self.has_table else None)
        if column is None or column not in self.level.chances:
            return None
        return max(0, self.level.chances[column] + self.ground.adjustment)

    @property
    def interval(self) -> int:
        return self.minutes * MINUTE if self.minutes else self.level.hours * HOUR

    @property
    def bonus(self) -> Modifier:
        return Modifier(self.level.bonus, "danger")

    def check(self, roller: Roller) -> bool:
        """Whether something is met."""
        return self.chance is not None and roller.check("Check", chance=self.chance).passed


@dataclass(frozen=True, slots=True)
class Country:
    """An area's danger, which may be worse by night."""

    by_day: Danger
    by_night: Danger

    def at(self, clock: int) -> Danger:
        return self.by_night if is_night(clock) else self.by_day
