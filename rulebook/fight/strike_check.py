"""One strike, from the roll to its outcome: hits, misses, fumbles and parries."""

from dataclasses import replace

from rulebook.attacks import Combat
from rulebook.clock import DAY, PULSE
from rulebook.conditions import Condition
from rulebook.dice import D10, Modifier
from rulebook.fight.aim import Aim, Grade
from rulebook.fight.choices import PIN
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.hits import hit
from rulebook.fight.setbacks import KEEP_HOLD, MUST_PASS, disarm, fall, lose
from rulebook.fight.situation import PLAIN
from rulebook.fight.state import Hold
from rulebook.fight.strike_chance import take_aim
from rulebook.mounts.keeping import is_used, try_trick
from rulebook.mounts.quirks import Fires
from rulebook.powers import Harm, PowerKind
from rulebook.strikes import Strike
from rulebook.text import mid_sentence, sentence

WILD_BY = 30
PINNED = Condition(
    name="Pinned",
    passing=True,
    idle=True,
    helpless=True,
    note="Until an outsider wounds the holder",
)
OFF_BALANCE = Condition(name="Off balance", passing=True, initiative=-10)
LODGED = Condition(name="Missile lodged", stacks=True, changes={"AG": -3}, remedy="Pull it out")
POLE_LODGED = replace(LODGED, name="Shaft lodged", changes={"AG": -5})


def make_strike(fight: Fight, taken: Aim, *, may_parry: bool = True) -> bool:
    """Returns whether it hit."""
    attacker, target, strike = taken.attacker, taken.target, taken.strike
    if strike.powers:
        _use_up(fight, attacker, strike)
    if target.powers and taken.base is not None and PowerKind.BODILESS in target.powers:
        fight.say(attacker, "’s blow passes through ", target)
        return False
    grade = Grade.HIT if taken.base is None else taken.throw(fight)
    if grade is Grade.MISS:
        fight.say(attacker, " misses ", target)
        if taken.roll >= taken.fumbles_from and attacker.count == 1:
            _fumble(fight, attacker, strike, taken.roll)
        if target.evading and may_parry and taken.roll >= taken.chance + WILD_BY:
            _parry(fight, taken)
    elif not (target.footing.mount and _mount_takes_it(fight, taken)):
        taken.landed = True
        _connect(fight, taken, grade)
    if strike.in_hand and taken.combat is Combat.RANGED and Combat.MELEE in strike.attack.use:
        disarm(fight, attacker, strike.name, "has thrown")
    return taken.landed


def _connect(fight: Fight, taken: Aim, grade: Grade) -> None:
    attacker, target, strike = taken.attacker, taken.target, taken.strike
    if strike is PIN:
        fight.hold(attacker, target, Hold.WRESTLING, PINNED)
        fight.say(attacker, " pins ", target)
    elif "hook" in taken.ticked and target.footing.mount:
        fight.say(attacker, " hooks ", target)
    else:
        if fight.told:
            turns = f" turns its {mid_sentence(strike.name)} on "
            fight.say(attacker, " hits " if Harm.WEAPONS in taken.harms else turns, target)
        taken.effective = hit(fight, taken, grade)
        if taken.effective and taken.combat is Combat.RANGED:
            _lodge(fight, target, strike)


def _mount_takes_it(fight: Fight, taken: Aim) -> bool:
    """A protective mount's one hit a day, which then comes to nothing."""
    steed, mount = fight.steed_of(taken.target), fight.by_id[taken.target.footing.mount or 0]
    quirk = steed and steed.that(Fires.SHIELDS)
    if not (steed and quirk) or taken.kept_out or is_used(quirk, mount.wounds, now=fight.now):
        return False
    mount.bear(
        try_trick(quirk, steed, mount.wounds, None, fight.roller, fight.rules, now=fight.now)[1]
    )
    fight.say(mount, " takes the blow that was meant for ", taken.target)
    return True


def _use_up(fight: Fight, who: Combatant, strike: Strike) -> None:
    """The day's uses are rolled at the first, and come back a day later."""
    power = strike.powers.get(PowerKind.BREATH) or strike.powers.get(PowerKind.LIMITED)
    again = strike.attack.spreads and strike.name in who.footing.used
    if not (power and power.amount) or again or who.count > 1:
        return
    label = f"{sentence(strike.name)}:"
    tally = next(
        (one for one in who.wounds.conditions if one.uses and one.name.startswith(label)), None
    )
    if tally is None:
        uses = fight.roller.points("Uses today", power.amount)
        tally = Condition(name=label, uses=uses).lasting(DAY, now=fight.now)
    left = (tally.uses or 0) - 1
    fight.relieve(who, tally.name)
    spent = "" if left else strike.name
    fight.afflict(who, replace(tally, name=f"{label} {left} left", uses=left, without=spent))


def _fumble(fight: Fight, who: Combatant, strike: Strike, roll: int) -> None:
    rules = fight.rules
    if rules.gentle_fumbles:
        if roll == 100:
            fight.afflict(who, OFF_BALANCE.lasting(2 * PULSE, now=fight.now))
            fight.add(" and stumbles")
    elif not (strike.in_hand or rules.natural_fumbles) or fight.passes(
        who, KEEP_HOLD, "against a fumble"
    ):
        return
    elif not strike.in_hand:
        fight.afflict(who, fight.through_next_turn(who, MUST_PASS))
        fight.add(" and fumbles, losing the next Pulse")
    elif roll == 100:
        disarm(fight, who, strike.name)
    else:
        fight.afflict(who, Condition(name=f"{strike.name} broken", without=strike.name))
        fight.say(who, f" breaks the {mid_sentence(strike.name)}")


def _parry(fight: Fight, taken: Aim) -> None:
    attacker, evader = taken.attacker, taken.target
    rank, weapon = evader.guard_rank, evader.weapon
    if taken.combat is not Combat.MELEE or rank is None or weapon is None or not evader.can_act:
        return
    ranks = Modifier(rank, "Rank"), Modifier(-(taken.strike.rank or 0), "attacker’s Rank")
    total = fight.roller.roll("Parry", D10, *ranks).total
    fight.say(evader, " parries")
    if total <= 3:
        fight.add(", and must pass next Pulse")
        # Having evaded in this Pulse or the last, it loses the turn that is to come.
        fight.afflict(evader, fight.through_next_turn(evader, MUST_PASS))
        return
    fight.aside(f", and {attacker} loses 1 Endurance")
    lose(fight, attacker, 1, from_endurance=True)
    if attacker.collapse:
        fall(fight, attacker)
    elif taken.strike.in_hand:
        disarm(fight, attacker, taken.strike.name)
    if total >= 8 and attacker.fights:
        riposte = take_aim(fight, evader, attacker, weapon, PLAIN[Combat.MELEE])
        make_strike(fight, riposte, may_parry=False)


def _lodge(fight: Fight, target: Combatant, strike: Strike) -> None:
    if (
        strike.attack.weapon_class == "A"
        and target.count == 1
        and target.fights
        and not target.sheet.own
    ):
        fight.afflict(target, POLE_LODGED if strike.weapon and strike.weapon.pole else LODGED)
        fight.say("It lodges")
