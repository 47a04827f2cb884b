"""Damage: where it goes, and what it does to whoever takes it."""

from dataclasses import dataclass
from enum import Enum

from rulebook.conditions import DEAD, PRONE, STUNNED, UNCONSCIOUS, Condition
from rulebook.fight import answers
from rulebook.fight.account import Aside
from rulebook.fight.aim import modifier
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fright import shake_out
from rulebook.powers import Harm, PowerKind, Test
from rulebook.species import FIGURE_NAMES
from rulebook.text import mid_sentence
from rulebook.wounds import Pool

KEEP_HOLD = Test(3, "MD")
MUST_PASS = Condition(name="Must pass", passing=True, idle=True, note="Loses its next turn")
FORMING = Condition(name="Forming", passing=True, out=True, note="Can neither harm nor be harmed")


class Route(Enum):
    THROUGH_ARMOUR = "through armour"
    PAST_ARMOUR = "past armour"
    TO_ENDURANCE = "to Endurance"
    EFFORT = "effort"
    """Fatigue that is spent. It is no wound."""


@dataclass(slots=True)
class Blow:
    damage: int
    harms: frozenset[Harm] = frozenset({Harm.WEAPONS})
    route: Route = Route.THROUGH_ARMOUR
    pierces: int = 0
    """Armour counts so much less."""
    by: Combatant | None = None


def land(fight: Fight, target: Combatant, blow: Blow) -> int:
    """The whole of a blow. It goes on with a sentence such as "Ada hits Bran"."""
    effective = take(fight, target, blow)
    reel(fight, target, blow, effective)
    return effective


def take(fight: Fight, target: Combatant, blow: Blow) -> int:
    """Returns the effective damage. One blow never spills from FT into EN."""
    damage, sheet, wounds = blow.damage, target.sheet, target.wounds
    if target.collapse and wounds.is_dead(sheet):
        fight.add(", to no purpose")
        return 0
    if target.powers and blow.route is not Route.EFFORT:
        if _destroyed(fight, target, blow):
            return 0
        if target.proof_against(blow.harms) or FORMING.name in target.ailments:
            fight.add(", but does no harm")
            return 0
        damage += _further_damage(fight, target, blow)
    if not damage:
        fight.add(", but does no harm")
        return 0
    if blow.route is Route.THROUGH_ARMOUR and target.protection > blow.pierces:
        armour = target.protection - blow.pierces
        before, damage = damage, max(0, damage - armour)
        fight.roller.add_up("", before, [modifier(-armour, "armour")], damage)
        if not damage:
            fight.add(", but the armour holds")
            return 0
    to_fatigue = blow.route is Route.EFFORT or (
        target.fatigue and blow.route is not Route.TO_ENDURANCE
    )
    pool: Pool = "FT" if to_fatigue else "EN"
    if pool not in sheet.figures:
        fight.aside(f" for {damage}, which is not tracked")
        return 0
    effective = min(damage, wounds.left(pool, sheet))
    burnt = wounds.burnt
    if (regeneration := target.powers.get(PowerKind.REGENERATION)) and blow.harms.intersection(
        regeneration.harms
    ):
        burnt = {**burnt, pool: burnt.get(pool, 0) + effective}
    target.bear(
        wounds.having_lost({**wounds.lost, pool: wounds.lost.get(pool, 0) + effective}, burnt)
    )
    fight.aside(f" for {effective} {FIGURE_NAMES[pool]}")
    if burnt is not wounds.burnt and target.collapse == DEAD.name:
        fight.afflict(target, DEAD)
        fight.say(target, " will not rise again")
    return effective


def reel(fight: Fight, target: Combatant, blow: Blow, effective: int) -> None:
    """What follows from being hurt."""
    if not effective or blow.route is Route.EFFORT:
        return
    footing = target.footing
    footing.wounded = True
    if not fight.state.blood_drawn:
        answers.to_first_blood(fight)
    if target.powers:
        answers.to_a_wound(fight, target, blow.harms, effective)
    if target.collapse:
        fall(fight, target)
    elif target.count == 1 and target.fights:
        if 3 * effective > target.sheet.figures.get("EN", 0):
            magical = Harm.SPELLS in blow.harms or Harm.WEAPONS not in blow.harms
            if fight.rules.magic_stuns or blow.route is Route.THROUGH_ARMOUR or not magical:
                stun(fight, target)
        if target.nerve.fright and target.nerve.stuck:
            target.feel(shake_out(target.tested, fight.roller))
            fight.say("Shaken out of it, ", target, f" {target.nerve.news}")
        if footing.grapples and (blow.by is None or blow.by.id not in footing.grapples):
            _lose_any_pin(fight, target)


