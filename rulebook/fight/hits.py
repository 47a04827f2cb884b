"""A strike that hits: its damage, any grievous injury, and its powers' chances to work."""

from rulebook.attacks import Combat
from rulebook.conditions import DEAD
from rulebook.dice import Dice
from rulebook.dice.tree import Number
from rulebook.fight import triggers
from rulebook.fight.aim import Aim, Grade
from rulebook.fight.blows import Blow, Route
from rulebook.fight.damage import reel, take
from rulebook.fight.fight import Fight
from rulebook.fight.injuries import injure
from rulebook.fight.triggers import Contact, Hit
from rulebook.wounds import Taint

BITTEN = Taint("bites or claws", infection=20)


def deal_hit(fight: Fight, aim: Aim, grade: Grade = Grade.HIT) -> int:
    """It goes on with a sentence such as "Ada hits Bran". Returns the effective damage."""
    if aim.kept_out:
        fight.add(", but cannot get in yet")
        return 0
    attacker, target, powers = aim.attacker, aim.target, aim.strike.powers
    route = Route.THROUGH_ARMOUR if grade is Grade.HIT else Route.TO_ENDURANCE
    blow = Blow(0, aim.harms, route, aim.pierces, attacker)
    if aim.ticked:
        blow.facing = aim.facing
    hit = Hit(attacker, target, aim, blow, aim.damage)
    if powers and not _gets_through(fight, hit):
        triggers.when_it_hits.fire(fight, hit, powers)
        return 0
    if hit.dice:
        _wound(fight, hit, hit.dice, grade)
    elif aim.strike.weapon:
        fight.aside(". Type its damage")
    if powers:
        triggers.when_it_hits.fire(fight, hit, powers)
        if target.count == 1 and not target.sheet.swarm and target.collapse != DEAD.name:
            triggers.on_its_victim.fire(fight, hit, powers)
    if (attacker.powers or target.powers) and aim.combat is not Combat.RANGED:
        triggers.on_contact.fire(fight, Contact(attacker, target, hit), attacker.powers)
        triggers.on_contact.fire(fight, Contact(target, attacker, hit), target.powers)
    return hit.effective


def roll_damage(fight: Fight, dice: Dice) -> int:
    """It is at least 1. A flat figure needs no roll."""
    if isinstance(dice.tree, Number):
        return max(1, dice.tree.value)
    return fight.roller.total("Damage", dice, 1)


def _gets_through(fight: Fight, hit: Hit) -> bool:
    aim = hit.aim
    triggers.against_armour.fire(fight, hit, aim.strike.powers)
    if hit.stopped:
        fight.add(", but the armour holds")
        return False
    if not aim.damage and hit.target.proof_against(aim.harms):
        fight.add(", but does no harm")
        return False
    return True


def _wound(fight: Fight, hit: Hit, dice: Dice, grade: Grade) -> None:
    aim, blow, target = hit.aim, hit.blow, hit.target
    blow.damage = roll_damage(fight, dice)
    if hit.attacker.prowess.hindrance.pinned:
        blow.damage //= 2
    if aim.strike.powers:
        triggers.on_its_damage.fire(fight, hit, aim.strike.powers)
    hit.effective = take(fight, target, blow)
    if hit.effective and grade is Grade.GRIEVOUS and blow.route is Route.TO_ENDURANCE:
        hit.effective += injure(fight, aim)
    reel(fight, target, blow, hit.effective)
    if hit.effective and aim.strike.fouls:
        fight.taint(target, BITTEN)
