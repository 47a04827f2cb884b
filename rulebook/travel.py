"""Pace: how far a day's march goes, and what it costs in Fatigue."""

import re
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from rulebook.clock import MINUTE, parse_duration
from rulebook.errors import RuleError
from rulebook.load import load_column
from rulebook.reading import read_data
from rulebook.sheet import Sheet
from rulebook.terrain import Ground, Terrain
from rulebook.text import listed


class Pace(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HARD = "hard"
    STRENUOUS = "strenuous"


class Doing(StrEnum):
    MARCHING = "marching"
    WAITING = "waiting"
    CAMPING = "camping"
    SLEEPING = "sleeping"
    EATING = "eating"


@dataclass(frozen=True, slots=True)
class TravelTables:
    tiring: dict[Pace, tuple[int, ...]]
    on_foot: dict[Terrain, dict[Pace, int]]
    mounted: dict[Terrain, dict[Pace, int]]


TRAVEL = read_data("travel.toml", TravelTables)
# Ours, as is Field for a settlement.
LIKE = {Terrain.CRYPT: Terrain.CAVERN, Terrain.RUIN: Terrain.ROUGH}
_MILES = re.compile(r"([0-9]{1,5}(?:\.[0-9]{1,2})?)\s*(?:mi|miles?)\.?", re.IGNORECASE)


def miles_a_day(
    ground: Ground, pace: Pace, *, mounted: bool, by_ship: int, plodding: int = 0
) -> int:
    """`plodding` is the percentage that the mounts add."""
    if ground.danger_column is Terrain.OCEAN:
        return by_ship
    own = ground.danger_column or Terrain.FIELD
    terrain = LIKE.get(own, own)
    rates = (TRAVEL.mounted if mounted else TRAVEL.on_foot)[terrain]
    if pace not in rates:
        how = "mounted" if mounted else "on foot"
        cure = f"Try {listed(rates, 'or')}." if rates else "Go on foot."
        raise RuleError(f"{ground.name} cannot be crossed {how} at a {pace} pace. {cure}")
    return rates[pace] * (100 + plodding) // 100


def time_on_the_move(distance: str, *, miles_a_day: int, days_march: int) -> int:
    """Seconds in `12 miles`, `6h` or `2d`."""
    if miles := _MILES.fullmatch(distance.strip()):
        return MINUTE * max(1, round(Fraction(miles[1]) * days_march / miles_a_day / MINUTE))
    if re.fullmatch(r"[0-9.,]+\s*m?", distance.strip(), re.IGNORECASE):
        raise RuleError(f"“{distance}” could be miles or time. Type it as 12 miles, 6h or 30min.")
    try:
        return parse_duration(distance, day=days_march)
    except RuleError as error:
        raise RuleError(f"{error} Or give it in miles.") from error


def half_points_an_hour(pace: Pace, *, strength: int | None, load: int) -> int:
    return TRAVEL.tiring[pace][load_column(strength, load)]


def march_cost(sheet: Sheet, ground: Ground, pace: Pace, *, mounted: bool) -> int:
    """Riders and passengers go as at a light pace with no load (ours)."""
    carried = mounted or ground.danger_column is Terrain.OCEAN
    pace, load = (Pace.LIGHT, 0) if carried else (pace, sheet.load)
    return half_points_an_hour(pace, strength=sheet.figures.get("PS"), load=load)
