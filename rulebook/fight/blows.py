"""A blow: so much damage of some kind, and the way that it meets armour."""

from dataclasses import dataclass
from enum import Enum

from rulebook.dice import modifier
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.games.hit_tables import Facing
from rulebook.harms import Harm


class Route(Enum):
    THROUGH_ARMOUR = "through armour"
    PAST_ARMOUR = "past armour"
    TO_ENDURANCE = "to Endurance"
    EFFORT = "effort"
    """Fatigue that is spent. It is no wound."""


@dataclass(slots=True)
class Blow:
    damage: int
    harms: frozenset[Harm] = frozenset({Harm.WEAPONS})
    route: Route = Route.THROUGH_ARMOUR
    pierces: int = 0
    """Armour counts so much less."""
    by: Combatant | None = None
    facing: Facing = Facing.FRONT


def less_armour(fight: Fight, target: Combatant, blow: Blow, damage: int) -> int:
    armour = target.protection - blow.pierces
    if armour <= 0:
        return damage
    through = damage - armour if damage > armour else 0
    if fight.told:
        fight.roller.add_up("", damage, [modifier(-armour, "armour")], through)
    return through
