"""The vocabulary of powers that any species can carry. No rule tests a species' name."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from rulebook.dice import Amount
from rulebook.errors import RuleError
from rulebook.reading import Written
from rulebook.text import listed


class Harm(StrEnum):
    """What a power can ward off, or give way to."""

    WEAPONS = "weapons"
    MAGIC_WEAPONS = "magic weapons"
    SPELLS = "spells"
    SILVER = "silver"
    COLD_IRON = "cold iron"
    FIRE = "fire"
    WATER = "water"
    EARTH = "earth"
    AIR = "air"
    COLD = "cold"
    SUNLIGHT = "sunlight"
    POISON = "poison"
    GAZE = "gaze"
    FEAR = "fear"
    STUN = "stun"
    CLASS_A = "class A"
    GRIEVOUS_INJURY = "grievous injury"


class PowerKind(StrEnum):
    REGENERATION = "regeneration"
    """Heals `amount` a Pulse, except damage from `harms`."""
    HARMED_ONLY_BY = "harmed only by"
    IMMUNITY = "immunity"
    WEAKNESS = "weakness"
    """`harms` do a further `amount`, or destroy it if there is no amount."""
    BODILESS = "bodiless"
    UNDEAD = "undead"
    """Sheds stun as each Pulse begins, and cannot be drained."""
    SUMMONED = "summoned"
    """Takes `pulses` to form. `amount` is PS gained for each of its summoner's Ranks."""
    SPLITTING = "splitting"
    ENGULFING = "engulfing"
    """Does `amount` a Pulse, with no roll, to whoever it covers."""
    VENOM = "venom"
    """`attack` does `amount` a Pulse for `pulses`, or until an antidote."""
    STING = "sting"
    """`attack` takes effect only if a D10 beats the victim's armour, which absorbs nothing."""
    PIERCING = "piercing"
    """Armour counts `amount` less against `attack`, or not at all if there is no amount."""
    BREATH = "breath"
    """`attack` needs no strike and ignores armour. `amount` is its uses a day."""
    GAZE = "gaze"
    """Leaves `condition` on whoever fails `test`, or is hit by `attack`."""
    CHARM = "charm"
    DRAIN = "drain"
    HOLD = "hold"
    """Once `attack` hits, it goes on with no new roll."""
    KNOCKDOWN = "knockdown"
    INFECTION = "infection"
    """`attack` adds `amount` to the chance of infection. With no attack, its own chance."""
    DISEASE = "disease"
    SCHOOL = "school"
    """Each `amount` of them make `attack` as one."""
    DREAD = "dread"
    """A ghost's fright: `test` or panic, with `amount` on the die if it was unexpected."""
    SUN_SHY = "sun-shy"
    """Strikes at `amount` less in bright sun."""
    HUNTS_FIRE = "hunts fire"
    MAGIC = "magic"
    REMINDER = "reminder"


NEEDS: dict[PowerKind, tuple[str, ...]] = {
    PowerKind.REGENERATION: ("amount",),
    PowerKind.HARMED_ONLY_BY: ("harms",),
    PowerKind.IMMUNITY: ("harms",),
    PowerKind.WEAKNESS: ("harms",),
    PowerKind.ENGULFING: ("amount",),
    PowerKind.VENOM: ("attack",),
    PowerKind.STING: ("attack",),
    PowerKind.PIERCING: ("attack",),
    PowerKind.BREATH: ("attack",),
    PowerKind.GAZE: ("condition",),
    PowerKind.DRAIN: ("attack",),
    PowerKind.HOLD: ("attack",),
    PowerKind.KNOCKDOWN: ("attack", "test"),
    PowerKind.INFECTION: ("amount",),
    PowerKind.DISEASE: ("chance",),
    PowerKind.SCHOOL: ("attack", "amount"),
    PowerKind.DREAD: ("test",),
    PowerKind.SUN_SHY: ("amount",),
}


@dataclass(frozen=True, slots=True)
class Test(Written):
    """D100 at or under a multiple of a characteristic, such as `3×WP`."""

    times: int
    characteristic: str

    @classmethod
    def parse(cls, text: str) -> Self:
        match = re.fullmatch(
            r"([0-9]{1,2})[×X*]?(PS|MD|AG|MA|EN|FT|WP|PC|PB)", "".join(text.upper().split())
        )
        if not match:
            raise RuleError(f"“{text}” is not a test such as 3×WP.")
        return cls(int(match[1]), match[2])

    def __str__(self) -> str:
        return f"{self.times} × {self.characteristic}"


@dataclass(frozen=True, slots=True, kw_only=True)
class Power:
    kind: PowerKind
    text: str
    """What the GM reads: the whole effect, in a line."""
    attack: str = ""
    amount: Amount | None = None
    pulses: Amount | None = None
    chance: int | None = None
    test: Test | None = None
    harms: tuple[Harm, ...] = ()
    condition: str = ""

    def __post_init__(self) -> None:
        if missing := [field for field in NEEDS.get(self.kind, ()) if not getattr(self, field)]:
            raise RuleError(f"The power “{self.kind}” needs its {listed(missing)}.")
