"""What passing time does to wounds: rest, bleeding, infection, and injuries that mend."""

from collections.abc import Sequence
from dataclasses import replace

from rulebook.clock import DAWN, DAY, HOUR, MINUTE, PULSE
from rulebook.conditions import INFECTED
from rulebook.dice import Dice, Roller
from rulebook.errors import RuleError
from rulebook.sheet import Sheet
from rulebook.text import mid_sentence
from rulebook.travel import Doing
from rulebook.wounds import Wounds

FESTERING = Dice.d10(-5)
MEALS_A_DAY = 3
BETWEEN_MEALS = 4 * HOUR


def live_through(
    name: str,
    wounds: Wounds,
    sheet: Sheet,
    phases: Sequence[tuple[Doing, int]],
    roller: Roller,
    *,
    began: int,
    march_cost: int = 0,
) -> Wounds:
    """`phases` break at each dawn, when the infected check their EN."""
    if not wounds.conditions:
        return wounds.after(phases, sheet, march_cost=march_cost)
    passed = sum(seconds for _, seconds in phases)
    wounds = _ebb(name, wounds, sheet, roller, began, began + passed)
    if passed >= MINUTE:
        wounds = wounds.without(lambda condition: condition.passing and not condition.until)
    now, first = began, 0
    for last, (_, seconds) in enumerate(phases, 1):
        now += seconds
        at_dawn = seconds > 0 and now % DAY == DAWN
        if at_dawn or last == len(phases):
            wounds = wounds.after(phases[first:last], sheet, march_cost=march_cost).outlasting(now)
            first = last
        if at_dawn and wounds.has(INFECTED) and not wounds.is_dead(sheet):
            wounds = _fester(name, wounds, sheet, roller)
    return wounds


def eat(wounds: Wounds, sheet: Sheet, *, now: int) -> Wounds:
    """A hot meal, unless it is too soon for another."""
    today = [time for time in wounds.meals if 0 <= now - time < DAY]
    if len(today) >= MEALS_A_DAY or any(now - time < BETWEEN_MEALS for time in today):
        return wounds
    return replace(wounds.after([(Doing.EATING, HOUR)], sheet), meals=(*today, now))


def _ebb(name: str, wounds: Wounds, sheet: Sheet, roller: Roller, began: int, end: int) -> Wounds:
    """Time is refused where it would kill, since the GM may only have forgotten the bandage."""
    for ailment in wounds.conditions:
        if not ailment.loses or "EN" not in sheet.pools or wounds.is_dead(sheet):
            continue
        for _ in range(began + PULSE, min(end, ailment.until or end) + 1, PULSE):
            points = roller.unrecorded().points(ailment.name, ailment.loses)
            wounds = wounds.ebbed(points, sheet, from_endurance=ailment.from_endurance)
            if not wounds.left("EN", sheet):
                raise RuleError(
                    f"{name} would die of {mid_sentence(ailment.name)} in that time. "
                    "Lift it first, or mark them Dead."
                )
            if ailment.until_unconscious and wounds.collapse(sheet):
                wounds = wounds.without_condition(ailment.name)
                break
    return wounds


def _fester(name: str, wounds: Wounds, sheet: Sheet, roller: Roller) -> Wounds:
    if "EN" not in sheet.pools:
        return wounds
    if roller.check(f"{name}, against infection", chance=sheet.pools["EN"]).passed:
        return wounds.without_condition(INFECTED.name)
    points = max(1, roller.roll("EN lost", FESTERING).total)
    return wounds.ebbed(points, sheet, from_endurance=True)
