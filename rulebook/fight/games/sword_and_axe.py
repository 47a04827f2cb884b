"""Sword and Axe's answers: D100 at or under A, with no defence."""

from rulebook.fight.aim import Aim, Grade
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.games.dragonquest import add_in_percent
from rulebook.fight.games.rules import Edge, Rules
from rulebook.games.game import Game
from rulebook.games.hit_locations import D20
from rulebook.games.levels import LEAST_CHANCE


class PercentAim(Aim):
    __slots__ = ()

    @property
    def headline(self) -> str:
        return f"at {max(LEAST_CHANCE, self.chance)}%"

    @property
    def notes(self) -> dict[str, str]:
        return {}

    def throw(self, fight: Fight) -> Grade:
        roll = fight.roller.check(self.strike.title, chance=max(LEAST_CHANCE, self.chance))
        self.show_working(fight)
        return Grade.HIT if roll.passed else Grade.MISS


class SwordAndAxe(Rules):
    game, kind_of_aim = Game.SWORD_AND_AXE, PercentAim

    def add_edge(self, fight: Fight, aim: Aim, edge: Edge) -> None:
        add_in_percent(fight, aim, edge)

    def defends(self, fight: Fight, who: Combatant) -> bool:
        return fight.roller.roll("Co check", D20, against=who.sheet.pools["EN"]).passed
