"""One strike, from the roll to its outcome: hits, misses, fumbles and parries."""

from dataclasses import replace

from rulebook.attacks import Combat
from rulebook.clock import PULSE
from rulebook.conditions import Condition
from rulebook.dice import D10, Modifier
from rulebook.fight import triggers
from rulebook.fight.aim import Aim, Grade
from rulebook.fight.choices import PIN
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.hits import deal_hit
from rulebook.fight.setbacks import KEEP_HOLD, MUST_PASS, disarm, fall, lose
from rulebook.fight.situation import PLAIN
from rulebook.fight.state import Hold
from rulebook.fight.strike_chance import take_aim
from rulebook.harms import Harm
from rulebook.mounts.keeping import is_used, used_for_today
from rulebook.mounts.quirks import Fires
from rulebook.powers import PowerKind
from rulebook.strikes import Strike
from rulebook.text import mid_sentence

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


def make_strike(fight: Fight, aim: Aim, *, may_parry: bool = True) -> bool:
    """Returns whether it hit."""
    attacker, target, strike = aim.attacker, aim.target, aim.strike
    if strike.powers:
        triggers.as_it_strikes.fire(fight, aim, strike.powers)
    if target.powers and aim.base is not None and PowerKind.BODILESS in target.powers:
        fight.say(attacker, "’s blow passes through ", target)
        return False
    grade = Grade.HIT if aim.base is None else aim.throw(fight)
    if grade is Grade.MISS:
        fight.say(attacker, " misses ", target)
        if aim.roll >= aim.fumbles_from and attacker.count == 1:
            _fumble(fight, attacker, strike, aim.roll)
        if target.evading and may_parry and aim.roll >= aim.chance + WILD_BY:
            _parry(fight, aim)
    elif not (target.footing.mount and _mount_takes_it(fight, aim)):
        aim.landed = True
        _connect(fight, aim, grade)
    if strike.in_hand and aim.combat is Combat.RANGED and Combat.MELEE in strike.attack.use:
        disarm(fight, attacker, strike.name, "has thrown")
    return aim.landed


def _connect(fight: Fight, aim: Aim, grade: Grade) -> None:
    attacker, target, strike = aim.attacker, aim.target, aim.strike
    if strike is PIN:
        fight.hold(attacker, target, Hold.WRESTLING, PINNED)
        fight.say(attacker, " pins ", target)
    elif "hook" in aim.ticked and target.footing.mount:
        fight.say(attacker, " hooks ", target)
    else:
        if fight.told:
            turns = f" turns its {mid_sentence(strike.name)} on "
            fight.say(attacker, " hits " if Harm.WEAPONS in aim.harms else turns, target)
        aim.effective = deal_hit(fight, aim, grade)
        if aim.effective and aim.combat is Combat.RANGED:
            _lodge(fight, target, strike)


def _mount_takes_it(fight: Fight, aim: Aim) -> bool:
    """A protective mount's one hit a day, which then comes to nothing."""
    mount = fight.by_id[aim.target.footing.mount or 0]
    quirk = mount.sheet.steed and mount.sheet.steed.that(Fires.SHIELDS)
    if not quirk or aim.kept_out or is_used(quirk, mount.wounds, now=fight.now):
        return False
    fight.afflict(mount, used_for_today(quirk, fight.now))
    fight.say(mount, " takes the blow that was meant for ", aim.target)
    return True


def _fumble(fight: Fight, who: Combatant, strike: Strike, roll: int) -> None:
    rules = fight.rules
    if rules.gentle_fumbles:
        if roll == 100:
            fight.afflict(who, OFF_BALANCE.lasting(2 * PULSE, now=fight.now))
            fight.add(" and stumbles")
        return
    can_fumble = strike.in_hand or rules.natural_fumbles
    if not can_fumble or fight.passes(who, KEEP_HOLD, "against a fumble"):
        return
    if not strike.in_hand:
        fight.afflict(who, fight.through_next_turn(who, MUST_PASS))
        fight.add(" and fumbles, losing the next Pulse")
    elif roll == 100:
        disarm(fight, who, strike.name)
    else:
        fight.afflict(who, Condition(name=f"{strike.name} broken", without=strike.name))
        fight.say(who, f" breaks the {mid_sentence(strike.name)}")


def _parry(fight: Fight, aim: Aim) -> None:
    attacker, evader = aim.attacker, aim.target
    rank, weapon = evader.guard_rank, evader.weapon
    if aim.combat is not Combat.MELEE or rank is None or weapon is None or not evader.can_act:
        return
    ranks = Modifier(rank, "Rank"), Modifier(-(aim.strike.rank or 0), "attacker’s Rank")
    total = fight.roller.roll("Parry", D10, *ranks).total
    fight.say(evader, " parries")
    if total <= 3:
        fight.add(", and must pass next Pulse")
        # Having evaded in this Pulse or the last, it loses the turn that is to come.
        fight.afflict(evader, fight.through_next_turn(evader, MUST_PASS))
        return
    fight.aside(f", and {attacker} loses 1 Endurance")
    lose(attacker, 1, from_endurance=True)
    if attacker.collapse:
        fall(fight, attacker)
    elif aim.strike.in_hand:
        disarm(fight, attacker, aim.strike.name)
    if total >= 8 and attacker.fights:
        riposte = take_aim(fight, evader, attacker, weapon, PLAIN[Combat.MELEE])
        make_strike(fight, riposte, may_parry=False)


def _lodge(fight: Fight, target: Combatant, strike: Strike) -> None:
    can_be_hampered = target.count == 1 and target.fights and not target.sheet.own
    if strike.attack.weapon_class == "A" and can_be_hampered:
        fight.afflict(target, POLE_LODGED if strike.weapon and strike.weapon.pole else LODGED)
        fight.say("It lodges")
