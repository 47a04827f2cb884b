"""Rider and mount in a fight, where they are one combatant."""

from rulebook.attacks import Attack, Combat
from rulebook.conditions import PRONE, Condition
from rulebook.dice import D6
from rulebook.errors import RuleError
from rulebook.fight.aim import Aim
from rulebook.fight.blows import Blow
from rulebook.fight.combatant import Combatant
from rulebook.fight.damage import land
from rulebook.fight.fight import Fight
from rulebook.fight.intent import usual_target
from rulebook.fight.reach import is_level
from rulebook.fight.setbacks import knock_down
from rulebook.fight.situation import PLAIN
from rulebook.fight.state import PASSED, Leaving, Side
from rulebook.fight.strike_chance import take_aim
from rulebook.fight.strike_check import make_strike
from rulebook.games.game import Game
from rulebook.games.woin import pool_of
from rulebook.harms import Harm
from rulebook.mounts.keeping import persuades
from rulebook.mounts.quirks import Fires, Quirk, Refusal
from rulebook.mounts.steed import Steed
from rulebook.strikes import Strike
from rulebook.text import with_article

MOUNTS_DICE = 5
AT_HAND = (None, Leaving.STANDING_BY, Leaving.RIDDEN)
BOLTING = Condition(name="Carried off", passing=True, idle=True, note="The mount has bolted")
AFRAID = Condition(name="Afraid", passing=True, strike=-10, note="Of a rearing mount")


def seat(fight: Fight, rider: Combatant, mount: Combatant) -> None:
    rider.footing.mount, mount.footing.left = mount.id, Leaving.RIDDEN
    mount.reckon()
    _take_spirit(fight, rider)


def mount_up(fight: Fight, rider: Combatant, mount: Combatant, *, overruled: bool = False) -> None:
    """It takes the rider's action (ours), unless the mount kneels for it."""
    steed = mount.sheet.steed
    if mount not in mounts_for(fight, rider) or rider.footing.mount or rider.footing.left:
        raise RuleError(f"{rider} cannot mount {mount}.")
    if (rider.holders or rider.collapse) and not overruled:
        raise RuleError(f"{rider} is in no state to mount. Tick Overrule to allow it.")
    if rider.sheet.size.rank > (steed.size if steed else mount.sheet.size).rank and not overruled:
        size = with_article(rider.sheet.size.label.lower())
        raise RuleError(f"{mount} is too small for {size} rider. Tick Overrule to allow it.")
    fight.part(rider)
    fight.part(mount)
    leave_the_saddle(fight, mount)
    fight.relieve(rider, PRONE.name)
    seat(fight, rider, mount)
    if not (steed and steed.that(Fires.KNEELS) and not steed.is_shy(fight.now)):
        rider.footing.used += (PASSED,)
    fight.say(rider, " mounts ", mount)


def mounts_for(fight: Fight, rider: Combatant) -> list[Combatant]:
    """Those of its side that could take it."""
    if rider.sheet.kind.mount or rider.sheet.swarm:
        return []
    return [
        one
        for one in fight.order
        if one.sheet.kind.mount or one.sheet.hit_table
        if one is not rider and one.footing.side is rider.footing.side and not one.collapse
        if len(fight.riders_of(one)) < one.count and one.footing.left in AT_HAND
    ]


def dismount(fight: Fight, rider: Combatant) -> None:
    if mount := leave_the_saddle(fight, rider):
        rider.footing.used += (PASSED,)
        fight.say(rider, " gets down from ", mount)


def unseat(fight: Fight, rider: Combatant) -> None:
    """They fall prone, for D6 of blunt damage."""
    if leave_the_saddle(fight, rider):
        fight.say(rider, " is unseated, and hits the ground")
        land(fight, rider, Blow(fight.roller.roll("Fall", D6).total))
        knock_down(fight, rider)


def keep_seat(fight: Fight, rider: Combatant) -> None:
    """One who is knocked down or out falls off, as does one whose mount falls."""
    mount = fight.by_id.get(rider.footing.mount or 0)
    if mount is None or mount.footing.left is not Leaving.RIDDEN:
        leave_the_saddle(fight, rider)
    elif rider.prone or rider.collapse or mount.collapse:
        unseat(fight, rider)
    elif mount.count == 1:
        mount.footing.height = rider.footing.height


def settle(fight: Fight, who: Combatant) -> None:
    if who.footing.left is Leaving.RIDDEN and not fight.riders_of(who):
        who.footing.left = Leaving.STANDING_BY
    if who.footing.mount:
        keep_seat(fight, who)


def answer(fight: Fight, aim: Aim) -> None:
    """What comes of a strike at a rider or at a mount."""
    near = aim.combat is not Combat.RANGED and aim.attacker.fights
    if aim.target.footing.mount:
        _answer_for_the_rider(fight, aim, near=near)
    else:
        _answer_for_the_mount(fight, aim, near=near)


