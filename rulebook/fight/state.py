"""What is kept of a fight between actions. Wounds are kept by those who bear them."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from rulebook.clock import part_of_day
from rulebook.dice import Roll
from rulebook.terrain import Ground, Terrain

# What a Pulse can be used for, besides the names of strikes.
PASSED = "(passed)"
TESTED = "(tested against fright)"


class Side(StrEnum):
    PARTY = "party"
    FOES = "foes"
    OTHERS = "others"


class Leaving(StrEnum):
    FLED = "Fled"
    SURRENDERED = "Surrendered"
    SPLIT = "Split in two"
    STANDING_BY = "Standing by"


class Light(StrEnum):
    SUN = "Bright sun"
    GOOD = "Good light"
    DIM = "Starlight or dim"
    OVERCAST = "Overcast night"
    UNLIT = "Cave or unlit"
    DARK = "Total dark"


def usual_light(ground: Ground | None, clock: int) -> Light:
    """Ours. Below ground, the party is taken to carry a light."""
    terrain, part = ground.danger_column if ground else None, part_of_day(clock)
    if terrain in {Terrain.CAVERN, Terrain.CRYPT} or part == "night":
        return Light.DIM
    shaded = terrain in {None, Terrain.WOODS} or part in {"dawn", "dusk"}
    return Light.GOOD if shaded else Light.SUN


@dataclass(slots=True, kw_only=True)
class Footing:
    """One combatant's part in the fight. A `Fight` changes only its own copy."""

    id: int
    side: Side = Side.FOES
    hidden: bool = False
    left: Leaving | None = None
    grouped: bool = False
    height: int = 0
    """In feet. A swimmer's depth is below 0."""
    placed_at: int = 0
    """The initiative that last settled its place in the order."""

    begun: bool = False
    acted: bool = False
    delayed: int = 0
    """The later it chose to wait, the higher."""
    used: tuple[str, ...] = ()
    """What it has done in this Pulse."""

    weapon: str = ""
    disarmed: bool = False
    """It has yet to draw another."""
    target: int | None = None
    hit_with: str = ""
    """Its last hit on that target, where another attack can follow it."""
    grapples: tuple[int, ...] = ()
    """Those that it is in Close with."""
    tests_in: int | None = None
    """The Pulse of its next test against fright."""
    stunned_in: int | None = None
    still_for: int = 0

    was_dead: bool = False
    had_lost: tuple[int, int] = (0, 0)
    """FT and EN, when it joined."""
    wounded: bool = False
    fallen: int = 0
    """Of a horde."""

    def copy(self) -> Self:
        return replace(self)


@dataclass(frozen=True, slots=True)
class Checked:
    """One's checks for infection and disease."""

    id: int
    caught: tuple[str, ...]
    rolls: tuple[Roll, ...]


@dataclass(slots=True, kw_only=True)
class FightState:
    order: tuple[Footing, ...] = ()
    pulse: int = 1
    turn: int | None = None
    light: Light = Light.GOOD
    feet: int = 15
    """The last range that was shot at. The default is ours."""
    surprised: Side | None = None
    gone: tuple[int, ...] = ()
    """Those who have had their turn in this Pulse, and been taken out since."""
    blood_drawn: bool = False
    over: bool = False
    checked: tuple[Checked, ...] = ()

    @property
    def stamp(self) -> str:
        """Tells this turn from any other."""
        return f"{self.pulse}-{self.turn}{'-over' * self.over}"
