"""A horde's attack, told as totals."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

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


class Onset(NamedTuple):
    """One target's share of it."""

    aim: Aim
    """The first that was taken."""
    hits: int
    news: str


def attack_as_a_horde(
    fight: Fight,
    horde: Combatant,
    strikes: Sequence[Strike],
    targets: Sequence[Combatant],
    situation: Situation,
    number: int,
) -> None:
    """They share out evenly among the targets. Every strike is rolled, and only totals are told."""
    school, count = strikes[0].school or 1, horde.count
    attackers = ceil(number / school)
    if eyes := strikes[0].powers.get(PowerKind.EYE_STRIKE):
        attackers = min(attackers, eyes.flat * len(targets))
    onsets = [
        _set_upon(
            fight, horde, strikes, target, situation, ceil((attackers - place) / len(targets))
        )
        for place, target in enumerate(targets[:attackers])
    ]
    horde.footing.aim_at(horde.footing.target or targets[0].id)
    horde.footing.used += tuple(strike.name for strike in strikes)
    plural = mid_sentence(horde.sheet.kind.plural)
    those = f"schools of {plural}" if school > 1 else plural
    fight.say(Aside(f"{sum(one.hits for one in onsets):,} of {attackers:,} {those} hit"))
    if horde.count < count:
        fight.aside(f", and {count - horde.count:,} die")
    for aim, hits, news in onsets:
        if hits:
            fight.say(aim.target, " is hit", Aside(f": {news}"))
        else:
            fight.say(aim.target, " is missed")
    fight.end_line()
    for onset in onsets:
        # A mount bolts, or its rider strikes back, once for the whole horde (ours).
        riding.answer(fight, onset.aim)
        fight.end_line()


def _set_upon(
    fight: Fight,
    horde: Combatant,
    strikes: Sequence[Strike],
    target: Combatant,
    situation: Situation,
    number: int,
) -> Onset:
    """They leave off when the target falls."""
    wounds, heads, was_up, hits = target.wounds, target.count, target.fights, 0
    first = take_aim(fight, horde, target, strikes[0], situation)
    if first.base is not None:
        first.show_working(fight, f"On {target}")
    if SWOOPING.name in target.ailments:
        strikes = strikes[:1]
    with fight.hushed():
        for _ in range(number):
            if not horde.fights or target.fights != was_up or target.collapse == DEAD.name:
                break
            landed = [
                make_strike(fight, take_aim(fight, horde, target, one, situation))
                for one in strikes
            ]
            hits += any(landed)
    if target.count < heads:
        news = [f"{heads - target.count:,} fall"]
    else:
        news = changes_between(wounds, target.wounds, target.sheet)
    return Onset(
        first, hits, ", ".join(filter(None, [f"{hits:,} of {number:,}", *news, target.collapse]))
    )
