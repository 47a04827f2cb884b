"""One strike at one target: its chance, how that is rolled, and what came of it."""

from dataclasses import dataclass, field
from enum import IntEnum

from rulebook.attacks import Combat
from rulebook.dice import Dice, Modifier
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.games.hit_tables import Facing
from rulebook.harms import Harm
from rulebook.strikes import Strike

FUMBLES_FROM = 99
HIGHEST_TO_ENDURANCE, HIGHEST_GRIEVOUS = 20, 7


class Grade(IntEnum):
    MISS = 0
    HIT = 1
    TO_ENDURANCE = 2
    GRIEVOUS = 3


@dataclass(slots=True)
class Aim:
    """DragonQuest's. Another game's overrides how it is thrown and told."""

    attacker: Combatant
    target: Combatant
    strike: Strike
    combat: Combat
    ticked: frozenset[str]
    harms: frozenset[Harm]
    damage: Dice | None
    base: int | None
    """None needs no roll."""
    modifiers: list[Modifier] = field(default_factory=list)
    chance: int = 0
    fumbles_from: int = FUMBLES_FROM
    guard: int = 0
    """The target's defence, in a game that does not take it off the chance."""
    pierces: int = 0
    kept_out: bool = False

    roll: int = 0
    landed: bool = False
    effective: int = 0
    """What came of it, once it has been made."""

    def add(self, modifier: Modifier) -> None:
        self.modifiers.append(modifier)
        self.chance += modifier.amount

    def throw(self, fight: Fight) -> Grade:
        self.roll = roll = fight.roller.percentile(self.strike.title, self.chance)
        if fight.told:
            self.show_working(fight)
        if roll > self.chance or roll >= self.fumbles_from:
            return Grade.MISS
        if roll > HIGHEST_TO_ENDURANCE or roll > self.endurance_limit:
            return Grade.HIT
        return Grade.GRIEVOUS if roll <= self.grievous_limit else Grade.TO_ENDURANCE

    def show_working(self, fight: Fight, purpose: str = "Chance") -> None:
        fight.roller.add_up(purpose, self.base or 0, self.modifiers, self.chance)

    @property
    def headline(self) -> str:
        return f"at {self.chance}%"

    @property
    def notes(self) -> dict[str, str]:
        """Sentences for the screen, each with the figure that goes in its braces."""
        if self.chance <= 0 or not self.damage:
            return {}
        notes = {"Endurance hit on {} or less": str(self.endurance_limit)}
        may_injure = self.strike.attack.weapon_class and not self.target.sheet.own
        if may_injure and self.grievous_limit > 0:
            notes["Grievous on {} or less"] = str(self.grievous_limit)
        return notes

    @property
    def facing(self) -> Facing:
        if "rear" in self.ticked:
            return Facing.REAR
        return Facing.SIDE if "flank" in self.ticked else Facing.FRONT

    @property
    def endurance_limit(self) -> int:
        """15% of the chance, with halves rounded up."""
        return min(HIGHEST_TO_ENDURANCE, max(1, (15 * self.chance + 50) // 100))

    @property
    def grievous_limit(self) -> int:
        """5% of it."""
        return min(HIGHEST_GRIEVOUS, (5 * self.chance + 50) // 100)

    @property
    def working(self) -> str:
        return " ".join([f"{self.base} base", *(str(m) for m in self.modifiers if m.amount)])
