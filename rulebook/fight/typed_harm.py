"""Harm and healing as the GM types them: `7`, `7!`, `7e`, `3f`, `+3`, `d10+4 fire`."""

import re
from dataclasses import dataclass

from rulebook.dice import Dice
from rulebook.errors import RuleError
from rulebook.fight.account import Aside
from rulebook.fight.blows import Blow, Route
from rulebook.fight.combatant import Combatant
from rulebook.fight.damage import land
from rulebook.fight.fight import Fight
from rulebook.figures import LARGEST_FIGURE
from rulebook.games.hit_tables import Facing
from rulebook.harms import Harm, harm_named
from rulebook.sheet import Pool
from rulebook.text import plain_signs
from rulebook.toll import changes_between

MOST_BLOWS = 1_000
HINT = "Try 7, 7! (past armour), 7e (Endurance), 3f (Fatigue spent), +3 (heals) or 7 fire."
ROUTES = {
    "!": Route.PAST_ARMOUR,
    **dict.fromkeys(("e", "en", "endurance"), Route.TO_ENDURANCE),
    **dict.fromkeys(("f", "ft", "fatigue"), Route.EFFORT),
}
POOLS_HEALED: dict[Route, tuple[Pool, ...]] = {Route.TO_ENDURANCE: ("EN",), Route.EFFORT: ("FT",)}
_TYPED = re.compile(r"([+-]?)\s*([0-9]*d[0-9]+(?:\s*[+-]\s*[0-9]+)?|[0-9]+)(.*)")
_WORD = re.compile(r"!|[x×*]\s*[0-9]+|cold[ -]*iron|magic weapon|class a|[^\s,!]+")


@dataclass(frozen=True, slots=True)
class Typed:
    amount: Dice | int
    heals: bool = False
    route: Route = Route.THROUGH_ARMOUR
    harms: frozenset[Harm] = frozenset({Harm.WEAPONS})
    times: int = 1
    """So many blows, as on a horde."""
    facing: Facing = Facing.FRONT


def read_harm(text: str) -> Typed:
    match = _TYPED.fullmatch(plain_signs(text).lower())
    if not match:
        raise RuleError(f"“{text}” is not harm or healing. {HINT}")
    sign, points, words = match.groups()
    routes, harms, times, facing = set(), set(), 1, Facing.FRONT
    for word in _WORD.findall(words):
        if word in ROUTES:
            routes.add(ROUTES[word])
        elif number := re.fullmatch(r"[x×*]\s*([0-9]{1,9})", word):
            times = int(number[1])
        elif word in set(Facing):
            facing = Facing(word)
        elif harm := harm_named(word):
            harms.add(harm)
        else:
            raise RuleError(f"“{word}” is not a kind of harm. {HINT}")
    route = _route_of(routes, harms)
    amount = int(points[:9]) if points.isdecimal() else Dice.parse(points)
    if (isinstance(amount, int) and amount > LARGEST_FIGURE) or not 1 <= times <= MOST_BLOWS:
        raise RuleError(f"Give at most {LARGEST_FIGURE:,} points, up to {MOST_BLOWS:,} times.")
    return Typed(amount, sign == "+", route, _harms_of(harms, route), times, facing)


def apply(fight: Fight, typed: Typed, targets: list[Combatant], by: Combatant | None) -> None:
    """Dice are rolled once for them all."""
    points = typed.amount
    if isinstance(points, Dice):
        points = max(1, fight.roller.roll("Healing" if typed.heals else "Damage", points).total)
    for target in targets:
        if typed.heals:
            _heal(fight, target, points * typed.times, typed.route)
        elif typed.times == 1:
            blow = _blow(typed, points, target, by)
            fight.say(*_subject(blow, target))
            land(fight, target, blow)
        else:
            _rain_blows(fight, target, _blow(typed, points, target, by), typed.times)
        fight.end_line()


def _route_of(routes: set[Route], harms: set[Harm]) -> Route:
    """A spell passes armour."""
    named_pools = routes - {Route.PAST_ARMOUR}
    if len(named_pools) > 1:
        raise RuleError("One blow goes to Fatigue or to Endurance, not both.")
    if named_pools:
        return named_pools.pop()
    return Route.PAST_ARMOUR if routes or Harm.SPELLS in harms else Route.THROUGH_ARMOUR


def _harms_of(named: set[Harm], route: Route) -> frozenset[Harm]:
    """Magic that passes armour is a spell. Whatever is no spell is a weapon's blow."""
    if route is Route.PAST_ARMOUR and Harm.MAGIC_WEAPONS in named:
        named = named - {Harm.MAGIC_WEAPONS} | {Harm.SPELLS}
    return frozenset(named if Harm.SPELLS in named else named | {Harm.WEAPONS})


def _blow(typed: Typed, points: int, target: Combatant, by: Combatant | None) -> Blow:
    """It is put down to whoever's turn it is, unless they are on one side."""
    opposed = by is not None and by.can_act and by.footing.side is not target.footing.side
    return Blow(points, typed.harms, typed.route, by=by if opposed else None, facing=typed.facing)


def _subject(blow: Blow, target: Combatant) -> tuple[str | Combatant, ...]:
    burns = Harm.FIRE in blow.harms
    if blow.route is Route.EFFORT:
        return target, " tires"
    if blow.by:
        return blow.by, " burns " if burns else " hits ", target
    return target, " is burnt" if burns else " is hit"


def _heal(fight: Fight, who: Combatant, points: int, route: Route) -> None:
    before, was = who.wounds, who.collapse
    who.bear(before.healed(points, pools=POOLS_HEALED.get(route, ("EN", "FT"))))
    changes = changes_between(before, who.wounds, who.sheet)
    if changes:
        fight.say(who, " is healed", Aside(f": {', '.join(changes)}"))
    else:
        fight.say(who, " has nothing to heal")
    if was and not who.collapse:
        fight.say(who, " comes round")


def _rain_blows(fight: Fight, target: Combatant, blow: Blow, times: int) -> None:
    wounds, count = target.wounds, target.count
    with fight.hushed():
        for _ in range(times):
            land(fight, target, blow)
    fight.say(*_subject(blow, target), Aside(f" {times:,} times"))
    fallen = count - target.count + bool(target.collapse)
    news = (
        [f"{fallen:,} fall"] if count > 1 else changes_between(wounds, target.wounds, target.sheet)
    )
    fight.aside(f": {', '.join(news) or 'no harm'}")
