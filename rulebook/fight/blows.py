"""A blow, and what can befall whoever takes one: stun, a lost weapon, a fall."""

from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

from rulebook.conditions import DEAD, PRONE, STUNNED, UNCONSCIOUS, Condition
from rulebook.dice import modifier
from rulebook.fight.account import Aside
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.state import Leaving
from rulebook.games.hit_tables import Facing
from rulebook.powers import Harm, Test
from rulebook.text import mid_sentence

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
    facing: Facing = Facing.FRONT


def less_armour(fight: Fight, target: Combatant, blow: Blow, damage: int) -> int:
    armour = target.protection - blow.pierces
    if armour <= 0:
        return damage
    through = damage - armour if damage > armour else 0
    if fight.told:
        fight.roller.add_up("", damage, [modifier(-armour, "armour")], through)
    return through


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
        fight.afflict(who, _dropped(weapon.name))
        who.footing.disarmed = True
        fight.say(who, f" {verb} the {mid_sentence(weapon.name)}")


@lru_cache(maxsize=256)
def _dropped(weapon: str) -> Condition:
    what = mid_sentence(weapon)
    return Condition(name=f"No {what}", passing=True, without=weapon, remedy=f"Pick up the {what}")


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
    if who.footing.left is not Leaving.SPLIT:
        fight.say(who, " is dispersed" if who.sheet.swarm else " dies" if dead else " is down")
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
