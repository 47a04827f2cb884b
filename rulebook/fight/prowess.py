"""What a sheet can do in a fight, once its injuries and lost gear are allowed for."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache

from rulebook.attacks import Attack, Combat
from rulebook.fight.body_plans import tactics_of
from rulebook.fight.choices import PIN, Choice, fits, promise
from rulebook.fight.hindrance import Hindrance, hindered
from rulebook.gear import UNARMED
from rulebook.harms import Harm
from rulebook.powers import REMINDERS, Power, PowerKind
from rulebook.sheet import Sheet, Wielded
from rulebook.strikes import Strike, strikes, weapon_strike

TWO_ACTIONS_AT = 26
# Powers that are an action in themselves, where they name no attack.
_USED_ALONE = {
    PowerKind.ENGULFING: Attack(name="engulf", use=(Combat.CLOSE,)),
    PowerKind.GAZE: Attack(name="gaze", use=(Combat.RANGED,)),
    PowerKind.CHARM: Attack(name="charm", use=(Combat.RANGED,)),
    PowerKind.TERROR: Attack(name="fear", use=(Combat.RANGED,), spreads=True),
}


class Prowess:
    """It is shared by all who have the same sheet and hindrance, so it never changes."""

    def __init__(self, whole: Sheet, hindrance: Hindrance) -> None:
        self.sheet = sheet = hindered(whole, hindrance)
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
                choices[choice.key] = replace(
                    known, use=tuple(dict.fromkeys(known.use + choice.use))
                )
        return choices

    @cached_property
    def unhalved(self) -> tuple[Choice, ...]:
        return tuple(self._routines())

    @cached_property
    def tactics(self) -> tuple[Choice, ...]:
        """Its favourite comes first."""
        if self.sheet.body is None or self.hindrance.pinned or self.hindrance.coiled:
            return ()
        found = tactics_of(self.sheet.body, self.strikes)
        return tuple(Choice(blows, (Combat.MELEE,), tactic=tactic) for tactic, blows in found)

    def _hampered(self, choice: Choice) -> Choice:
        """The constricted have one attack, and the pinned half of theirs."""
        if self.hindrance.coiled:
            return replace(choice, strikes=choice.strikes[:1])
        if self.hindrance.pinned:
            return replace(choice, strikes=choice.strikes[: max(1, len(choice.strikes) // 2)])
        return choice

    def usual(self, combat: Combat, weapon: str) -> tuple[Choice, ...]:
        """What it would do in a Pulse with `weapon` ready, best first."""
        usual = self._usual.get((combat, weapon))
        if usual is None:
            fitting = (
                choice
                for choice in self.choices.values()
                if choice.whole and not choice.tactic and fits(choice, combat, weapon)
            )
            usual = self._usual[combat, weapon] = tuple(sorted(fitting, key=promise, reverse=True))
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


prowess_of = lru_cache(maxsize=512)(Prowess)


class Prowesses(dict[Hindrance, Prowess]):
    """One sheet's, under each hindrance that it has met. A sheet is slow to look up by."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet

    def __missing__(self, hindrance: Hindrance) -> Prowess:
        self[hindrance] = prowess = prowess_of(self.sheet, hindrance)
        return prowess


def _used_alone(sheet: Sheet) -> Iterator[Strike]:
    for power in sheet.powers:
        if not power.attack and (attack := _USED_ALONE.get(power.kind)):
            if power.kind is PowerKind.ENGULFING and power.amount:
                attack = replace(attack, damage=power.amount.as_dice)
            yield Strike(attack, powers={power.kind: power})
