"""A strike's chance: by the attacker's game, and then what riding adds. No swarm can be missed."""

from collections.abc import Iterator

from rulebook.attacks import Combat
from rulebook.fight.aim import Aim
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.games import RULES, rules_of
from rulebook.fight.games.rules import Edge
from rulebook.fight.situation import Situation
from rulebook.fight.state import Leaving
from rulebook.strikes import Strike

FROM_THE_SADDLE = Edge("mounted", attack=1, damage=1)
AT_A_RIDER = Edge("target mounted", defence=4)
AT_THE_MOUNT = Edge("at the mount", attack=-2)


def take_aim(
    fight: Fight, attacker: Combatant, target: Combatant, strike: Strike, situation: Situation
) -> Aim:
    rules = RULES[strike.game] if attacker.sheet.swarm is None else rules_of(attacker)
    attack = strike.attack
    combat = attack.made_in(situation.combat)
    harms = strike.harms | {situation.made_of} if situation.made_of else strike.harms
    aim = rules.kind_of_aim(
        attacker, target, strike, combat, situation.ticked, harms, attack.damage, attack.chance
    )
    rules.work_out(fight, aim, situation.modifier)
    if aim.base is not None:
        if attacker.footing.mount or target.footing.mount or target.footing.left:
            for edge in _edges(fight, aim):
                rules.add_edge(fight, aim, edge)
        if target.sheet.swarm:
            aim.base = None
    return aim


def _is_afoot(who: Combatant) -> bool:
    return not (who.footing.mount or who.footing.left is Leaving.RIDDEN)


def _edges(fight: Fight, aim: Aim) -> Iterator[Edge]:
    """A rider gains nothing where it is cramped, and the height tells only on those on foot."""
    attacker, target = aim.attacker, aim.target
    if target.footing.left is Leaving.RIDDEN:
        yield AT_THE_MOUNT
    if fight.state.cramped:
        return
    if attacker.footing.mount and _is_afoot(target):
        yield FROM_THE_SADDLE
    if target.footing.mount and _is_afoot(attacker) and aim.combat is not Combat.RANGED:
        yield AT_A_RIDER
    if "charge" in aim.ticked and (steed := fight.steed_of(attacker)):
        yield from (Edge(one.name, damage=one.charge_dice) for one in steed.traits)
    if steed := fight.steed_of(target):
        yield from (
            Edge(f"{one.name.lower()} mount", defence=one.rider_defence) for one in steed.traits
        )