def stun(fight: Fight, who: Combatant, condition: Condition = STUNNED) -> None:
    """One that ends by itself never takes the place of one that needs a recovery."""
    if Harm.STUN in who.prowess.immunities:
        return
    if who.stunned:
        if condition.until is None:
            fight.afflict(who, condition)
        return
    fight.afflict(who, condition)
    who.footing.stunned_in = fight.state.pulse
    fight.say(who, " is stunned")
    keep_hold(fight, who)
    fight.loosen_grip(who)


def keep_hold(fight: Fight, who: Combatant) -> None:
    weapon = who.weapon
    if weapon and weapon.in_hand and not who.footing.disarmed:
        if not fight.passes(who, KEEP_HOLD, "to keep hold"):
            disarm(fight, who)


def disarm(fight: Fight, who: Combatant, name: str = "", verb: str = "drops") -> None:
    """Of the weapon of that name, or else of the one that is ready."""
    weapon = who.prowess.strikes.get(name) if name else who.weapon
    if weapon and weapon.in_hand and who.count == 1:
        what = mid_sentence(weapon.name)
        dropped = Condition(
            name=f"No {what}", passing=True, without=weapon.name, remedy=f"Pick up the {what}"
        )
        fight.afflict(who, dropped)
        who.footing.disarmed = True
        fight.say(who, f" {verb} the {what}")


def knock_down(fight: Fight, who: Combatant) -> None:
    if who.count == 1 and who.fights and PRONE.name not in who.ailments:
        who.footing.height = min(0, who.footing.height)
        fight.afflict(who, PRONE)
        fight.say(who, " falls prone")


def fall(fight: Fight, who: Combatant) -> None:
    """It has just collapsed. In a horde, the next one steps up."""
    if who.count > 1:
        who.count, who.footing.fallen = who.count - 1, who.footing.fallen + 1
        standing = who.wounds.without_condition(DEAD.name).without_condition(UNCONSCIOUS.name)
        who.bear(standing.having_lost({}))
        fight.say(Aside(f"One of the {mid_sentence(who.sheet.kind.plural)} falls"))
        return
    dead = who.wounds.is_dead(who.sheet)
    if who.footing.left is None:
        fight.say(who, " dies" if dead else " is down")
    who.footing.height = min(0, who.footing.height)
    if who.ailments:
        who.bear(
            who.wounds.without(
                lambda one: (
                    one.name == STUNNED.name or one.until_unconscious or (dead and one.loses)
                )
            )
        )
    fight.part(who)


def lose(fight: Fight, who: Combatant, points: int, *, from_endurance: bool = False) -> int:
    """A loss that is no blow, so that armour and stun have no part in it. Returns the EN lost."""
    before = who.wounds.left("EN", who.sheet)
    who.bear(who.wounds.ebbed(points, who.sheet, from_endurance=from_endurance))
    return before - who.wounds.left("EN", who.sheet)


def _destroyed(fight: Fight, target: Combatant, blow: Blow) -> bool:
    for weakness in target.prowess.weaknesses:
        if not weakness.amount and blow.harms.intersection(weakness.harms):
            fight.afflict(target, DEAD)
            fall(fight, target)
            return True
    return False


def _further_damage(fight: Fight, target: Combatant, blow: Blow) -> int:
    further = 0
    for weakness in target.prowess.weaknesses:
        if weakness.amount and blow.harms.intersection(weakness.harms):
            further += fight.roller.points(f"For {weakness.harms[0]}", weakness.amount)
    return further


def _lose_any_pin(fight: Fight, holder: Combatant) -> None:
    """A pin lasts until an outsider wounds the holder."""
    for pk in holder.footing.grapples:
        pinned = fight.by_id[pk]
        if pinned.held_by == holder.id and pinned.helpless:
            fight.loosen_grip(holder)
