"""What is kept of a fight between actions. Wounds are kept by those who bear them."""

from dataclasses import dataclass, fields
from enum import StrEnum
from operator import attrgetter
from typing import Self

from rulebook.clock import part_of_day
from rulebook.dice import Roll
from rulebook.games.hit_locations import Spot
from rulebook.terrain import Ground, Terrain

# What a Pulse can be used for, besides the names of strikes.
PASSED = "(passed)"
TESTED = "(tested against fright)"
DEFENDED = "(made a defence roll)"
STAMPED = "(stamped on a swarm)"


class Side(StrEnum):
    PARTY = "party"
    FOES = "foes"
    OTHERS = "others"


class Leaving(StrEnum):
    FLED = "Fled"
    SURRENDERED = "Surrendered"
    SPLIT = "Split in two"
    STANDING_BY = "Standing by"
    RIDDEN = "Ridden"
    DISPERSED = "Dispersed"
    GAVE_UP = "Gave up"


class Hold(StrEnum):
    """What one has on another."""

    WRESTLING = "wrestling"
    GRIP = "grip"
    PIN = "pin"
    COILS = "coils"
    LATCH = "latch"


class Light(StrEnum):
    SUN = "Bright sun"
    GOOD = "Good light"
    DIM = "Starlight or dim"
    OVERCAST = "Overcast night"
    UNLIT = "Cave or unlit"
    DARK = "Total dark"


def is_underground(ground: Ground | None) -> bool:
    return ground is not None and ground.danger_column in {Terrain.CAVERN, Terrain.CRYPT}


def usual_light(ground: Ground | None, clock: int) -> Light:
    """Ours. Below ground, the party is taken to carry a light."""
    terrain, part = ground.danger_column if ground else None, part_of_day(clock)
    if is_underground(ground) or part == "night":
        return Light.DIM
    shaded = terrain in {None, Terrain.WOODS} or part in {"dawn", "dusk"}
    return Light.GOOD if shaded else Light.SUN


@dataclass(slots=True)
class Footing:
    """One combatant's part in the fight. A `Fight` changes only its own copy."""

    id: int
    side: Side = Side.FOES
    hidden: bool = False
    left: Leaving | None = None
    grouped: bool = False
    height: int = 0
    """In feet. A swimmer's depth is below 0."""
    rolled: int = 0
    """Its dice for initiative, in a game that has them."""
    spirit: int = 0
    """What its mount adds to those."""
    placed_at: float = 0
    """What last settled its place in the order."""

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
    turns_on_it: int = 0
    """For which a swarm has kept to its target."""
    mount: int | None = None
    hold: Hold | None = None
    held_for: int = 0
    lost_before_hold: int = 0
    pinned_for: int = 0
    swoops_in: int = 0
    struck_by: tuple[int, ...] = ()
    """Those who have had their one strike at its swoop."""
    struck: Spot | None = None
    """Where it was last hit, if it has hit locations."""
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

    def aim_at(self, target: int) -> None:
        """It has just struck, or begun to strike, at them."""
        if target != self.target:
            self.target, self.hit_with, self.turns_on_it = target, "", 0
        self.turns_on_it += 1

    def copy(self) -> Self:
        return type(self)(*_fields_of(self))


_fields_of = attrgetter(*(one.name for one in fields(Footing)))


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
    cramped: bool = False
    """Under 100 feet each way, so that riding gives nothing."""
    surprised: Side | None = None
    gone: tuple[int, ...] = ()
    """Those who have had their turn in this Pulse, and been taken out since."""
    blood_drawn: bool = False
    over: bool = False
    checked: tuple[Checked, ...] = ()

    @property
    def stamp(self) -> str:
        """Tells this turn from any other."""
        return f"{self.pulse}-{self.turn}{'-over' if self.over else ''}"
