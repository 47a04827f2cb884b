"""One press of Strike: a combatant's routine, a horde's, or a whole pack's."""

from collections.abc import Sequence
from math import ceil

from rulebook.attacks import Combat
from rulebook.conditions import DEAD
from rulebook.errors import RuleError
from rulebook.fight.account import Aside
from rulebook.fight.aim import PLAIN, WITHIN_REACH, Situation, aim, why_not
from rulebook.fight.close import close_with
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.intent import usual_choice, usual_target
from rulebook.fight.prowess import Choice
from rulebook.fight.state import PASSED
from rulebook.fight.striking import make_strike
from rulebook.powers import PowerKind
from rulebook.strikes import Strike
from rulebook.text import mid_sentence
from rulebook.toll import changes_between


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
    if who.count > 1:
        _as_a_horde(fight, who, strikes, targets, situation, min(who.count, number or who.count))
    else:
        _in_turn(fight, who, strikes, targets, situation)


def attack_as_usual(fight: Fight, who: Combatant, target: Combatant | None = None) -> None:
    target = target or usual_target(fight, who)
    usual = usual_choice(who, target)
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
    for choice in able[0].prowess.choices.values() if able else ():
        power = choice.strikes[0].powers.get(PowerKind.SCHOOL)
        if choice.whole and power and power.amount:
            size = max(1, power.amount.flat)
            schools = len(able) // size or len(able[0].prowess.strikes) == 1
            for first in range(0, schools * size, size):
                leader, *others = able[first : first + size]
                target = usual_target(fight, leader)
                if target and not why_not(fight, leader, target, choice.strikes[0], choice.use[0]):
                    attack(fight, leader, choice, (target,), PLAIN[choice.use[0]])
                for one in others:
                    one.footing.used += (PASSED,)
            return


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
    footing, had_been_up, done = who.footing, targets[0].fights, ""
    for place, strike in enumerate(strikes):
        chosen = targets[place % len(targets)]
        target = chosen if chosen.fights or not had_been_up else usual_target(fight, who)
        if target is None or strike.name == done:
            footing.used += (strike.name,)
            continue
        if strike.attack.spreads:
            _sweep(
                fight, who, strike, fight.foes_of(who) if strike.attack.free else targets, situation
            )
        else:
            if target is not chosen and why_not(fight, who, target, strike, situation.combat):
                break
            hits = _strike(fight, who, strike, target, situation)
            done = strike.name if hits and strike.attack.once else done
        fight.end_line()
        if not who.can_act or PASSED in footing.used or _has_lost(who, strike):
            footing.used += (PASSED,)
            break


def _has_lost(who: Combatant, strike: Strike) -> bool:
    """A weapon may have been dropped or broken, and a day's uses may have run out."""
    return strike.name in who.prowess.hindrance.without


def _strike(
    fight: Fight, who: Combatant, strike: Strike, target: Combatant, situation: Situation
) -> bool:
    footing, attack = who.footing, strike.attack
    if attack.follows and (footing.hit_with, footing.target) != (attack.follows, target.id):
        raise RuleError(f"{who} can {attack.name} only after hitting with its {attack.follows}.")
    taken = aim(fight, who, target, strike, situation)
    if footing.target != target.id:
        footing.target, footing.hit_with = target.id, ""
    footing.used += (strike.name,)
    if taken.combat is not Combat.RANGED and footing.height != target.footing.height:
        reach, level = WITHIN_REACH[taken.combat], target.footing.height
        footing.height = max(level - reach, min(level + reach, footing.height))
    if taken.combat is Combat.CLOSE and target.id not in footing.grapples:
        if not close_with(fight, who, target, faced="rear" not in situation.ticked):
            footing.used += (PASSED,)
            return False
    hits = make_strike(fight, taken)
    if hits and not attack.follows:
        footing.hit_with = strike.name
    return hits


def _sweep(
    fight: Fight, who: Combatant, strike: Strike, targets: Sequence[Combatant], situation: Situation
) -> None:
    """One breath or gaze, which takes them all."""
    earlier = who.footing.used
    who.footing.used = tuple(name for name in earlier if name != strike.name)
    for target in targets:
        make_strike(fight, aim(fight, who, target, strike, situation))
        who.footing.used = (*earlier, strike.name)


def _as_a_horde(
    fight: Fight,
    horde: Combatant,
    strikes: Sequence[Strike],
    targets: Sequence[Combatant],
    situation: Situation,
    number: int,
) -> None:
    """They share out evenly among the targets. Every strike is rolled, and only totals are told."""
    school = strikes[0].powers.get(PowerKind.SCHOOL)
    size = max(1, school.amount.flat) if school and school.amount else 1
    count, attackers, told = horde.count, ceil(number / size), {}
    for place, target in enumerate(targets[:attackers]):
        share, wounds, heads = (
            len(range(place, attackers, len(targets))),
            target.wounds,
            target.count,
        )
        first = aim(fight, horde, target, strikes[0], situation)
        if first.base is not None:
            fight.roller.add_up(f"On {target}", first.base, first.modifiers, first.chance)
        with fight.hushed():
            hit = _set_upon(fight, horde, strikes, target, situation, share)
        fallen = [f"{heads - target.count:,} fall"] * (target.count < heads)
        news = fallen or changes_between(wounds, target.wounds, target.sheet)
        told[target] = hit, ", ".join([f"{hit:,} of {share:,}", *news, target.collapse]).strip(", ")
    horde.footing.target = targets[0].id
    horde.footing.used += tuple(strike.name for strike in strikes)
    plural = mid_sentence(horde.sheet.kind.plural)
    those, hits = f"schools of {plural}" if size > 1 else plural, sum(n for n, _ in told.values())
    fight.say(Aside(f"{hits:,} of {attackers:,} {those} hit"))
    fight.aside(f", and {count - horde.count:,} die" if horde.count < count else "")
    for target, (hit, words) in told.items():
        fight.say(target, " is hit" if hit else " is missed", Aside(f": {words}" * bool(hit)))
    fight.end_line()


def _set_upon(
    fight: Fight,
    horde: Combatant,
    strikes: Sequence[Strike],
    target: Combatant,
    situation: Situation,
    number: int,
) -> int:
    """How many of them hit. They leave off when the target falls."""
    was_up, hit = target.fights, 0
    for _ in range(number):
        if not horde.fights or target.fights != was_up or target.collapse == DEAD.name:
            break
        hits = [make_strike(fight, aim(fight, horde, target, one, situation)) for one in strikes]
        hit += any(hits)
    return hit
