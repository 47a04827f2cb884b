"""One strike, from the roll to its outcome: hits, misses, fumbles and parries."""

from dataclasses import replace

from rulebook.attacks import Combat
from rulebook.clock import DAY, PULSE
from rulebook.conditions import Condition
from rulebook.dice import D10, Modifier
from rulebook.fight.aim import PLAIN, Aim, aim
from rulebook.fight.blows import KEEP_HOLD, MUST_PASS, disarm, fall, lose
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.hits import hit
from rulebook.fight.prowess import PIN
from rulebook.powers import PowerKind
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
    if taken.base is None:
        fight.say(attacker, f" turns its {mid_sentence(strike.name)} on ", target)
        hit(fight, taken)
        return True
    if PowerKind.BODILESS in target.powers:
        fight.say(attacker, "’s blow passes through ", target)
        return False
    roll = fight.roller.check(strike.title, chance=taken.chance).total
    fight.roller.add_up("Chance", taken.base, taken.modifiers, taken.chance)
    hits = roll <= taken.chance and roll < taken.fumbles_from
    if not hits:
        fight.say(attacker, " misses ", target)
        if roll >= taken.fumbles_from and attacker.count == 1:
            _fumble(fight, attacker, strike, roll)
        if target.evading and may_parry and roll >= taken.chance + WILD_BY:
            _parry(fight, taken)
    elif strike is PIN:
        fight.afflict(target, replace(PINNED, held_by=attacker.id))
        fight.say(attacker, " pins ", target)
    else:
        fight.say(attacker, " hits ", target)
        to_endurance = roll <= 20 and roll <= taken.endurance_limit
        grievous = to_endurance and roll <= taken.grievous_limit
        effective = hit(fight, taken, to_endurance=to_endurance, grievous=grievous)
        if effective and taken.combat is Combat.RANGED:
            _lodge(fight, target, strike)
    if taken.combat is Combat.RANGED and strike.in_hand and Combat.MELEE in strike.attack.use:
        disarm(fight, attacker, strike.name, "has thrown")
    return hits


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
        riposte = aim(fight, evader, attacker, weapon, PLAIN[Combat.MELEE])
        make_strike(fight, riposte, may_parry=False)


def _lodge(fight: Fight, target: Combatant, strike: Strike) -> None:
    if strike.attack.weapon_class == "A" and target.count == 1 and target.fights:
        fight.afflict(target, POLE_LODGED if strike.weapon and strike.weapon.pole else LODGED)
        fight.say("It lodges")
