"""What one press of Strike can do, and which of several is the most telling."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from rulebook.attacks import Attack, Combat
from rulebook.fight.body_plans import Tactic
from rulebook.powers import PowerKind
from rulebook.strikes import Strike
from rulebook.text import sentence, with_times

PIN = Strike(Attack(name="pin", use=(Combat.CLOSE,), chance=0))
_FEARED = {PowerKind.VENOM, PowerKind.AFFLICTION, PowerKind.DRAIN, PowerKind.LATCH}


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
        attacks = " + ".join(with_times(self.names))
        return f"{self.tactic}: {attacks}" if self.tactic else sentence(attacks)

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
    return sum(map(_promise_of, choice.strikes))


def _promise_of(strike: Strike) -> float:
    damage = strike.attack.damage
    worth = damage.middling if damage else 0
    if _FEARED & strike.powers.keys() or (PowerKind.GAZE in strike.powers and strike.chance):
        worth += 10
    chance = 100 if strike.chance is None else strike.chance
    victims = 3 if strike.attack.spreads and damage else 1
    return max(0.5, worth) * chance * victims
