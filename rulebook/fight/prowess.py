"""What a sheet can do in a fight, once its injuries and lost gear are allowed for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from rulebook.attacks import Attack, Combat
from rulebook.conditions import Arm, Condition
from rulebook.dice import Dice
from rulebook.fight.tactical import Tactic, tactics_of
from rulebook.gear import UNARMED, WEAPONS
from rulebook.powers import REMINDERS, Harm, Power, PowerKind
from rulebook.sheet import Sheet, Wielded
from rulebook.species import CHARACTERISTICS, Figure
from rulebook.strikes import Strike, strikes, weapon_strike
from rulebook.text import sentence

TWO_ACTIONS_AT = 26
PIN = Strike(Attack(name="pin", use=(Combat.CLOSE,), chance=0))
# Powers that are an action in themselves, where they name no attack.
_USED_ALONE = {
    PowerKind.ENGULFING: Attack(name="engulf", use=(Combat.CLOSE,)),
    PowerKind.GAZE: Attack(name="gaze", use=(Combat.RANGED,)),
    PowerKind.CHARM: Attack(name="charm", use=(Combat.RANGED,)),
    PowerKind.TERROR: Attack(name="fear", use=(Combat.RANGED,), spreads=True),
}


@dataclass(frozen=True)
class Choice:
    """What one press can do: a whole routine, or a single strike."""

    strikes: tuple[Strike, ...]
    use: tuple[Combat, ...]
    whole: bool = True
    tactic: Tactic | None = None

    @cached_property
    def names(self) -> Counter[str]:
        return Counter(strike.name for strike in self.strikes)

    @cached_property
    def key(self) -> str:
        blows = (name if times == 1 else f"{name} × {times}" for name, times in self.names.items())
        return sentence(f"{self.tactic}: " * bool(self.tactic) + " + ".join(blows))

    @property
    def label(self) -> str:
        if self.strikes[0] is PIN:
            return "Wrestle into a pin, in Close"
        figures = str(self.strikes[0]) if len(self.names) == 1 and not self.tactic else ""
        return f"{self.key}: {figures}" if figures else self.key

    def after(self, used: Sequence[str]) -> tuple[Strike, ...]:
        """The strikes that are left."""
        if not used or not self.whole or self.tactic:
            return self.strikes
        by_name = {strike.name: strike for strike in self.strikes}
        return tuple(by_name[name] for name in (self.names - Counter(used)).elements())


class Hindrance(NamedTuple):
    changes: tuple[tuple[Figure, int], ...] = ()
    without: frozenset[str] = frozenset()
    arms: frozenset[Arm | None] = frozenset()
    blows: int = 0
    pinned: bool = False
    coiled: bool = False

    @classmethod
    def of(cls, conditions: Sequence[Condition], weakened: int) -> "Hindrance":
        hindrance = UNHINDERED
        for one in conditions:
            if one.changes or one.without or one.arm or one.blows or one.pinned or one.coiled:
                hindrance = hindrance._and(one)
        if weakened:
            weakness = ((name, -weakened) for name in CHARACTERISTICS)
            return hindrance._replace(changes=(*hindrance.changes, *weakness))
        return hindrance

    def _and(self, one: Condition) -> "Hindrance":
        return Hindrance(
            (*self.changes, *one.changes.items()),
            self.without | {one.without} if one.without else self.without,
            self.arms | {one.arm} if one.arm else self.arms,
            self.blows + one.blows,
            self.pinned or one.pinned,
            self.coiled or one.coiled,
        )


UNHINDERED = Hindrance()


class Prowess:
    """It is shared by all who have the same sheet and hindrance, so it never changes."""

    def __init__(self, whole: Sheet, hindrance: Hindrance) -> None:
        self.sheet = sheet = _hindered(whole, hindrance)
        self.hindrance = hindrance
        self.figures = sheet.figures
        self.agility, self.protection = sheet.agility, sheet.protection
        self.defence, self.shield_defence = sheet.defence or 0, sheet.shield_defence
        self.powers = {one.kind: one for one in reversed(sheet.powers) if one.kind not in REMINDERS}
        self.alertness = self.agility + sheet.figures.get("PC", 0)
        self._usual: dict[tuple[Combat, str], tuple[Choice, ...]] = {}
        self.actions = 2 if self.agility >= TWO_ACTIONS_AT and not sheet.own else 1

    def harms_of(self, kind: PowerKind) -> frozenset[Harm]:
        return frozenset(h for one in self.sheet.powers if one.kind is kind for h in one.harms)

    @cached_property
    def immunities(self) -> frozenset[Harm]:
        undrainable = PowerKind.UNDEAD in self.powers or PowerKind.SUMMONED in self.powers
        return self.harms_of(PowerKind.IMMUNITY) | ({Harm.DRAIN} if undrainable else set())

    @cached_property
    def harmed_only_by(self) -> frozenset[Harm]:
        return self.harms_of(PowerKind.HARMED_ONLY_BY)

    @cached_property
    def weaknesses(self) -> tuple[Power, ...]:
        return tuple(one for one in self.sheet.powers if one.kind is PowerKind.WEAKNESS)

    @cached_property
    def strikes(self) -> dict[str, Strike]:
        """Those that the tracker can roll, by name."""
        sheet = self.sheet
        if PowerKind.BODILESS in self.powers:
            return {}
        found = [*strikes(sheet), *_used_alone(sheet)]
        if not (sheet.attacks or sheet.own) and "MD" in sheet.figures:
            found.append(weapon_strike(sheet, Wielded(UNARMED)))
        usable: dict[str, Strike] = {}
        for strike in found:
            if strike.attack.use and strike.name not in self.hindrance.without:
                usable.setdefault(strike.name, strike)
        return usable

    @cached_property
    def weapon(self) -> Strike | None:
        """The first that is listed."""
        return next((strike for strike in self.strikes.values() if strike.weapon), None)

    @cached_property
    def first_strike(self) -> Strike | None:
        return next(iter(self.strikes.values()), None)

    @cached_property
    def choices(self) -> dict[str, Choice]:
        """Routines come first, then each strike alone."""
        choices: dict[str, Choice] = {}
        for choice in (*map(self._hampered, self.unhalved), *self._single_strikes(), *self.tactics):
            known = choices.setdefault(choice.key, choice)
            if choice.whole and known.use != choice.use:
                choices[choice.key] = replace(known, use=tuple({*known.use, *choice.use}))
        return choices

    @cached_property
    def unhalved(self) -> tuple[Choice, ...]:
        return tuple(self._routines())

    @cached_property
    def tactics(self) -> tuple[Choice, ...]:
        """Its favourite comes first."""
        body, hindrance = self.sheet.body, self.hindrance
        free = body and not (hindrance.pinned or hindrance.coiled)
        found = tactics_of(body, self.strikes) if body and free else ()
        return tuple(Choice(blows, (Combat.MELEE,), tactic=tactic) for tactic, blows in found)

    def _hampered(self, choice: Choice) -> Choice:
        """The constricted have one attack, and the pinned half of theirs."""
        most = len(choice.strikes)
        most = 1 if self.hindrance.coiled else max(1, most // 2) if self.hindrance.pinned else most
        return replace(choice, strikes=choice.strikes[:most])

    def usual(self, combat: Combat, weapon: str) -> tuple[Choice, ...]:
        """What it would do in a Pulse with `weapon` ready, best first."""
        usual = self._usual.get((combat, weapon))
        if usual is None:
            fitting = (
                choice
                for choice in self.choices.values()
                if choice.whole and not choice.tactic and _fits(choice, combat, weapon)
            )
            usual = self._usual[combat, weapon] = tuple(sorted(fitting, key=_promise, reverse=True))
        return usual

    def _routines(self) -> Iterator[Choice]:
        """An attack in no routine is a whole action by itself."""
        routines = [
            (one.use, one.attacks)
            for one in (self.sheet.own.as_routines if self.sheet.own else self.sheet.routines)
        ]
        in_one = {name for _, attacks in routines for name in attacks}
        routines += [(s.attack.use, {n: 1}) for n, s in self.strikes.items() if n not in in_one]
        free = tuple(strike for strike in self.strikes.values() if strike.attack.free)
        for use, attacks in routines:
            blows = [
                strike
                for name, times in attacks.items()
                if (strike := self.strikes.get(name))
                and not (strike.attack.free or (strike.attack.rear_only and len(attacks) > 1))
                for _ in range(max(1, times + self.hindrance.blows))
            ]
            if blows:
                twice = self.actions if all(one.chance is not None for one in blows) else 1
                yield Choice((*free, *blows * twice), use)

    def _single_strikes(self) -> Iterator[Choice]:
        for strike in self.strikes.values():
            yield Choice((strike,), strike.attack.use, whole=False)
        if {"MD", "PS"} <= self.figures.keys() and self.strikes and not self.sheet.own:
            yield Choice((PIN,), PIN.attack.use, whole=False)


prowess_of = lru_cache(maxsize=2048)(Prowess)


class Prowesses(dict[Hindrance, Prowess]):
    """One sheet's, under each hindrance that it has met. A sheet is slow to look up by."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet

    def __missing__(self, hindrance: Hindrance) -> Prowess:
        self[hindrance] = prowess = prowess_of(self.sheet, hindrance)
        return prowess


