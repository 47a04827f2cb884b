"""What a being has lost and what ails it. Losses are kept, so a sheet can change beneath them."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from rulebook.clock import DAY, HOUR
from rulebook.sheet import Sheet

Pool = Literal["FT", "EN"]
POOLS: tuple[Pool, ...] = ("FT", "EN")
DEAD = "Dead"
UNCONSCIOUS = "Unconscious"
COMMON_CONDITIONS = (
    "Bleeding",
    "Blind",
    "Infected",
    "Poisoned",
    "Prone",
    "Stunned",
    UNCONSCIOUS,
    DEAD,
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Wounds:
    lost: dict[Pool, int] = field(default_factory=dict)
    conditions: tuple[str, ...] = ()
    resting_since: int | None = None
    """A card heals from this time on. Nothing is written as it does, however many there are."""

    def at(self, now: int, sheet: Sheet) -> Self:
        """As they stand at `now`: rest gives back FT by the hour, and 1 EN in 3 days."""
        if self.resting_since is None or self.collapse(sheet) == DEAD:
            return self
        rested = max(0, now - self.resting_since)
        healed = {
            "FT": rested * _half_points_an_hour(sheet) // (2 * HOUR),
            "EN": rested // (3 * DAY),
        }
        lost = {pool: n - healed[pool] for pool, n in self.lost.items() if n > healed[pool]}
        return replace(self, lost=lost, resting_since=now)

    def left(self, pool: Pool, sheet: Sheet) -> int:
        return max(0, sheet.figures.get(pool, 0) - self.lost.get(pool, 0))

    def leaving(self, pool: Pool, left: int, sheet: Sheet) -> Self:
        """Never below nothing, nor above full."""
        full = sheet.figures.get(pool, 0)
        lost = {**self.lost, pool: full - max(0, min(full, left))}
        return replace(self, lost={name: amount for name, amount in lost.items() if amount})

    def with_condition(self, condition: str) -> Self:
        return replace(self, conditions=(*self.without_condition(condition).conditions, condition))

    def without_condition(self, condition: str) -> Self:
        gone = condition.casefold()
        return replace(self, conditions=tuple(c for c in self.conditions if c.casefold() != gone))

    def collapse(self, sheet: Sheet) -> str:
        """Dead at 0 EN. Unconscious at 3 or less, unless full EN is 5 or less."""
        full, left = sheet.figures.get("EN"), self.left("EN", sheet)
        if DEAD in self.conditions or (full and not left):
            return DEAD
        if UNCONSCIOUS in self.conditions or (full and full > 5 and left <= 3):
            return UNCONSCIOUS
        return ""


def _half_points_an_hour(sheet: Sheet) -> int:
    """One FT, less for the frail and more for the hardy."""
    endurance = sheet.figures.get("EN", 10)
    return 1 if endurance < 10 else 2 + max(0, (endurance - 11) // 10)
