"""What's OLD is NEW's answers: a pool of D6 hits at or above the target's Defence."""

from rulebook.dice import Dice, modifier
from rulebook.fight.aim import Aim, Grade, plain_aim
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.games.rules import Edge, Rules
from rulebook.fight.situation import Situation
from rulebook.games.game import Game
from rulebook.games.woin import pool_of
from rulebook.strikes import Strike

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

    def aim(
        self,
        fight: Fight,
        attacker: Combatant,
        target: Combatant,
        strike: Strike,
        situation: Situation,
    ) -> Aim:
        taken = plain_aim(PoolAim, attacker, target, strike, situation, percent_a_point=10)
        taken.guard = 0 if target.helpless else self.defence_of(target)
        return taken

    def add_edge(self, fight: Fight, taken: Aim, edge: Edge) -> None:
        taken.add(modifier(edge.attack, edge.name))
        taken.guard += edge.defence
        if edge.damage and taken.damage:
            taken.damage = Dice.parse(f"{taken.damage}+{pool_of(edge.damage)}")

    def usual_defence(self, who: Combatant) -> int:
        """Ours: the two games' Defences run on much the same scale."""
        return max(LEAST_DEFENCE, who.prowess.defence)
