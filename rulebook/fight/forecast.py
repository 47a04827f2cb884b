"""How a fight is likely to go: it is fought many times over, by the same rules as in play."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import sqrt
from time import monotonic

from rulebook.conditions import DEAD, KNOWN
from rulebook.dice import Roller
from rulebook.fight import turns
from rulebook.fight.attacking import attack_as_a_school, attack_as_usual
from rulebook.fight.combatant import Combatant
from rulebook.fight.deeds import prepare, remedy
from rulebook.fight.fight import Fight
from rulebook.fight.state import FightState, Footing, Side
from rulebook.fright import cause_of_fright, check_fright
from rulebook.groups import HORDE
from rulebook.house_rules import HouseRules
from rulebook.powers import Harm, PowerKind
from rulebook.sheet import Kind

LONGEST = 60
"""Pulses, after which a fight is undecided."""
PETRIFIED = KNOWN["petrified"].name


@dataclass(frozen=True, slots=True, kw_only=True)
class Muster:
    """A fight as it stands, or is about to begin."""

    combatants: Sequence[Combatant]
    state: FightState
    rules: HouseRules
    now: int = 0
    frightens: bool = False
    """Whether the party has yet to check for fright."""

    @property
    def foes(self) -> list[Combatant]:
        return [one for one in self.combatants if one.footing.side is not Side.PARTY and one.fights]

    @property
    def heads(self) -> int:
        return sum(one.count for one in self.foes)

    @property
    def kinds(self) -> set[Kind]:
        return {one.sheet.kind for one in self.foes}

    @property
    def party(self) -> list[Combatant]:
        return [one for one in self.combatants if one.footing.side is Side.PARTY and one.fights]

    @property
    def has_reminders(self) -> bool:
        return any(
            power.kind is PowerKind.REMINDER
            for one in self.combatants
            for power in one.sheet.powers
        )

    @property
    def foes_regenerate(self) -> bool:
        return any(PowerKind.REGENERATION in one.powers for one in self.foes)

    def at_risk(self, tally: "Tally") -> list[Combatant]:
        return sorted(
            self.party, key=lambda one: (-tally.deaths.get(one.id, 0), -tally.falls.get(one.id, 0))
        )

    def against(self, number: int) -> "Muster":
        """A fresh start with so many foes, of the same kinds in the same shares."""
        foes, first_id = self.foes, max(one.id for one in self.combatants) + 1
        heads = [one for one in foes for _ in range(one.count)]
        drawn = [heads[place * len(heads) // number] for place in range(number)]
        rows = Counter(drawn).items() if number > HORDE else [(one, 1) for one in drawn]
        fight = Fight(
            FightState(light=self.state.light, cramped=self.state.cramped), [], Roller.seeded(0)
        )
        for one in (one.copy() for one in self.combatants if one.footing.side is Side.PARTY):
            was = one.footing
            one.footing = Footing(id=one.id, side=Side.PARTY, weapon=was.weapon, left=was.left)
            one.footing.mount, one.footing.spirit = was.mount, was.spirit
            turns.enter(fight, one)
        for pk, (one, count) in enumerate(rows, first_id):
            turns.enter(
                fight,
                Combatant(Footing(id=pk), one.name, one.sheet, count=count, species=one.species),
            )
        return replace(self, combatants=fight.order, state=fight.state)


@dataclass(frozen=True, slots=True, kw_only=True)
class Tally:
    trials: int = 0
    seconds: float = 0
    wins: int = 0
    undecided: int = 0
    deadly: int = 0
    """Those in which one of the party's side died, or was turned to stone."""
    ebbing: int = 0
    """Wins that left one of them alive, but bleeding or poisoned."""
    lengths: dict[int, int] = field(default_factory=dict)
    """How many lasted each number of Pulses."""
    deaths: dict[int, int] = field(default_factory=dict)
    falls: dict[int, int] = field(default_factory=dict)
    """By combatant. A death is a fall too."""

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            trials=self.trials + other.trials,
            seconds=self.seconds + other.seconds,
            wins=self.wins + other.wins,
            undecided=self.undecided + other.undecided,
            deadly=self.deadly + other.deadly,
            ebbing=self.ebbing + other.ebbing,
            lengths=dict(Counter(self.lengths) + Counter(other.lengths)),
            deaths=dict(Counter(self.deaths) + Counter(other.deaths)),
            falls=dict(Counter(self.falls) + Counter(other.falls)),
        )

    def margin(self, count: int) -> float:
        """How far the true chance may lie from that seen, 19 times in 20, by Wilson's interval."""
        z, n = 1.96, self.trials
        seen = count / n
        middle = (count + z * z / 2) / (n + z * z)
        return abs(middle - seen) + z * sqrt(n * seen * (1 - seen) + z * z / 4) / (n + z * z)

    def length_at(self, share: float) -> int:
        """The Pulses within which that share of the fights were over."""
        so_far = 0
        for pulses in sorted(self.lengths):
            so_far += self.lengths[pulses]
            if so_far >= share * self.trials:
                break
        return pulses


