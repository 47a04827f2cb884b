"""What one press of Strike can do, and which of several is the most telling."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from rulebook.attacks import Attack, Combat
from rulebook.fight.body_plans import Tactic
from rulebook.powers import PowerKind
from rulebook.strikes import Strike
from rulebook.text import sentence

PIN = Strike(Attack(name="pin", use=(Combat.CLOSE,), chance=0))


@dataclass(frozen=True)
class Choice:
    """What one press can do: a whole routine, or a single strike."""

    strikes: tuple[Strike, ...]
    use: tuple[Combat, ...]
    whole: bool = True
    tactic: Tactic | None = None

    @cached_property
    def names(self) -> Counter[str]:
        return Counter(strike.name for strike in self.strikes)

    @cached_property
    def key(self) -> str:
        blows = (name if times == 1 else f"{name} × {times}" for name, times in self.names.items())
        return sentence(f"{self.tactic}: " * bool(self.tactic) + " + ".join(blows))

    @property
    def label(self) -> str:
        if self.strikes[0] is PIN:
            return "Wrestle into a pin, in Close"
        figures = str(self.strikes[0]) if len(self.names) == 1 and not self.tactic else ""
        return f"{self.key}: {figures}" if figures else self.key

    def after(self, used: Sequence[str]) -> tuple[Strike, ...]:
        """The strikes that are left."""
        if not used or not self.whole or self.tactic:
            return self.strikes
        by_name = {strike.name: strike for strike in self.strikes}
        return tuple(by_name[name] for name in (self.names - Counter(used)).elements())


def fits(choice: Choice, combat: Combat, weapon: str) -> bool:
    last = choice.strikes[-1]
    if last.attack.spreads and last.attack.damage:
        return True
    readied = last.name == weapon or combat is Combat.CLOSE or not last.in_hand
    return combat in choice.use and readied and not last.attack.rear_only


def promise(choice: Choice) -> float:
    """Roughly the damage that it should do."""
    promise = 0.0
    for strike in choice.strikes:
        damage = strike.attack.damage
        mean = (
            damage.tree.work_out(lambda dice: (dice.count * (dice.sides + 1) // 2,))[0]
            if damage
            else 0
        )
        feared = {
            PowerKind.VENOM,
            PowerKind.AFFLICTION,
            PowerKind.DRAIN,
            PowerKind.LATCH,
        } & strike.powers.keys()
        mean += 10 * bool(feared or (PowerKind.GAZE in strike.powers and strike.chance))
        chance = 100 if strike.chance is None else strike.chance
        promise += max(0.5, mean) * chance * (3 if strike.attack.spreads and damage else 1)
    return promise
