"""DragonQuest's answers."""

from rulebook.dice import modifier
from rulebook.fight.aim import Aim, aim
from rulebook.fight.blows import Blow, Route, less_armour
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.games.rules import Edge, Rules
from rulebook.games.game import Game
from rulebook.powers import Harm, Test
from rulebook.sheet import Pool


class DragonQuest(Rules):
    game, asks_for, situations = Game.DRAGONQUEST, "Defence", None
    aim = staticmethod(aim)

    def add_edge(self, fight: Fight, taken: Aim, edge: Edge) -> None:
        add_in_percent(fight, taken, edge)

    def defence_of(self, who: Combatant) -> int:
        return who.prowess.defence

    def defence_in_words(self, who: Combatant) -> str:
        return str(who.defence())

    def absorb(self, fight: Fight, target: Combatant, blow: Blow, damage: int) -> tuple[Pool, int]:
        """One blow never spills from FT into EN."""
        route = blow.route
        if route is Route.THROUGH_ARMOUR:
            return "FT" if target.fatigue else "EN", less_armour(fight, target, blow, damage)
        tires = route is Route.EFFORT or (target.fatigue and route is Route.PAST_ARMOUR)
        return "FT" if tires else "EN", damage

    def stuns(self, fight: Fight, target: Combatant, blow: Blow, effective: int) -> bool:
        if 3 * effective <= target.sheet.figures.get("EN", 0):
            return False
        if fight.rules.magic_stuns or blow.route is Route.THROUGH_ARMOUR:
            return True
        return Harm.WEAPONS in blow.harms and Harm.SPELLS not in blow.harms

    def defends(self, fight: Fight, who: Combatant) -> bool:
        return fight.passes(who, Test(fight.rules.defence_roll, "AG"), "for a defence roll")


def add_in_percent(fight: Fight, taken: Aim, edge: Edge) -> None:
    """By the house rules' rates of exchange."""
    rules = fight.rules
    amount = edge.attack * rules.strike_a_die - edge.defence * rules.defence_a_point
    taken.add(modifier(amount, edge.name))
    taken.damage = taken.damage and taken.damage.plus(edge.damage * rules.damage_a_die)