def fight_out(muster: Muster, *, trials: int, seconds: float, at_most: float, seed: int) -> Tally:
    """It starts no trial after `seconds`, and gives up on one that is going at `at_most`."""
    roller, began = Roller.seeded(seed).unrecorded(), monotonic()
    standing = [one.id for one in muster.party]
    lengths: Counter[int] = Counter()
    deaths: Counter[int] = Counter()
    falls: Counter[int] = Counter()
    done = wins = undecided = deadly = ebbing = 0
    while done < trials and monotonic() - began < seconds:
        fight = _trial(muster, roller, began + at_most)
        if fight is None:
            break
        sides, party = fight.sides_standing, [fight.by_id[pk] for pk in standing]
        dead = [one.id for one in party if one.collapse == DEAD.name or PETRIFIED in one.ailments]
        done, deadly = done + 1, deadly + bool(dead)
        wins += sides == {Side.PARTY}
        ebbing += sides == {Side.PARTY} and any(
            ill.loses for one in party if one.id not in dead for ill in one.wounds.conditions
        )
        undecided += Side.PARTY in sides and len(sides) > 1
        lengths[fight.state.pulse - muster.state.pulse + 1] += 1
        deaths.update(dead)
        falls.update(one.id for one in party if not one.fights)
    return Tally(
        trials=done,
        seconds=monotonic() - began,
        wins=wins,
        undecided=undecided,
        deadly=deadly,
        ebbing=ebbing,
        lengths=dict(lengths),
        deaths=dict(deaths),
        falls=dict(falls),
    )


def _trial(muster: Muster, roller: Roller, deadline: float) -> Fight | None:
    combatants = [one.copy() for one in muster.combatants]
    fight = Fight(muster.state, combatants, roller, now=muster.now, rules=muster.rules)
    if muster.frightens:
        _take_fright(fight)
    turns.settle(fight)
    state, (ours, theirs) = fight.state, _on_their_feet(fight)
    if not (ours and theirs):
        return fight
    # While these two stand it goes on, and nobody else need be looked at.
    one_of_ours, one_of_theirs = ours[-1], theirs[-1]
    large = sum(one.count for one in combatants) > HORDE
    last_pulse = state.pulse + LONGEST - 1
    while who := fight.current:
        _take_turn(fight, who)
        if not (one_of_ours.fights and one_of_theirs.fights):
            ours, theirs = _on_their_feet(fight)
            if not (ours and theirs):
                break
            one_of_ours, one_of_theirs = ours[-1], theirs[-1]
        if large and monotonic() > deadline:
            return None
        turns.next_turn(fight)
        if state.pulse > last_pulse:
            state.pulse = last_pulse
            break
    return fight


def _on_their_feet(fight: Fight) -> tuple[list[Combatant], list[Combatant]]:
    """Of the party's side, and of any other."""
    standing = [one for one in fight.order if one.fights]
    ours = [one for one in standing if one.footing.side is Side.PARTY]
    return ours, [one for one in standing if one.footing.side is not Side.PARTY]


def _take_fright(fight: Fight) -> None:
    party = [one for one in fight.order if one.footing.side is Side.PARTY and one.fights]
    cause = cause_of_fright(one.sheet for one in fight.order if one.footing.side is not Side.PARTY)
    for one in party if cause else ():
        if "WP" in one.sheet.figures and Harm.FEAR not in one.prowess.immunities:
            table = fight.rules.fright
            one.feel(check_fright(one.tested, cause, fight.roller, now=fight.now, table=table))


def _take_turn(fight: Fight, who: Combatant) -> None:
    """The tactics: get up, get a weapon back if there is no other, and otherwise attack."""
    if who.footing.grouped:
        turns.all_attack(fight, who)
        return
    if who.ailments or who.nerve.fright:
        prepare(fight, who)
    if not who.can_act:
        return
    if who.ailments and not who.footing.grapples and not who.footing.used:
        unarmed = not (who.weapon and who.weapon.in_hand)
        for condition in who.remedies:
            if unarmed if condition.without else not condition.changes:
                remedy(fight, who, condition.name)
                return
    if who.powers and PowerKind.SCHOOL in who.powers:
        attack_as_a_school(fight, fight.pack_of(who))
    attack_as_usual(fight, who)
