"""The questions that the tracker asks of a game.

The attacker's game decides the hit and the damage. The target's decides what they do to it.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from rulebook.dice import modifier
from rulebook.fight.aim import Aim
from rulebook.fight.blows import Blow, Route, less_armour
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.games.game import Game
from rulebook.sheet import Pool

EVEN_CHANCE = 50


@dataclass(frozen=True, slots=True)
class Edge:
    """What riding adds, in the dice and points of the game that mounts come from."""

    name: str
    attack: int = 0
    damage: int = 0
    defence: int = 0


class Rules(ABC):
    game: Game
    kind_of_aim: type[Aim] = Aim
    percent_a_point = 1
    """How much of a condition's percentage makes one point of its chances (ours)."""
    asks_for = ""
    """The figure that its attacks need of any target."""
    situations: frozenset[str] | None = frozenset({"flank", "rear", "charge", "hook"})
    """Those that the GM can tick. None is all of them."""

    def work_out(self, fight: Fight, aim: Aim, gm: int) -> None:
        """Its chance. With no table of situations: its own figure, conditions and the GM's word."""
        aim.chance = aim.base or 0
        for one in aim.attacker.striking:
            aim.add(modifier(int(one.amount / self.percent_a_point), one.name))
        aim.add(modifier(gm, "GM"))

    @abstractmethod
    def add_edge(self, fight: Fight, aim: Aim, edge: Edge) -> None: ...

    def usual_defence(self, who: Combatant) -> int:
        """Against this game's attacks, for one whose sheet is another's."""
        return 0

    def defence_of(self, who: Combatant) -> int:
        sheet = who.sheet
        own = sheet.own.own_defence if sheet.own and sheet.game is self.game else None
        typed = sheet.guards.get(self.game, own)
        return self.usual_defence(who) if typed is None else typed

    def defence_in_words(self, who: Combatant) -> str:
        """For its own row, so it is in its own game."""
        if not (who.sheet.own and self.asks_for):
            return "—"
        return f"{self.asks_for} {self.defence_of(who)}".removeprefix("Defence ")

    def absorb(self, fight: Fight, target: Combatant, blow: Blow, damage: int) -> tuple[Pool, int]:
        """Where the damage goes, and how much of it gets there."""
        if blow.route is Route.THROUGH_ARMOUR:
            damage = less_armour(fight, target, blow, damage)
        return "EN", 0 if blow.route is Route.EFFORT else damage

    def stuns(self, fight: Fight, target: Combatant, blow: Blow, effective: int) -> bool:
        return False

    def defends(self, fight: Fight, who: Combatant) -> bool:
        """A defence roll, where a tactic calls for one. With none of its own, an even chance."""
        return fight.roller.check("Defence roll", chance=EVEN_CHANCE).passed