def _hindered(sheet: Sheet, hindrance: Hindrance) -> Sheet:
    """EN and FT stay as they are, since wounds are counted from them."""
    figures, gone = dict(sheet.figures), hindrance.without
    summoned = sheet.power(PowerKind.SUMMONED)
    gained = sheet.summoner_rank * summoned.amount.flat if summoned and summoned.amount else 0
    changes: tuple[tuple[Figure, int], ...] = (*hindrance.changes, ("PS", gained))
    for name, change in changes:
        if change and name in figures and name not in {"EN", "FT"}:
            figures[name] = max(1, figures[name] + change)

    def can_hold(wielded: Wielded) -> bool:
        weapon = WEAPONS.get(wielded.name)
        if hindrance.pinned and weapon and not (weapon.short or Combat.CLOSE in weapon.use):
            return False
        return len(hindrance.arms) + (2 if weapon and weapon.two_handed else 1) <= 2

    return replace(
        sheet,
        figures=figures,
        weapons=tuple(filter(can_hold, sheet.weapons)),
        armour="" if sheet.armour in gone else sheet.armour,
        shield="" if sheet.shield in gone or "secondary" in hindrance.arms else sheet.shield,
    )


def _used_alone(sheet: Sheet) -> Iterator[Strike]:
    for power in sheet.powers:
        if not power.attack and (attack := _USED_ALONE.get(power.kind)):
            damage = power.amount and power.kind is PowerKind.ENGULFING
            if damage and power.amount:
                source = power.amount.source
                dice = source if isinstance(source, Dice) else Dice.parse(str(source.middle))
                attack = replace(attack, damage=dice)
            yield Strike(attack, powers={power.kind: power})


def _fits(choice: Choice, combat: Combat, weapon: str) -> bool:
    last = choice.strikes[-1]
    if last.attack.spreads and last.attack.damage:
        return True
    readied = last.name == weapon or combat is Combat.CLOSE or not last.in_hand
    return combat in choice.use and readied and not last.attack.rear_only


def _promise(choice: Choice) -> float:
    """Roughly the damage that it should do."""
    promise = 0.0
    for strike in choice.strikes:
        damage = strike.attack.damage
        mean = (
            damage.tree.work_out(lambda dice: (dice.count * (dice.sides + 1) // 2,))[0]
            if damage
            else 0
        )
        feared = {
            PowerKind.VENOM,
            PowerKind.AFFLICTION,
            PowerKind.DRAIN,
            PowerKind.LATCH,
        } & strike.powers.keys()
        mean += 10 * bool(feared or (PowerKind.GAZE in strike.powers and strike.chance))
        chance = 100 if strike.chance is None else strike.chance
        promise += max(0.5, mean) * chance * (3 if strike.attack.spreads and damage else 1)
    return promise
