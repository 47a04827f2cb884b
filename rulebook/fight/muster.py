"""Those whose fight is to be forecast."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulebook.dice import Roller
from rulebook.fight import turns
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.state import FightState, Footing, Side
from rulebook.fight.tally import Tally
from rulebook.groups import HORDE
from rulebook.house_rules import HouseRules
from rulebook.powers import PowerKind
from rulebook.sheet import Kind


@dataclass(frozen=True, slots=True, kw_only=True)
class Muster:
    """A fight as it stands, or is about to begin."""

    combatants: Sequence[Combatant]
    state: FightState
    rules: HouseRules
    now: int = 0
    frightens: bool = False
    """Whether the party has yet to check for fright."""

    @property
    def foes(self) -> list[Combatant]:
        return [one for one in self.combatants if one.footing.side is not Side.PARTY and one.fights]

    @property
    def heads(self) -> int:
        return sum(one.count for one in self.foes)

    @property
    def kinds(self) -> set[Kind]:
        return {one.sheet.kind for one in self.foes}

    @property
    def party(self) -> list[Combatant]:
        return [one for one in self.combatants if one.footing.side is Side.PARTY and one.fights]

    @property
    def has_reminders(self) -> bool:
        return any(
            power.kind is PowerKind.REMINDER
            for one in self.combatants
            for power in one.sheet.powers
        )

    @property
    def foes_regenerate(self) -> bool:
        return any(PowerKind.REGENERATION in one.powers for one in self.foes)

    def at_risk(self, tally: Tally) -> list[Combatant]:
        return sorted(
            self.party, key=lambda one: (-tally.deaths.get(one.id, 0), -tally.falls.get(one.id, 0))
        )

    def against(self, number: int) -> "Muster":
        """A fresh start with so many foes, of the same kinds in the same shares."""
        foes, first_id = self.foes, max(one.id for one in self.combatants) + 1
        heads = [one for one in foes for _ in range(one.count)]
        drawn = [heads[place * len(heads) // number] for place in range(number)]
        rows = Counter(drawn).items() if number > HORDE else [(one, 1) for one in drawn]
        fight = Fight(
            FightState(light=self.state.light, cramped=self.state.cramped), [], Roller.seeded(0)
        )
        for one in (one.copy() for one in self.combatants if one.footing.side is Side.PARTY):
            was = one.footing
            one.footing = Footing(id=one.id, side=Side.PARTY, weapon=was.weapon, left=was.left)
            one.footing.mount, one.footing.spirit = was.mount, was.spirit
            turns.enter(fight, one)
        for pk, (one, count) in enumerate(rows, first_id):
            turns.enter(
                fight,
                Combatant(Footing(id=pk), one.name, one.sheet, count=count, species=one.species),
            )
        return replace(self, combatants=fight.order, state=fight.state)
