"""Who is on watch when something finds the camp, and whether they see it coming (ours)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from rulebook.characters import STARTING_PERCEPTION
from rulebook.clock import next_dawn
from rulebook.dice import Roll, Roller

T = TypeVar("T")

READINESS = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Watch:
    keeper: str = ""
    """Nobody, if no one was fit or willing."""
    perception: int | None = None
    test: Roll | None = None
    sleepers: tuple[str, ...] = ()
    """They begin a fight prone and without armour."""

    @property
    def surprised(self) -> bool:
        return self.test is None or not self.test.passed

    def tested(self, roller: Roller, *, readiness: int = READINESS) -> Self:
        """Failing gives the enemy a free Pulse."""
        if not self.keeper:
            return self
        perception = STARTING_PERCEPTION if self.perception is None else self.perception
        purpose = f"{readiness} × PC {perception}{' (assumed)' if self.perception is None else ''}:"
        return replace(self, test=roller.check(purpose, chance=readiness * perception))

    def __str__(self) -> str:
        outcome = "the camp is surprised" if self.surprised else "raises the alarm"
        return f"{self.keeper or 'Nobody'} is on watch, and {outcome}"


def on_watch(order: Sequence[T], *, camped_at: int, now: int) -> T:
    """The watches share the camp evenly. The very end of one still belongs to it."""
    elapsed = max(0, now - camped_at - 1)
    return order[elapsed * len(order) // (next_dawn(camped_at) - camped_at)]
