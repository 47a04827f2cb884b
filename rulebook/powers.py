"""The powers that any species can carry. What each does is in `fight.powers`."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Self, cast

from rulebook.dice import Amount
from rulebook.errors import RuleError
from rulebook.figures import CHARACTERISTICS, Figure
from rulebook.harms import Harm
from rulebook.reading import Written
from rulebook.text import listed


class PowerKind(StrEnum):
    """Each has its name, and then the fields of a `Power` that it cannot do without."""

    needs: tuple[str, ...]

    def __new__(cls, name: str, needs: str = "") -> Self:
        kind = str.__new__(cls, name)
        kind._value_, kind.needs = name, tuple(needs.split())
        return kind

    REGENERATION = "regeneration", "amount"
    """Heals `amount` a Pulse, except damage from `harms`."""
    HARMED_ONLY_BY = "harmed only by", "harms"
    IMMUNITY = "immunity", "harms"
    WEAKNESS = "weakness", "harms"
    """`harms` do a further `amount`, or destroy it if there is no amount."""
    BODILESS = "bodiless"
    UNDEAD = "undead"
    """Sheds stun as each Pulse begins, and cannot be drained."""
    SUMMONED = "summoned"
    """Takes `pulses` to form. With an `amount`, each summoner's Rank adds that PS, and 1 damage."""
    SPLITTING = "splitting"
    REGROWTH = "regrowth", "pulses"
    """A severed part is another of it in `pulses`."""
    HEADS = "heads", "amount chance pulses"
    """A blow of `amount` takes one, `chance` times in 100. Two grow back in `pulses`."""
    ENGULFING = "engulfing", "amount"
    """Does `amount` a Pulse, with no roll, to whoever it covers."""
    VENOM = "venom", "attack"
    """`attack` does `amount` a Pulse for `pulses`, or until an antidote."""
    FANGS = "fangs", "attack"
    """The damage of `attack` only shows whether it gets through armour."""
    STING = "sting", "attack"
    """`attack` works only if a D10, plus `amount`, beats armour, which then absorbs nothing."""
    LAST_STING = "last sting", "attack"
    """It dies when `attack` hits."""
    PIERCING = "piercing", "attack"
    """Armour counts `amount` less against `attack`, or not at all if there is no amount."""
    SOFT_BITE = "soft bite", "attack amount"
    """Worn armour above `amount` stops `attack`, unless the victim cannot resist."""
    WITHERING = "withering", "attack"
    """`attack` goes straight to EN."""
    BREATH = "breath", "attack"
    """`attack` needs no strike and ignores armour. `amount` is its uses a day."""
    LIMITED = "limited", "attack amount"
    """`attack` has `amount` uses a day."""
    GAZE = "gaze", "condition"
    """Leaves `condition` on whoever fails `test`, or is hit by `attack`."""
    AFFLICTION = "affliction", "attack condition"
    """Leaves `condition` on whoever `attack` hits, unless they pass `test`."""
    CHARM = "charm"
    TERROR = "terror", "test"
    """Its action: all who face it pass `test` or panic."""
    DRAIN = "drain", "attack"
    """`attack` ignores armour and spares the undead and summoned. With an `amount`, it feeds."""
    TOUCH = "touch", "attack"
    """`attack` also strikes whoever hits it, or is hit by it, hand to hand."""
    SPLASH = "splash", "amount chance"
    """Whoever wounds it hand to hand takes `amount`, `chance` times in 100."""
    HOLD = "hold", "attack"
    """Once `attack` hits, it goes on with no new roll."""
    LATCH = "latch", "attack amount"
    """Once `attack` wounds, it drinks `amount` a turn until it is pulled off."""
    EYE_STRIKE = "eye strike", "attack amount"
    """`attack` passes armour and blinds an eye. Only `amount` a turn can try it on one victim."""
    KNOCKDOWN = "knockdown", "attack test"
    INFECTION = "infection", "amount"
    """`attack` adds `amount` to the chance of infection. With no attack, its own chance."""
    CONTAGION = "contagion", "attack"
    """Whoever `attack` infects dies, and rises as one of its kind."""
    DISEASE = "disease", "chance"
    """From `attack`, or from any contact. With a `condition`, only if they are left with it."""
    SCHOOL = "school", "attack amount"
    """Each `amount` of them make `attack` as one."""
    FRENZY = "frenzy", "amount chance"
    """First blood brings `amount` more, `chance` times in 100."""
    CHOKING = "choking", "amount"
    """A minute held still costs it `amount` FT."""
    DREAD = "dread", "test"
    """A ghost's fright: `test` or panic, with `amount` on the die if it was unexpected."""
    SUN_SHY = "sun-shy", "amount"
    """Strikes at `amount` less in bright sun."""
    DARK_SIGHT = "dark sight"
    ELUSIVE = "elusive", "amount"
    """Strikes at it are at `amount` less."""
    UNSEEN = "unseen"
    """Begins a fight hidden, `chance` times in 100."""
    TIMID = "timid"
    """Flees when hurt."""
    GRAPPLER = "grappler"
    """Makes for Close Combat."""
    HUNTS_FIRE = "hunts fire"
    MAGIC = "magic"
    LORE = "lore"
    """It has no bearing on a fight."""
    REMINDER = "reminder"
    """With a `chance` or a `test` of its own, it comes with a button that rolls it."""


REMINDERS = {PowerKind.REMINDER, PowerKind.MAGIC, PowerKind.LORE}
"""Those that are left to the GM."""


@dataclass(frozen=True, slots=True)
class Test(Written):
    """D100 at or under a multiple of a characteristic, such as `3×WP`."""

    times: int
    characteristic: Figure

    @classmethod
    def parse(cls, text: str) -> Self:
        match = re.fullmatch(
            rf"([0-9]{{1,2}})[×X*]?({'|'.join(CHARACTERISTICS)})", "".join(text.upper().split())
        )
        if not match:
            raise RuleError(f"“{text}” is not a test such as 3×WP.")
        return cls(int(match[1]), cast(Figure, match[2]))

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
        if missing := [field for field in self.kind.needs if not getattr(self, field)]:
            raise RuleError(f"The power “{self.kind}” needs its {listed(missing)}.")

    @property
    def flat(self) -> int:
        """Its amount, for a rule that takes a number and no dice."""
        return self.amount.flat if self.amount else 0
