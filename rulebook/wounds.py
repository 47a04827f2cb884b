"""What a being has lost and what ails it. Losses are kept, so a sheet can change beneath them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Self

from rulebook.clock import DAY, HOUR, PULSE
from rulebook.conditions import DEAD, INFECTED, TENDED, UNCONSCIOUS, Condition
from rulebook.powers import PowerKind
from rulebook.sheet import Pool, Sheet
from rulebook.travel import Doing

# Whole points, in the units that time adds up in.
FT_POINT = 2 * HOUR  # seconds at half a point an hour
EN_POINT = 12 * DAY  # so that a point in 2, 3 or 4 days is a whole number to a second
HALF_POINTS_AN_HOUR = {Doing.SLEEPING: 6, Doing.EATING: 4}
_name_of = attrgetter("name")


@dataclass(frozen=True, slots=True)
class Taint:
    """What a wound or a touch may have let in, to be checked when the fight is over."""

    cause: str
    infection: int = 0
    disease: int = 0
    only_if_infected: bool = False
    rises_as: str = ""


@dataclass(frozen=True, kw_only=True)
class Wounds:
    lost: dict[Pool, int] = field(default_factory=dict)
    conditions: tuple[Condition, ...] = ()
    burnt: dict[Pool, int] = field(default_factory=dict)
    """The part of what is lost that regeneration cannot mend."""
    taints: tuple[Taint, ...] = ()
    tiring: int = 0
    """Towards the next point of FT lost, or, below 0, regained."""
    mending: int = 0
    """Towards the next point of EN regained."""
    meals: tuple[int, ...] = ()
    """When the last few hot ones were."""
    resting_since: int | None = None
    """A card in the box heals from this time on, with nothing written as it does."""

    def at(self, now: int, sheet: Sheet) -> Self:
        if self.resting_since is None or self.resting_since == now:
            return self
        rested = self.after([(Doing.WAITING, max(0, now - self.resting_since))], sheet)
        return replace(rested.outlasting(now), resting_since=now)

    def after(
        self, phases: Sequence[tuple[Doing, int]], sheet: Sheet, *, march_cost: int = 0
    ) -> Self:
        """`march_cost` is in half-points an hour."""
        if (not self.lost and not march_cost) or self.is_dead(sheet):
            return self
        wounds = self
        if power := sheet.power(PowerKind.REGENERATION):
            rate = max(1, power.flat)
            wounds = self.regenerated(rate * sum(seconds for _, seconds in phases) // PULSE)
        return wounds._rested(phases, sheet, march_cost)

    def _rested(self, phases: Sequence[tuple[Doing, int]], sheet: Sheet, march_cost: int) -> Self:
        """EN mends slower while over half of FT is gone, and not at all while infected (ours)."""
        full = sheet.pools.get("FT", 0) * FT_POINT
        tired, mending = self.lost.get("FT", 0) * FT_POINT + self.tiring, self.mending
        days, mends = 3 - self.has(TENDED), not self.has(INFECTED)
        for doing, seconds in phases:
            rate = march_cost if doing is Doing.MARCHING else -_half_points_regained(doing, sheet)
            tired = max(0, min(full, tired + rate * seconds))
            if mends and doing is not Doing.EATING:
                mending += seconds * 12 // (days + (2 * tired > full))
        # A point counts only once it is whole, in either direction.
        was = min(self.lost.get("FT", 0), full // FT_POINT)
        fatigue = was + int((tired - was * FT_POINT) / FT_POINT)
        healed, mending = divmod(mending, EN_POINT)
        rested = self.having_lost({"FT": fatigue, "EN": self.lost.get("EN", 0) - healed})
        rested = rested if rested.lost else rested.without(lambda condition: condition.heals)
        return replace(
            rested, tiring=tired - fatigue * FT_POINT, mending=mending * ("EN" in rested.lost)
        )

    @property
    def total_lost(self) -> int:
        return sum(self.lost.values())

    def left(self, pool: Pool, sheet: Sheet) -> int:
        left = sheet.pools.get(pool, 0) - self.lost.get(pool, 0)
        return left if left > 0 else 0

    def losing(self, pool: Pool, points: int, *, burnt: bool = False) -> Self:
        """No more than is left, which the caller has seen to."""
        if not points:
            return self
        lost = {**self.lost, pool: self.lost.get(pool, 0) + points}
        burns = {**self.burnt, pool: self.burnt.get(pool, 0) + points} if burnt else self.burnt
        return self._with(lost=lost, burnt=burns)

    def having_lost(self, lost: dict[Pool, int], burnt: dict[Pool, int] | None = None) -> Self:
        lost = {pool: points for pool, points in lost.items() if points > 0}
        if burnt := self.burnt if burnt is None else burnt:
            burnt = {p: min(n, lost[p]) for p, n in burnt.items() if n > 0 and p in lost}
        return self._with(lost=lost, burnt=burnt)

    def tainted(self, taints: tuple[Taint, ...]) -> Self:
        return self._with(taints=taints)

    def _with(self, **changes: object) -> Self:
        """Every blow of a forecast comes here, and `replace` takes several times as long."""
        changed = object.__new__(type(self))
        changed.__dict__.update(self.__dict__, **changes)
        return changed

    def leaving(self, pool: Pool, left: int, sheet: Sheet) -> Self:
        """Never below nothing, nor above full."""
        return self.having_lost({**self.lost, pool: sheet.pools.get(pool, 0) - max(0, left)})

    def ebbed(self, points: int, sheet: Sheet, *, from_endurance: bool) -> Self:
        """Bleeding and venom take FT while there is any, and then EN."""
        fatigue = 0 if from_endurance else min(points, self.left("FT", sheet))
        tired = self.leaving("FT", self.left("FT", sheet) - fatigue, sheet)
        return tired.leaving("EN", self.left("EN", sheet) - points + fatigue, sheet)

    def healed(
        self, points: int, *, pools: Sequence[Pool] = ("EN", "FT"), burns: bool = True
    ) -> Self:
        """EN first (ours)."""
        lost = dict(self.lost)
        for pool in pools:
            mended = min(points, lost.get(pool, 0) - (0 if burns else self.burnt.get(pool, 0)))
            lost[pool], points = lost.get(pool, 0) - mended, points - mended
        return self.having_lost(lost)

    def regenerated(self, points: int) -> Self:
        return self.healed(points, burns=False)

    def has(self, condition: Condition) -> bool:
        return condition.name in map(_name_of, self.conditions)

    def with_condition(self, condition: Condition) -> Self:
        if condition.stacks or not self.conditions:
            return self._with(conditions=(*self.conditions, condition))
        if self.conditions[-1] is condition:
            return self
        return self._with(
            conditions=(*self.without_condition(condition.name).conditions, condition)
        )

    def without_condition(self, name: str) -> Self:
        """Of several that stack, the earliest."""
        conditions, name = self.conditions, name.casefold()
        for place, one in enumerate(conditions):
            if one.name.casefold() == name:
                return self._with(conditions=conditions[:place] + conditions[place + 1 :])
        return self

    def without(self, ended: Callable[[Condition], object]) -> Self:
        kept = tuple(one for one in self.conditions if not ended(one))
        return self if len(kept) == len(self.conditions) else self._with(conditions=kept)

    def after_the_end_of(self, ended: Sequence[Condition]) -> Self:
        wounds = self.without(ended.__contains__)
        for condition in ended:
            wounds = wounds.with_condition(condition.then) if condition.then else wounds
        return wounds

    def ended_by(self, now: int) -> list[Condition]:
        return [one for one in self.conditions if one.until is not None and one.until <= now]

    def outlasting(self, now: int) -> Self:
        return self.after_the_end_of(self.ended_by(now))

    def collapse(self, sheet: Sheet) -> str:
        """Dead at 0 EN. Unconscious at 3 or less, unless full EN is 5 or less, or undead (ours).

        In another game 0 is only unconscious (ours), though it disperses a swarm.
        """
        full, conditions = sheet.pools.get("EN", 0), self.conditions
        left = full - self.lost.get("EN", 0)
        if left > 3 and not conditions:
            return ""
        if sheet.own:
            dead, faint = left <= 0 and sheet.swarm is not None, left <= 0
        else:
            dead = left <= 0 < full
            faint = left <= 3 and full > 5 and not sheet.power(PowerKind.UNDEAD)
        if dead or self.has(DEAD):
            return DEAD.name
        return UNCONSCIOUS.name if faint or self.has(UNCONSCIOUS) else ""

    def plight(self, sheet: Sheet) -> str:
        """Its collapse, as the GM is told of it."""
        collapse = self.collapse(sheet)
        if collapse != DEAD.name:
            return collapse
        if sheet.swarm:
            return "Dispersed"
        return collapse if self.is_dead(sheet) else "Down until burnt"

    def is_dead(self, sheet: Sheet) -> bool:
        """For good. What regenerates gets up again, until it is burnt."""
        rises = sheet.power(PowerKind.REGENERATION) and not self.has(DEAD)
        return self.collapse(sheet) == DEAD.name and not rises


def _half_points_regained(doing: Doing, sheet: Sheet) -> int:
    """An hour's rest gives 1 FT, a hot meal 2 and sleep 3: less for the frail, more if hardy."""
    endurance = sheet.figures.get("EN", 10)
    hardiness = -2 if endurance < 5 else -1 if endurance < 10 else max(0, (endurance - 11) // 10)
    return max(1, HALF_POINTS_AN_HOUR.get(doing, 2) + hardiness)
