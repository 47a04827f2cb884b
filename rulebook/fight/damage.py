"""A blow lands: the target's game says what it loses, and then it reels."""

from dataclasses import replace

from rulebook.conditions import DEAD
from rulebook.fight import triggers
from rulebook.fight.blows import Blow, Route
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.games import rules_of
from rulebook.fight.setbacks import FORMING, fall, stun
from rulebook.fight.state import Hold
from rulebook.fight.triggers import Hurt
from rulebook.fright import shake_out
from rulebook.games.hit_locations import Spot, locate, marks_left
from rulebook.harms import Harm
from rulebook.powers import PowerKind
from rulebook.sheet import Pool


def land(fight: Fight, target: Combatant, blow: Blow) -> int:
    """The whole of a blow. It goes on with a sentence such as "Ada hits Bran"."""
    effective = take(fight, target, blow)
    reel(fight, target, blow, effective)
    return effective


def take(fight: Fight, target: Combatant, blow: Blow) -> int:
    """Returns the effective damage."""
    sheet = target.sheet
    if target.collapse and _is_past_harm(target):
        fight.add(", to no purpose")
        return 0
    if target.powers and _destroyed(fight, target, blow):
        return 0
    damage = _allowing_for_its_nature(fight, target, blow)
    if not damage:
        fight.add(", but does no harm")
        return 0
    spot = None
    if sheet.hit_table and Harm.WEAPONS in blow.harms and blow.route is not Route.EFFORT:
        spot = target.footing.struck = locate(sheet.hit_table, blow.facing, fight.roller)
        blow = replace(blow, pierces=blow.pierces - max(0, spot.armour - target.protection))
        fight.add(f" in the {spot}")
    pool, damage = rules_of(target).absorb(fight, target, blow, damage)
    if not damage:
        fight.add(", to no effect" if blow.route is Route.EFFORT else ", but the armour holds")
        return 0
    if pool not in sheet.pools:
        fight.aside(f" for {damage}, which is not tracked")
        return 0
    effective = _lose(fight, target, blow, pool, damage)
    if spot and target.count == 1 and effective:
        _mark(fight, target, spot, damage)
    return effective


def reel(fight: Fight, target: Combatant, blow: Blow, effective: int) -> None:
    """What follows from being hurt."""
    if not effective or blow.route is Route.EFFORT:
        return
    footing = target.footing
    footing.wounded = True
    if not fight.state.blood_drawn:
        fight.state.blood_drawn = True
        for one in list(fight.order):
            triggers.at_first_blood.fire(fight, one, one.powers)
    if target.powers:
        triggers.when_hurt.fire(fight, Hurt(target, blow.harms, effective), target.powers)
    if target.collapse:
        fall(fight, target)
    elif target.count == 1 and target.fights:
        if rules_of(target).stuns(fight, target, blow, effective):
            stun(fight, target)
        if target.nerve.fright and target.nerve.stuck:
            target.feel(shake_out(target.tested, fight.roller))
            fight.say("Shaken out of it, ", target, f" {target.nerve.news}")
        if footing.hold and _lets_go(fight, target, blow):
            fight.say(target, " backs off")
            fight.loosen_grip(target)


def _is_past_harm(who: Combatant) -> bool:
    """In another game there is nothing below 0."""
    wounds, sheet = who.wounds, who.sheet
    if sheet.own and not wounds.left("EN", sheet) and not who.prowess.weaknesses:
        return True
    return wounds.is_dead(sheet)


def _lose(fight: Fight, target: Combatant, blow: Blow, pool: Pool, damage: int) -> int:
    sheet, wounds = target.sheet, target.wounds
    effective = min(damage, wounds.left(pool, sheet))
    regeneration = target.powers.get(PowerKind.REGENERATION) if target.powers else None
    burnt = regeneration is not None and not blow.harms.isdisjoint(regeneration.harms)
    target.bear(wounds.losing(pool, effective, burnt=burnt))
    if fight.told:
        fight.aside(f" for {effective} {sheet.pool_names[pool]}")
    if burnt and target.collapse == DEAD.name:
        fight.afflict(target, DEAD)
        fight.say(target, " will not rise again")
    return effective


def _lets_go(fight: Fight, holder: Combatant, blow: Blow) -> bool:
    """A wrestler's pin ends with an outsider's blow, and an animal's hold when it is badly hurt."""
    footing = holder.footing
    if footing.hold is Hold.WRESTLING:
        return blow.by is None or blow.by.id not in footing.grapples
    lost = holder.wounds.total_lost - footing.lost_before_hold
    full = sum(holder.sheet.pools.values())
    return footing.hold in {Hold.PIN, Hold.COILS} and 100 * lost >= fight.rules.backs_off_at * full


def _destroyed(fight: Fight, target: Combatant, blow: Blow) -> bool:
    """By a weakness that has no amount."""
    if blow.route is Route.EFFORT:
        return False
    for weakness in target.prowess.weaknesses:
        if not weakness.amount and blow.harms.intersection(weakness.harms):
            fight.afflict(target, DEAD)
            fall(fight, target)
            return True
    return False


def _allowing_for_its_nature(fight: Fight, target: Combatant, blow: Blow) -> int:
    """The damage, after immunities, weaknesses and a mount that shields from fire."""
    damage = blow.damage
    if target.powers and blow.route is not Route.EFFORT:
        if target.proof_against(blow.harms) or FORMING.name in target.ailments:
            return 0
        for weakness in target.prowess.weaknesses:
            if weakness.amount and blow.harms.intersection(weakness.harms):
                damage += fight.roller.points(f"For {weakness.harms[0]}", weakness.amount)
    if target.footing.mount and Harm.FIRE in blow.harms and (steed := fight.steed_of(target)):
        return max(0, damage - steed.adds("fire_soak"))
    return damage


def _mark(fight: Fight, target: Combatant, spot: Spot, damage: int) -> None:
    wound, *maimings = marks_left(spot, damage, target.sheet.pools.get("EN", 0), fight.roller)
    fight.afflict(target, wound)
    for maiming in maimings:
        fight.afflict(target, maiming)
        fight.say(maiming.name)
