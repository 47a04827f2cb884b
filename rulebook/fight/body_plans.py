"""The attacks that make up each tactic of a body plan. They sit on top of any game's strikes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from enum import StrEnum

from rulebook.animals import BodyPlan
from rulebook.attacks import Combat
from rulebook.strikes import Strike

CLAW_FOR_BITE = -4
"""The damage of a claw that has no figures of its own (ours)."""


class Tactic(StrEnum):
    PERIMETER = "Perimeter"
    POUNCE = "Pounce"
    MAUL = "Maul"
    """What follows a pin."""
    CONSTRICTION = "Constrict"
    SWOOP = "Swoop"
    IMPACT = "Impact"


def tactics_of(
    body: BodyPlan, strikes: Mapping[str, Strike]
) -> Iterator[tuple[Tactic, tuple[Strike, ...]]]:
    """Its favourite comes first. An attack that follows from the others comes last."""
    bite = _named("bite|teeth|beak|fang", strikes) or _named("", strikes)
    if bite is None:
        return
    claw = _named("claw|talon", strikes) or _lesser(bite)
    match body:
        case BodyPlan.HUNTER:
            yield Tactic.POUNCE, (bite, claw, claw)
            yield from ((Tactic.PERIMETER, some) for some in ((bite,), (claw,), (claw, claw)))
            yield Tactic.MAUL, (bite, claw, claw)
        case BodyPlan.CONSTRICTOR:
            squeeze = _named("wrap|squeeze|constrict|crush", strikes) or bite
            coils = replace(squeeze.attack, name="coils", damage=None)
            yield Tactic.CONSTRICTION, (bite, replace(squeeze, attack=coils, powers={}))
        case BodyPlan.BIRD:
            yield Tactic.SWOOP, (claw, claw)
            yield Tactic.IMPACT, (claw, claw, bite)
            yield Tactic.MAUL, (bite, claw, claw)
        case _:
            yield Tactic.PERIMETER, (bite,)


def _named(pattern: str, strikes: Mapping[str, Strike]) -> Strike | None:
    """As it is made in passing, without closing."""
    for name, strike in strikes.items():
        if (
            re.search(pattern, name, re.IGNORECASE)
            and strike.chance is not None
            and not strike.weapon
        ):
            return replace(strike, attack=replace(strike.attack, use=(Combat.MELEE,)))
    return None


def _lesser(bite: Strike) -> Strike:
    damage = bite.attack.damage and bite.attack.damage.plus(CLAW_FOR_BITE)
    claw = replace(bite.attack, name="claw", damage=damage, weapon_class="B", charge_damage=None)
    return replace(bite, attack=claw, powers={})
