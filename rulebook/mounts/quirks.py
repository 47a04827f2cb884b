"""The quirks of mounts. Their fields are all that the rules know of them."""

from dataclasses import dataclass, field
from enum import StrEnum

from rulebook.reading import read_data


class Refusal(StrEnum):
    BAGS = "bags"
    JUMPS = "jumps"
    AMBUSHES = "ambushes"
    BARDING = "barding"


class Fires(StrEnum):
    """What it does by itself in a fight."""

    ATTACKS = "attacks"
    BOLTS = "bolts"
    KICKS = "kicks"
    SHIELDS = "shields"
    REARS = "rears"
    KNEELS = "kneels"
    SHIES = "shies"


@dataclass(frozen=True, slots=True, kw_only=True)
class Trick:
    """A roll, or a daily use, that the GM calls for."""

    button: str
    dice: int = 0
    hurts: bool = False
    charisma: int = 0
    """The difficulty of the rider's check."""
    minutes: int = 0
    daily: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Quirk:
    name: str
    text: str
    speed: int = 0
    speed_dice: int = 0
    shy_speed: int = 0
    travel_speed: int = 0
    soak: int = 0
    carry_percent: int = 0
    jump_dice: int = 0
    gains: dict[str, str] = field(default_factory=dict)
    rider_defence: int = 0
    rider_mental_defence: int = 0
    charge_dice: int = 0
    initiative_dice: int = 0
    fire_soak: int = 0
    forbids: Refusal | None = None
    fires: Fires | None = None
    trick: Trick | None = None


QUIRKS = read_data("quirks.toml", dict[int, Quirk])
