"""What's OLD is NEW's answers: a pool of D6 hits at or above the target's Defence."""

from rulebook.dice import Dice, modifier
from rulebook.fight.aim import Aim, Grade
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.games.rules import Edge, Rules
from rulebook.games.game import Game
from rulebook.games.woin import pool_of

LEAST_DEFENCE = 10


class PoolAim(Aim):
    __slots__ = ()

    @property
    def headline(self) -> str:
        return f"with {pool_of(self.chance)}"

    @property
    def notes(self) -> dict[str, str]:
        return {"Those dice hit on {} or more": str(self.guard)}

    def throw(self, fight: Fight) -> Grade:
        total = fight.roller.roll(
            f"{self.strike.title}, for {self.guard}:", pool_of(self.chance)
        ).total
        self.show_working(fight, "Dice")
        return Grade.HIT if total >= self.guard else Grade.MISS


class WhatsOldIsNew(Rules):
    game, asks_for = Game.WOIN, "Defence"
    kind_of_aim, percent_a_point = PoolAim, 10

    def work_out(self, fight: Fight, aim: Aim, gm: int) -> None:
        super().work_out(fight, aim, gm)
        aim.guard = 0 if aim.target.helpless else self.defence_of(aim.target)

    def add_edge(self, fight: Fight, aim: Aim, edge: Edge) -> None:
        aim.add(modifier(edge.attack, edge.name))
        aim.guard += edge.defence
        if edge.damage and aim.damage:
            aim.damage = Dice.parse(f"{aim.damage}+{pool_of(edge.damage)}")

    def usual_defence(self, who: Combatant) -> int:
        """Ours: the two games' Defences run on much the same scale."""
        return max(LEAST_DEFENCE, who.prowess.defence)
