"""What a combatant does if nobody says otherwise, on the screen and in the forecast alike."""

from rulebook.attacks import Combat
from rulebook.fight.body_plans import Tactic
from rulebook.fight.choices import Choice
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.reach import can_reach
from rulebook.fight.state import Hold, Side
from rulebook.fight.tactics import why_not_now
from rulebook.powers import PowerKind

HAND_TO_HAND_FIRST = (Combat.MELEE, Combat.CLOSE, Combat.RANGED)
CLOSE_FIRST = (Combat.CLOSE, Combat.MELEE, Combat.RANGED)
RANGE_FIRST = (Combat.RANGED, Combat.MELEE, Combat.CLOSE)
AT_RANGE_ONLY = (Combat.RANGED,)


def usual_target(fight: Fight, who: Combatant) -> Combatant | None:
    """The last one, while it stands. Otherwise the party gangs up, and the rest spread out."""
    footing = who.footing
    last = fight.by_id.get(footing.target or 0)
    stays = last is not None and last.fights and last.footing.side is not footing.side
    hunts_fire = who.powers and PowerKind.HUNTS_FIRE in who.powers
    if last and stays and footing.hold:
        return last
    if who.prowess.hindrance.coiled:
        if snake := next((one for one in fight.foes_of(who) if one.id in who.holders), None):
            return snake
    if last and stays and not hunts_fire and (not footing.grapples or last.id in footing.grapples):
        return last
    return _fresh_target(fight, who, last if stays else None)


def _fresh_target(fight: Fight, who: Combatant, last: Combatant | None) -> Combatant | None:
    footing, foes = who.footing, fight.foes_of(who)
    if footing.grapples:
        foes = [one for one in foes if one.id in footing.grapples] or foes
    if PowerKind.HUNTS_FIRE in who.powers:
        foes = [one for one in foes if one.holds_fire] or foes
    if last in foes:
        return last
    if len(foes) < 2:
        return foes[0] if foes else None
    beset = dict.fromkeys(fight.by_id, 0)
    for one in fight.order:
        if one.fights and one.footing.target in beset:
            beset[one.footing.target] += 1
    gangs_up, bodiless = footing.side is Side.PARTY, PowerKind.BODILESS

    def unlikeliness(foe: Combatant) -> tuple[bool, int, int]:
        beyond = foe.footing.hidden or bodiless in foe.powers
        if gangs_up:
            return beyond, -beset[foe.id], 0
        return beyond, beset[foe.id], (foe.id - who.id) % len(foes)

    return min(foes, key=unlikeliness)


def usual_choice(
    fight: Fight, who: Combatant, target: Combatant | None
) -> tuple[Choice, Combat] | None:
    """Its most telling routine in the kind of combat that it is in, or would pick."""
    if who.footing.hold or fight.rules.prefers_tactics:
        if tactic := _usual_tactic(fight, who, target):
            return tactic, Combat.MELEE
    combats, ready = _preference(who, target)
    for combat in combats:
        for choice in who.prowess.usual(combat, ready):
            if _is_open(who, choice):
                return choice, combat if combat in choice.use else choice.use[0]
    return None


def _preference(who: Combatant, target: Combatant | None) -> tuple[tuple[Combat, ...], str]:
    """The kinds of combat, best first, and the weapon that it would have ready."""
    footing, weapon = who.footing, who.weapon
    ready = weapon.name if weapon else ""
    apart = target and target.footing.height != footing.height
    if target and apart and not can_reach(who, target, Combat.MELEE):
        missiles = (one for one in who.prowess.strikes.values() if Combat.RANGED in one.attack.use)
        return RANGE_FIRST, next((one.name for one in missiles if one.weapon), ready)
    if footing.grapples or (who.powers and PowerKind.GRAPPLER in who.powers):
        within_grasp = not target or can_reach(who, target, Combat.CLOSE)
        return CLOSE_FIRST if within_grasp else HAND_TO_HAND_FIRST, ready
    shoots = weapon and weapon.attack.use == AT_RANGE_ONLY
    return RANGE_FIRST if shoots else HAND_TO_HAND_FIRST, ready


def _usual_tactic(fight: Fight, who: Combatant, target: Combatant | None) -> Choice | None:
    """It mauls one whom it has pinned, whatever the house prefers."""
    mauls = who.footing.hold is Hold.PIN and (target is None or who.id in target.holders)
    if not (mauls or fight.rules.prefers_tactics):
        return None
    fitting = (one for one in who.prowess.tactics if (one.tactic is Tactic.MAUL) == mauls)
    return next((one for one in fitting if not why_not_now(fight, who, one.tactic)), None)


def _routine_begun(who: Combatant) -> str:
    """Its last strike in this Pulse, if that belongs to one."""
    made = [name for name in who.footing.used if name in who.prowess.strikes]
    routines = (one for one in who.prowess.choices.values() if one.whole)
    return made[-1] if made and any(made[-1] in one.names for one in routines) else ""


def _is_open(who: Combatant, choice: Choice) -> bool:
    """It goes on with a routine that it has begun, and waits for the hit that another needs."""
    footing, last = who.footing, choice.strikes[-1]
    if footing.used and (begun := _routine_begun(who)):
        return begun in choice.names
    if last.attack.follows and last.attack.follows != footing.hit_with:
        return False
    return not last.powers or who.count >= last.school or len(who.prowess.strikes) == 1
