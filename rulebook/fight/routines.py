"""One press of Strike: a combatant's routine, a horde's, or a whole pack's."""

from collections.abc import Sequence
from itertools import cycle

from rulebook.attacks import Combat
from rulebook.errors import RuleError
from rulebook.fight import riding, tactics
from rulebook.fight.aim import Aim
from rulebook.fight.choices import Choice
from rulebook.fight.close import close_with
from rulebook.fight.combatant import Combatant
from rulebook.fight.deeds import may_stamp, stamp
from rulebook.fight.fight import Fight
from rulebook.fight.hordes import attack_as_a_horde
from rulebook.fight.intent import usual_choice, usual_target
from rulebook.fight.powers import hanging_on
from rulebook.fight.reach import WITHIN_REACH, has_had_its_strike, why_not
from rulebook.fight.situation import PLAIN, Situation
from rulebook.fight.state import PASSED
from rulebook.fight.strike_chance import take_aim
from rulebook.fight.strike_check import make_strike
from rulebook.strikes import Strike


def attack(
    fight: Fight,
    who: Combatant,
    choice: Choice,
    targets: Sequence[Combatant],
    situation: Situation,
    *,
    number: int | None = None,
) -> None:
    """Strikes go to each of `targets` in turn. `number` is how many of a horde attack.

    The caller has asked `why_not`.
    """
    footing = who.footing
    strikes = choice.after(footing.used) or choice.strikes
    if strikes[-1].weapon and situation.combat is not Combat.CLOSE:
        footing.weapon, footing.disarmed = strikes[-1].name, False
    if choice.tactic:
        _use_a_tactic(fight, who, choice, targets[0], situation)
        return
    if footing.hold in tactics.HOLDS and not set(targets) <= set(fight.held_by(who)):
        fight.loosen_grip(who)
    if who.count > 1:
        free = max(1, who.count - hanging_on(fight, who).total())
        attack_as_a_horde(fight, who, strikes, targets, situation, min(free, number or free))
    else:
        _in_turn(fight, who, strikes, targets, situation)


def attack_as_usual(fight: Fight, who: Combatant, target: Combatant | None = None) -> None:
    target = target or usual_target(fight, who)
    usual = usual_choice(fight, who, target)
    if target is None or usual is None or (who.footing.used and is_spent(who, usual[0])):
        return
    choice, combat = usual
    if takes_everyone(who, choice):
        if targets := all_within_reach(fight, who, choice, combat):
            attack(fight, who, choice, targets, PLAIN[combat])
    elif not why_not(fight, who, target, choice.strikes[-1], combat):
        attack(fight, who, choice, (target,), PLAIN[combat])


def all_within_reach(
    fight: Fight, who: Combatant, choice: Choice, combat: Combat
) -> list[Combatant]:
    strike = choice.strikes[-1]
    return [one for one in fight.foes_of(who) if not why_not(fight, who, one, strike, combat)]


def takes_everyone(who: Combatant, choice: Choice) -> bool:
    """Whether it goes for all its foes at once, unless the GM picks one."""
    return who.count > 1 or choice.strikes[-1].attack.spreads


