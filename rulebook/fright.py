"""Fright: who must test, what failure does, and how it ends (rule 132.1)."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from rulebook.clock import DAY, MINUTE, PULSE
from rulebook.dice import D100, Dice, Modifier, Roller
from rulebook.powers import Power, PowerKind
from rulebook.reading import read_data
from rulebook.sheet import Sheet
from rulebook.species import FRIGHTENING_BEAUTY
from rulebook.tables import Row, Table

WILLPOWER_TIMES = 4
SHAKING_OUT_TIMES = 1
PULSES_BETWEEN_TESTS = 2


@dataclass(frozen=True, slots=True, kw_only=True)
class Fright:
    name: str
    verb: str
    effect: str
    adds: int = 0
    then: tuple[Row[str], ...] = ()
    minutes: Dice | None = None
    weakens: int = 0
    fatal_in_pulses: int | None = None
    strike: int = 0
    defence: int = 0
    flees: bool = False

    @property
    def idle(self) -> bool:
        """Whether it keeps them from fighting."""
        return self.flees or bool(self.then)


FRIGHT_TABLE = read_data("fright.toml", Table[Fright])
FRIGHTS = {fright.name: fright for fright in FRIGHT_TABLE.results}
PANIC = FRIGHTS["Panicked"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Nerve:
    """What fright has done to someone. The default is steady."""

    fright: Fright | None = None
    until: int | None = None
    """When a faint ends, or a heart attack kills. While it is set, they take no tests."""
    recovers_at: int = WILLPOWER_TIMES
    """The multiple of Willpower that ends it."""
    additions: dict[str, tuple[int, int]] = field(default_factory=dict)
    """For each result that adds to later rolls: how much, and when it wears off."""
    weakened: int = 0
    """Taken from every characteristic."""

    @property
    def result(self) -> str:
        return self.fright.name if self.fright else ""

    @property
    def stuck(self) -> bool:
        """Frozen, hysterical or catatonic: a slap or a wound shakes them out of it."""
        return bool(self.fright and self.fright.then)

    @property
    def news(self) -> str:
        return self.fright.verb if self.fright else "recovers"

    def added(self, now: int) -> int:
        return sum(adds for adds, ends in self.additions.values() if now < ends)

    def recovered(self) -> "Nerve":
        return Nerve(additions=self.additions, weakened=self.weakened)


@dataclass(frozen=True, slots=True)
class Cause:
    """Why a party must test: the lowest Beauty among the monsters, a ghost's dread, or both."""

    beauty: int | None = None
    dread: Power | None = None

    def __bool__(self) -> bool:
        return self.beauty is not None or self.dread is not None


@dataclass(frozen=True, slots=True)
class Tested:
    """Someone who faces a fright."""

    name: str
    willpower: int
    nerve: Nerve = Nerve()

    def holds(self, roller: Roller, times: int, *modifiers: Modifier, purpose: str = "") -> bool:
        chance = times * (self.willpower - self.nerve.weakened)
        return roller.check(f"{self.name}{purpose}", *modifiers, chance=chance).passed


def cause_of_fright(sheets: Iterable[Sheet]) -> Cause:
    """It goes by rolled Beauty, and NPC races never cause it (both ours)."""
    beauties, dread = [], None
    for sheet in sheets:
        if own_test := sheet.power(PowerKind.DREAD):
            dread = own_test
        elif "PB" in sheet.figures and not sheet.kind.npc_race:
            beauties.append(sheet.figures["PB"])
    return Cause(min((b for b in beauties if b <= FRIGHTENING_BEAUTY), default=None), dread)


def check_fright(
    who: Tested,
    cause: Cause,
    roller: Roller,
    *,
    now: int,
    unexpected: bool = False,
    table: Table[Fright] = FRIGHT_TABLE,
) -> Nerve:
    """Hold at or under 4 × Willpower, or roll on the Fright Table.

    A ghost's own test takes the place of that one, unless something ugly came with it. With no
    cause at all, this is the check that the GM calls. Holding never cures an earlier fright.
    """
    if (cause.beauty is not None or not cause.dread) and not who.holds(roller, WILLPOWER_TIMES):
        earlier = Modifier(who.nerve.added(now), "earlier frights")
        fright = table.roll(roller, earlier, purpose=f"{who.name}, Fright Table")
        return suffer(who, fright, roller, now=now)
    if cause.dread and cause.dread.test:
        surprise = cause.dread.flat if unexpected else 0
        if not who.holds(roller, cause.dread.test.times, Modifier(surprise, "unexpected")):
            return replace(who.nerve, fright=PANIC, recovers_at=cause.dread.test.times)
    return who.nerve


def suffer(who: Tested, fright: Fright, roller: Roller, *, now: int) -> Nerve:
    """Additions last a day, and each result counts once."""
    until = None
    if fright.minutes:
        until = now + MINUTE * roller.roll(f"{who.name}, minutes out", fright.minutes).total
    elif fright.fatal_in_pulses:
        until = now + PULSE * fright.fatal_in_pulses
    added = {fright.name: (fright.adds, now + DAY)} if fright.adds else {}
    return Nerve(
        fright=fright,
        until=until,
        additions=who.nerve.additions | added,
        weakened=max(who.nerve.weakened, fright.weakens),
    )


def try_to_recover(who: Tested, roller: Roller) -> Nerve:
    """Passing ends it. One who is frozen and fails may still shake out of it, at 1 × WP."""
    if who.holds(roller, who.nerve.recovers_at):
        return who.nerve.recovered()
    return try_to_shake_out(who, roller)


def try_to_shake_out(who: Tested, roller: Roller) -> Nerve:
    if who.nerve.stuck and who.holds(roller, SHAKING_OUT_TIMES, purpose=", to shake out of it"):
        return shake_out(who, roller)
    return who.nerve


def shake_out(who: Tested, roller: Roller) -> Nerve:
    """What follows being frozen, hysterical or catatonic."""
    rows = who.nerve.fright.then if who.nerve.fright else ()
    if not rows:
        return who.nerve
    table = Table(f"{who.name}, afterwards", D100, rows)
    return replace(
        who.nerve, fright=FRIGHTS[table.roll(roller) if len(rows) > 1 else rows[0].result]
    )


def after_time(nerve: Nerve, *, now: int, passed: int, slept: bool) -> Nerve:
    """A minute's tests, one every second Pulse, see off any lesser fright (ours)."""
    over = passed >= MINUTE if nerve.until is None else now >= nerve.until
    additions = {
        name: lasting for name, lasting in nerve.additions.items() if now < lasting[1] and not slept
    }
    return replace(nerve.recovered() if over else nerve, additions=additions)


def dies(nerve: Nerve, *, now: int) -> bool:
    fatal = nerve.fright is not None and nerve.fright.fatal_in_pulses is not None
    return fatal and nerve.until is not None and now >= nerve.until