def _answer_for_the_rider(fight: Fight, aim: Aim, *, near: bool) -> None:
    rider = aim.target
    if aim.landed and "hook" in aim.ticked:
        unseat(fight, rider)
    keep_seat(fight, rider)
    if near and _quirk(fight, rider, Fires.BOLTS):
        if fight.roller.roll("Skittish, on 1", D6, against=1).passed:
            fight.afflict(rider, fight.through_next_turn(rider, BOLTING))
            fight.say(rider, "’s mount bolts")


def _answer_for_the_mount(fight: Fight, aim: Aim, *, near: bool) -> None:
    """Its rider has a free attack. One that has no rider may kick."""
    attacker, mount = aim.attacker, aim.target
    if rider := next(iter(fight.riders_of(mount)), None):
        weapon = rider.weapon or rider.prowess.first_strike
        if near and rider.can_act and weapon and Combat.MELEE in weapon.attack.use:
            fight.say(rider, " has a free attack")
            make_strike(fight, take_aim(fight, rider, attacker, weapon, PLAIN[Combat.MELEE]))
        keep_seat(fight, rider)
    steed, unridden = mount.sheet.steed, mount.footing.left is Leaving.STANDING_BY
    if steed and steed.that(Fires.KICKS) and near and unridden and not mount.collapse:
        _lash_out(fight, mount, steed, attacker)


def as_its_riders_turn_begins(fight: Fight, rider: Combatant) -> None:
    steed, foe = fight.steed_of(rider), usual_target(fight, rider)
    if steed and foe and steed.that(Fires.ATTACKS) and is_level(rider, foe, Combat.MELEE):
        _lash_out(fight, fight.by_id[rider.footing.mount or 0], steed, foe)


def balks(fight: Fight, rider: Combatant, target: Combatant) -> bool:
    """Whether its mount will not go near a foe who holds fire."""
    quirk = _quirk(fight, rider, Fires.SHIES)
    if not (quirk and quirk.trick and target.holds_fire):
        return False
    if persuades(rider.sheet, quirk.trick.charisma, fight.roller, fight.rules):
        return False
    fight.say(rider, "’s mount will not go near the fire")
    return True


def rear_up(fight: Fight, rider: Combatant) -> None:
    """One roll serves against every foe's Mental Defence, or else its Willpower (ours)."""
    if not _quirk(fight, rider, Fires.REARS):
        raise RuleError(f"{rider} has no mount that rears.")
    if not rider.can_act:
        raise RuleError(f"{rider} cannot act.")
    rider.footing.used += (PASSED,)
    total = fight.roller.roll("Rearing", pool_of(MOUNTS_DICE)).total
    fight.say(rider, "’s mount rears")
    for foe in fight.foes_of(rider):
        if total >= mental_defence(fight, foe) and Harm.FEAR not in foe.prowess.immunities:
            fight.afflict(foe, AFRAID)
            fight.say(foe, " is afraid")


def mental_defence(fight: Fight, who: Combatant) -> int:
    steed, woin = fight.steed_of(who), who.sheet.woin
    own = woin.mental_defence if woin else who.figure("WP")
    return own + (steed.adds("rider_mental_defence") if steed else 0)


def spoils_an_ambush(fight: Fight, side: Side) -> Combatant | None:
    """A loud mount of any side but the one that would be surprised."""
    for one in fight.order:
        loud = one.sheet.steed and one.sheet.steed.that_forbids(Refusal.AMBUSHES)
        if loud and one.footing.side is not side and not one.collapse:
            return one
    return None


def _quirk(fight: Fight, rider: Combatant, fires: Fires) -> Quirk | None:
    steed = fight.steed_of(rider)
    return steed.that(fires) if steed else None


def _take_spirit(fight: Fight, rider: Combatant) -> None:
    """Its new place in the order comes with the next Pulse."""
    steed = fight.steed_of(rider)
    dice = steed.adds("initiative_dice") if steed else 0
    if dice and rider.sheet.woin:
        rider.footing.spirit = fight.roller.roll("Spirited", pool_of(dice)).total
    else:
        rider.footing.spirit = dice if rider.sheet.own else dice * fight.rules.initiative_a_die


def leave_the_saddle(fight: Fight, rider: Combatant) -> Combatant | None:
    footing, mount = rider.footing, fight.by_id.get(rider.footing.mount or 0)
    if footing.mount:
        footing.mount, footing.spirit, footing.height = None, 0, min(0, footing.height)
    if mount and mount.footing.left is Leaving.RIDDEN and not fight.riders_of(mount):
        mount.footing.left, mount.footing.height = Leaving.STANDING_BY, footing.height
        mount.reckon()
    return mount


def _lash_out(fight: Fight, mount: Combatant, steed: Steed, foe: Combatant) -> None:
    attack = Attack(name="kick", use=(Combat.MELEE,), chance=MOUNTS_DICE, damage=steed.blow)
    strike = Strike(attack, game=Game.WOIN)
    make_strike(fight, take_aim(fight, mount, foe, strike, PLAIN[Combat.MELEE]))
    fight.end_line()
