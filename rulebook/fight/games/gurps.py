"""GURPS's answers: 3D6 at or under the skill hits, unless 3D6 at or under the defence avoids it."""

from rulebook.attacks import Combat
from rulebook.conditions import SEALED
from rulebook.dice import Dice, Modifier, modifier
from rulebook.fight.aim import Aim, Grade
from rulebook.fight.blows import Blow
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.games.rules import Edge, Rules
from rulebook.games.game import Game
from rulebook.harms import Harm
from rulebook.sheet import Pool

THREE_DICE = Dice.parse("3D6")
# The turns for which each keeps tiny creatures out.
CLOTHING, ARMOUR = 2, 5


class SkillAim(Aim):
    __slots__ = ()

    @property
    def headline(self) -> str:
        return f"on {self.chance}"

    @property
    def notes(self) -> dict[str, str]:
        return {"Avoided on {} or less, on 3D6": str(self.guard)} if self.guard else {}

    def throw(self, fight: Fight) -> Grade:
        hits = fight.roller.roll(self.strike.title, THREE_DICE, against=self.chance).passed
        self.show_working(fight, "Skill")
        if hits and self.guard:
            hits = not fight.roller.roll("Defence", THREE_DICE, against=self.guard).passed
        return Grade.HIT if hits else Grade.MISS


class Gurps(Rules):
    game, asks_for = Game.GURPS, "Dodge"
    kind_of_aim, percent_a_point = SkillAim, 10

    def work_out(self, fight: Fight, aim: Aim, gm: int) -> None:
        super().work_out(fight, aim, gm)
        target, own = aim.target, aim.target.sheet.gurps
        parry = own.parry if own and aim.combat is not Combat.RANGED else None
        aim.guard = 0 if target.helpless else max(self.defence_of(target), parry or 0)

    def add_edge(self, fight: Fight, aim: Aim, edge: Edge) -> None:
        """Ours: a die is worth a point of skill or damage, and so are four points of Defence."""
        aim.add(modifier(edge.attack - edge.defence // 4, edge.name))
        aim.damage = aim.damage and aim.damage.plus(edge.damage)

    def usual_defence(self, who: Combatant) -> int:
        """Ours: an ordinary Defence of 15 makes an ordinary Dodge of 8."""
        return 3 + who.prowess.defence // 3

    def absorb(self, fight: Fight, target: Combatant, blow: Blow, damage: int) -> tuple[Pool, int]:
        """Cutting damage that gets through is half as much again."""
        pool, through = super().absorb(fight, target, blow, damage)
        if through > 1 and Harm.CUTTING in blow.harms:
            fight.roller.add_up("", through, [Modifier(through // 2, "cutting")], through * 3 // 2)
            through = through * 3 // 2
        return pool, through

    def defends(self, fight: Fight, who: Combatant) -> bool:
        return fight.roller.roll("Dodge", THREE_DICE, against=self.defence_of(who)).passed


class Swarms(Gurps):
    asks_for = ""

    def work_out(self, fight: Fight, aim: Aim, gm: int) -> None:
        """It hits with no roll. Tiny creatures do nothing until they are in under the armour."""
        swarm, target = aim.attacker, aim.target
        if swarm.sheet.swarm and swarm.sheet.swarm.tiny:
            kept_to_it = swarm.footing.target == target.id or swarm.count > 1
            turns = swarm.footing.turns_on_it if kept_to_it else 0
            aim.pierces = target.protection
            aim.kept_out = SEALED.name in target.ailments or turns < _turns_protected(target)
        Rules.work_out(self, fight, aim, gm)

    def absorb(self, fight: Fight, target: Combatant, blow: Blow, damage: int) -> tuple[Pool, int]:
        """It is diffuse: a thrust does at most 1, and any other blow 2, unless it fills an area."""
        most = damage if Harm.AREA in blow.harms else 1 if Harm.CLASS_A in blow.harms else 2
        fight.roller.add_up("", damage, [Modifier(min(0, most - damage), "diffuse")], most)
        return "EN", min(damage, most)


def _turns_protected(victim: Combatant) -> int:
    """A hide counts as armour, and a bare beast has nothing (ours)."""
    if victim.protection > (victim.prowess.sheet.armour == "Cloth"):
        return ARMOUR
    return CLOTHING if not victim.species or victim.sheet.kind.npc_race else 0