def attack_as_a_school(fight: Fight, pack: Sequence[Combatant]) -> None:
    """As many as make up whole schools strike as those. The rest are left to act alone."""
    able = [one for one in pack if one.can_act and one.count == 1 and not one.footing.used]
    if not able:
        return
    prowess = able[0].prowess
    together = (one for one in prowess.choices.values() if one.whole and one.strikes[0].school)
    if (choice := next(together, None)) is None:
        return
    strike, combat = choice.strikes[0], choice.use[0]
    # Too few for a school still make one, if they have no other attack.
    schools = max(len(able) // strike.school, 1 if len(prowess.strikes) == 1 else 0)
    for first in range(0, schools * strike.school, strike.school):
        leader, *others = able[first : first + strike.school]
        target = usual_target(fight, leader)
        if target and not why_not(fight, leader, target, strike, combat):
            attack(fight, leader, choice, (target,), PLAIN[combat])
        for one in others:
            one.footing.used += (PASSED,)


def is_spent(who: Combatant, choice: Choice) -> bool:
    return PASSED in who.footing.used or not choice.after(who.footing.used)


def _in_turn(
    fight: Fight,
    who: Combatant,
    strikes: Sequence[Strike],
    targets: Sequence[Combatant],
    situation: Situation,
) -> None:
    """When a target falls, what is left of the routine goes to another."""
    footing, had_been_up, has_hit_once = who.footing, targets[0].fights, ""
    for strike, chosen in zip(strikes, cycle(targets)):
        target = chosen if chosen.fights or not had_been_up else usual_target(fight, who)
        if target is None or strike.name == has_hit_once:
            footing.used += (strike.name,)
            continue
        may_be_barred = target is not chosen or target.footing.struck_by
        if strike.attack.spreads:
            caught = fight.foes_of(who) if strike.attack.free else targets
            _sweep(fight, who, strike, caught, situation)
        elif may_be_barred and why_not(fight, who, target, strike, situation.combat):
            footing.used += (PASSED,)
            break
        elif (aim := _strike(fight, who, strike, target, situation)) and strike.attack.once:
            has_hit_once = strike.name if aim.landed else has_hit_once
        fight.end_line()
        if not who.can_act or PASSED in footing.used or (who.ailments and _has_lost(who, strike)):
            footing.used += (PASSED,)
            break


def _has_lost(who: Combatant, strike: Strike) -> bool:
    """A weapon may have been dropped or broken, and a day's uses may have run out."""
    return strike.name in who.prowess.hindrance.without


def _use_a_tactic(
    fight: Fight, who: Combatant, choice: Choice, target: Combatant, situation: Situation
) -> None:
    """Its strikes stop when the target falls. A rider who is brought down leaves the saddle."""
    was = target.fights, target.collapse

    def strike(one: Strike) -> Aim | None:
        fallen = (target.fights, target.collapse) != was
        if fallen or not who.can_act or has_had_its_strike(who, target):
            return None
        aim = _strike(fight, who, one, target, situation)
        fight.end_line()
        return aim

    tactics.use(fight, who, choice, target, strike)
    if target.footing.mount:
        riding.keep_seat(fight, target)
        fight.end_line()


def _strike(
    fight: Fight, who: Combatant, strike: Strike, target: Combatant, situation: Situation
) -> Aim | None:
    """None, if it never got to strike."""
    footing, attack, theirs = who.footing, strike.attack, target.footing
    if attack.follows and (footing.hit_with, footing.target) != (attack.follows, target.id):
        raise RuleError(f"{who} can {attack.name} only after hitting with its {attack.follows}.")
    aim = take_aim(fight, who, target, strike, situation)
    footing.aim_at(target.id)
    footing.used += (strike.name,)
    at_hand = aim.combat is Combat.MELEE and footing.height == theirs.height and not footing.mount
    if not (at_hand or aim.combat is Combat.RANGED or _comes_to_grips(fight, aim)):
        footing.used += (PASSED,)
        return None
    if make_strike(fight, aim) and not attack.follows:
        footing.hit_with = strike.name
    if theirs.mount or theirs.left:
        riding.answer(fight, aim)
    if theirs.swoops_in:
        theirs.struck_by += (who.id,)
    if target.sheet.swarm and aim.combat is not Combat.RANGED and may_stamp(who, target):
        stamp(fight, who, target)
    return aim


def _comes_to_grips(fight: Fight, aim: Aim) -> bool:
    who, target = aim.attacker, aim.target
    footing, level = who.footing, target.footing.height
    if footing.mount and riding.balks(fight, who, target):
        return False
    if footing.height != level:
        reach = WITHIN_REACH[aim.combat]
        footing.height = max(level - reach, min(level + reach, footing.height))
        if footing.mount:
            riding.keep_seat(fight, who)
    if aim.combat is not Combat.CLOSE or target.id in footing.grapples:
        return True
    return close_with(fight, who, target, faced="rear" not in aim.ticked)


def _sweep(
    fight: Fight, who: Combatant, strike: Strike, targets: Sequence[Combatant], situation: Situation
) -> None:
    """One breath or gaze, which takes them all."""
    earlier = who.footing.used
    who.footing.used = tuple(name for name in earlier if name != strike.name)
    for target in targets:
        make_strike(fight, take_aim(fight, who, target, strike, situation))
        who.footing.used = (*earlier, strike.name)
        if target.footing.mount:
            riding.keep_seat(fight, target)
