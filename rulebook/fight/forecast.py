"""How a fight is likely to go: it is fought many times over, by the same rules as in play."""

from dataclasses import replace
from time import monotonic

from rulebook.conditions import DEAD, KNOWN, Condition
from rulebook.dice import Roller
from rulebook.fight import turns
from rulebook.fight.combatant import Combatant
from rulebook.fight.deeds import prepare, remedy
from rulebook.fight.fight import Fight
from rulebook.fight.muster import Muster
from rulebook.fight.routines import attack_as_a_school, attack_as_usual
from rulebook.fight.state import Side
from rulebook.fight.tally import Tally
from rulebook.fright import cause_of_fright, check_fright
from rulebook.groups import HORDE
from rulebook.harms import Harm
from rulebook.powers import PowerKind

LONGEST = 60
"""Pulses, after which a fight is undecided."""
PETRIFIED = KNOWN["petrified"].name


def fight_out(muster: Muster, *, trials: int, seconds: float, at_most: float, seed: int) -> Tally:
    """It starts no trial after `seconds`, and gives up on one that is going at `at_most`."""
    roller, began, tally = Roller.seeded(seed).unrecorded(), monotonic(), Tally()
    while tally.trials < trials and monotonic() - began < seconds:
        fight = _trial(muster, roller, began + at_most)
        if fight is None:
            break
        tally += _how_it_went(fight, muster)
    return replace(tally, seconds=monotonic() - began)


def _how_it_went(fight: Fight, muster: Muster) -> Tally:
    sides, party = fight.sides_standing, [fight.by_id[one.id] for one in muster.party]
    won = sides == {Side.PARTY}
    dead = [one for one in party if one.collapse == DEAD.name or PETRIFIED in one.ailments]
    ailments = (ill for one in party if one not in dead for ill in one.wounds.conditions)
    return Tally(
        trials=1,
        wins=int(won),
        undecided=int(Side.PARTY in sides and not won),
        deadly=int(bool(dead)),
        ebbing=int(won and any(ill.loses for ill in ailments)),
        lengths={fight.state.pulse - muster.state.pulse + 1: 1},
        deaths={one.id: 1 for one in dead},
        falls={one.id: 1 for one in party if not one.fights},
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
    cause = cause_of_fright(one.sheet for one in fight.order if one.footing.side is not Side.PARTY)
    if not cause:
        return
    party, _ = _on_their_feet(fight)
    for one in party:
        if "WP" in one.sheet.figures and Harm.FEAR not in one.prowess.immunities:
            table = fight.rules.fright
            one.feel(check_fright(one.tested, cause, fight.roller, now=fight.now, table=table))


def _take_turn(fight: Fight, who: Combatant) -> None:
    """It attacks, unless something that ails it is worth the turn."""
    if who.footing.grouped:
        turns.all_attack(fight, who)
        return
    if who.ailments or who.nerve.fright:
        prepare(fight, who)
    if not who.can_act:
        return
    if who.ailments and not who.footing.grapples and not who.footing.used:
        if condition := _worth_a_turn(who):
            remedy(fight, who, condition.name)
            return
    if who.powers and PowerKind.SCHOOL in who.powers:
        attack_as_a_school(fight, fight.pack_of(who))
    attack_as_usual(fight, who)


def _worth_a_turn(who: Combatant) -> Condition | None:
    """It gets up, and picks a weapon up if it has no other, but leaves a missile lodged."""
    armed = who.weapon and who.weapon.in_hand
    return next((one for one in who.remedies if not (armed if one.without else one.changes)), None)
