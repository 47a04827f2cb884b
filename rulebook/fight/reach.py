"""Who can strike at whom: range, height, and what else bars a strike."""

from math import ceil, hypot

from rulebook.attacks import Attack, Combat
from rulebook.conditions import Condition
from rulebook.fight.choices import PIN
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.powers import PowerKind
from rulebook.strikes import Strike

WITHIN_REACH = {Combat.MELEE: 5, Combat.CLOSE: 3}
"""Feet of height that can lie between them."""
SWOOPING = Condition(name="Swooping", passing=True, benign=True, note="Each foe has one strike")


def why_not(
    fight: Fight, attacker: Combatant, target: Combatant, strike: Strike, combat: Combat
) -> str:
    """Why the strike cannot be made, if it cannot."""
    if strike is PIN and target.count + attacker.count > 2:
        return "A horde neither pins nor is pinned. Split one off."
    if strike is PIN and target.sheet.swarm:
        return "A swarm cannot be pinned."
    if target.footing.struck_by and has_had_its_strike(attacker, target):
        return f"{attacker} has had one strike at {target} as it swooped."
    if strike.powers and (eyes := strike.powers.get(PowerKind.EYE_STRIKE)):
        if _made_in_this_pulse(fight, strike, target) >= eyes.flat:
            return f"Only {eyes.amount} a turn can go for {target}’s eyes."
    if attacker.footing.height == target.footing.height and not strike.attack.reach:
        return ""
    return _too_far(fight, attacker, target, strike.attack, combat)


def _too_far(
    fight: Fight, attacker: Combatant, target: Combatant, attack: Attack, combat: Combat
) -> str:
    if attack.made_in(combat) is Combat.RANGED:
        if attack.reach and (feet := feet_between(fight, attacker, target)) > attack.reach:
            return f"{target} is {feet} feet off, and {attack.name} reaches {attack.reach}."
    elif not (can_reach(attacker, target, combat) or _is_flown(fight, attacker)):
        apart = abs(attacker.footing.height - target.footing.height)
        return f"{target} is {apart} feet out of reach. Shoot, or change its height."
    return ""


def can_reach(who: Combatant, target: Combatant, combat: Combat) -> bool:
    """Whatever is in the air or the water can come to its foe. Doing so is a charge."""
    height = who.footing.height
    level = height == target.footing.height
    return level or bool(height) or who.sheet.flies or is_level(who, target, combat)


def is_level(who: Combatant, target: Combatant, combat: Combat) -> bool:
    apart = abs(who.footing.height - target.footing.height)
    return combat is Combat.RANGED or apart <= WITHIN_REACH[combat]


def feet_between(fight: Fight, who: Combatant, target: Combatant) -> int:
    return ceil(hypot(fight.state.feet, who.footing.height - target.footing.height))


def has_had_its_strike(who: Combatant, bird: Combatant) -> bool:
    return who.id in bird.footing.struck_by and SWOOPING.name in bird.ailments


def _made_in_this_pulse(fight: Fight, strike: Strike, target: Combatant) -> int:
    at_them = (one for one in fight.order if one.footing.target == target.id)
    return sum(strike.name in one.footing.used for one in at_them)


def _is_flown(fight: Fight, rider: Combatant) -> bool:
    steed = fight.steed_of(rider)
    return bool(steed and steed.flies and not fight.state.cramped)
