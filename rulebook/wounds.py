"""What a being has lost and what ails it. Losses are kept, so a sheet can change beneath them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from rulebook.clock import DAY, HOUR, PULSE
from rulebook.powers import PowerKind
from rulebook.sheet import Sheet
from rulebook.travel import Doing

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

# Whole points, in the units that time adds up in.
FT_POINT = 2 * HOUR  # seconds at half a point an hour
EN_POINT = 12 * DAY  # four to a second is three days; three to a second is four


@dataclass(frozen=True, slots=True, kw_only=True)
class Wounds:
    lost: dict[Pool, int] = field(default_factory=dict)
    conditions: tuple[str, ...] = ()
    tiring: int = 0
    """Towards the next point of FT lost, or, below 0, regained."""
    mending: int = 0
    """Towards the next point of EN regained."""
    resting_since: int | None = None
    """A card in the box heals from this time on, with nothing written as it does."""

    def at(self, now: int, sheet: Sheet) -> Self:
        if self.resting_since is None:
            return self
        rested = self.after([(Doing.WAITING, max(0, now - self.resting_since))], sheet)
        return replace(rested, resting_since=now)

    def after(
        self, phases: Sequence[tuple[Doing, int]], sheet: Sheet, *, march_cost: int = 0
    ) -> Self:
        """`march_cost` is in half-points an hour. EN mends slower while over half of FT is gone."""
        if (not self.lost and not march_cost) or self.collapse(sheet) == DEAD:
            return self
        if sheet.power(PowerKind.REGENERATION) and sum(time for _, time in phases) >= PULSE * sum(
            self.lost.values()
        ):
            return replace(self, lost={}, tiring=0, mending=0)
        full = sheet.figures.get("FT", 0) * FT_POINT
        tired, mending = self.lost.get("FT", 0) * FT_POINT + self.tiring, self.mending
        for doing, seconds in phases:
            rate = march_cost if doing is Doing.MARCHING else -_half_points_regained(doing, sheet)
            tired = max(0, min(full, tired + rate * seconds))
            mending += seconds * (3 if 2 * tired > full else 4)
        # A point counts only once it is whole, in either direction.
        was = min(self.lost.get("FT", 0), full // FT_POINT)
        fatigue = was + int((tired - was * FT_POINT) / FT_POINT)
        healed, mending = divmod(mending, EN_POINT)
        lost: dict[Pool, int] = {"FT": fatigue, "EN": self.lost.get("EN", 0) - healed}
        return replace(
            self,
            lost={pool: points for pool, points in lost.items() if points > 0},
            tiring=tired - fatigue * FT_POINT,
            mending=mending if lost["EN"] > 0 else 0,
        )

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


def _half_points_regained(doing: Doing, sheet: Sheet) -> int:
    """An hour's rest gives 1 FT and sleep 3: less for the frail, and more for the hardy."""
    endurance = sheet.figures.get("EN", 10)
    hardiness = -2 if endurance < 5 else -1 if endurance < 10 else max(0, (endurance - 11) // 10)
    return max(1, (6 if doing is Doing.SLEEPING else 2) + hardiness)
