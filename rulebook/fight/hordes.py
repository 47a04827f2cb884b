"""A horde's attack, told as totals."""

from collections.abc import Sequence
from math import ceil

from rulebook.conditions import DEAD
from rulebook.fight import riding
from rulebook.fight.account import Aside
from rulebook.fight.aim import Aim
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.reach import SWOOPING
from rulebook.fight.situation import Situation
from rulebook.fight.strike_chance import take_aim
from rulebook.fight.strike_check import make_strike
from rulebook.powers import PowerKind
from rulebook.strikes import Strike
from rulebook.text import mid_sentence
from rulebook.toll import changes_between


def attack_as_a_horde(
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
    aims: list[Aim] = []
    for place, target in enumerate(targets[:attackers]):
        share, wounds, heads = (
            len(range(place, attackers, len(targets))),
            target.wounds,
            target.count,
        )
        first = take_aim(fight, horde, target, strikes[0], situation)
        aims.append(first)
        if first.base is not None:
            fight.roller.add_up(f"On {target}", first.base, first.modifiers, first.chance)
        with fight.hushed():
            each = strikes[:1] if SWOOPING.name in target.ailments else strikes
            hit = _set_upon(fight, horde, each, target, situation, share)
        fallen = [f"{heads - target.count:,} fall"] * (target.count < heads)
        news = fallen or changes_between(wounds, target.wounds, target.sheet)
        told[target] = hit, ", ".join([f"{hit:,} of {share:,}", *news, target.collapse]).strip(", ")
    horde.footing.aim_at(horde.footing.target or targets[0].id)
    horde.footing.used += tuple(strike.name for strike in strikes)
    plural = mid_sentence(horde.sheet.kind.plural)
    those, hits = f"schools of {plural}" if size > 1 else plural, sum(n for n, _ in told.values())
    fight.say(Aside(f"{hits:,} of {attackers:,} {those} hit"))
    fight.aside(f", and {count - horde.count:,} die" if horde.count < count else "")
    for target, (hit, words) in told.items():
        fight.say(target, " is hit" if hit else " is missed", Aside(f": {words}" * bool(hit)))
    fight.end_line()
    for aim in aims:
        # A mount bolts, or its rider strikes back, once for the whole horde (ours).
        riding.answer(fight, aim)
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
        hits = [
            make_strike(fight, take_aim(fight, horde, target, one, situation)) for one in strikes
        ]
        hit += any(hits)
    return hit
