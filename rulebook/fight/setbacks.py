"""What can befall a combatant: stun, a lost weapon, a fall, or leaving the fight."""

from functools import lru_cache

from rulebook.conditions import DEAD, PRONE, STUNNED, UNCONSCIOUS, Condition
from rulebook.fight.account import Aside
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.state import Leaving
from rulebook.harms import Harm
from rulebook.powers import Test
from rulebook.text import mid_sentence

KEEP_HOLD = Test(3, "MD")
MUST_PASS = Condition(name="Must pass", passing=True, idle=True, note="Loses its next turn")
FORMING = Condition(name="Forming", passing=True, out=True, note="Can neither harm nor be harmed")
LEAVES = {
    Leaving.FLED: "flees",
    Leaving.SURRENDERED: "surrenders",
    Leaving.SPLIT: "splits in two",
    Leaving.STANDING_BY: "stands by",
    Leaving.RIDDEN: "is ridden",
    Leaving.DISPERSED: "is dispersed",
    Leaving.GAVE_UP: "gives up the chase",
    None: "joins the fight",
}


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

    def is_over(ill: Condition) -> bool:
        return ill.name == STUNNED.name or ill.until_unconscious or (dead and bool(ill.loses))

    who.bear(who.wounds.without(is_over))
    fight.part(who)


def lose(who: Combatant, points: int, *, from_endurance: bool = False) -> int:
    """A loss that is no blow, so that armour and stun have no part in it. Returns the EN lost."""
    before = who.wounds.left("EN", who.sheet)
    who.bear(who.wounds.ebbed(points, who.sheet, from_endurance=from_endurance))
    return before - who.wounds.left("EN", who.sheet)


def leave(fight: Fight, who: Combatant, how: Leaving | None) -> None:
    """None brings it back."""
    who.footing.left = how
    who.reckon()
    fight.say(who, f" {LEAVES[how]}")
    if how:
        fight.part(who)
