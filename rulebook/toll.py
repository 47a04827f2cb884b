"""What one event did to wounds, conditions and the purse, so that it alone can be put right."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Self, TypeVar

from rulebook.conditions import Condition
from rulebook.sheet import POOLS, Pool, Sheet
from rulebook.text import with_times
from rulebook.wounds import Taint, Wounds

T = TypeVar("T")


@dataclass(frozen=True, slots=True, kw_only=True)
class Effect:
    who: int
    lost: dict[Pool, int] = field(default_factory=dict, hash=False)
    """Below 0, it was regained."""
    burnt: dict[Pool, int] = field(default_factory=dict, hash=False)
    gained: tuple[Condition, ...] = ()
    lifted: tuple[Condition, ...] = ()
    taints: tuple[Taint, ...] = ()
    fallen: int = 0
    """Of a horde."""
    brought: bool = False
    """The event brought them into the fight, as a blow that splits an amoeba does its halves."""

    @classmethod
    def between(cls, who: int, before: Wounds, after: Wounds, *, fallen: int = 0) -> Self:
        return cls(
            who=who,
            lost=_less(after.lost, before.lost),
            burnt=_less(after.burnt, before.burnt),
            gained=_not_among(after.conditions, before.conditions),
            lifted=_not_among(before.conditions, after.conditions),
            taints=_not_among(after.taints, before.taints),
            fallen=fallen,
        )

    def __bool__(self) -> bool:
        return any((self.lost, self.gained, self.lifted, self.taints, self.fallen, self.brought))

    def reversed_on(self, wounds: Wounds, sheet: Sheet) -> Wounds:
        """Whatever else has happened since is left as it is."""
        lost = _less(wounds.lost, self.lost)
        mended = wounds.having_lost(
            {pool: min(points, sheet.pools.get(pool, 0)) for pool, points in lost.items()},
            _less(wounds.burnt, self.burnt),
        )
        mended = replace(
            mended,
            conditions=_not_among(mended.conditions, self.gained),
            taints=_not_among(mended.taints, self.taints),
        )
        for condition in self.lifted:
            mended = mended.with_condition(condition)
        return mended


@dataclass(frozen=True, slots=True)
class Toll:
    effects: tuple[Effect, ...] = ()
    farthings: int = 0

    def __bool__(self) -> bool:
        return bool(self.effects or self.farthings)


def changes_between(
    before: Wounds, after: Wounds, sheet: Sheet, *, called: Callable[[str], str] = str
) -> list[str]:
    """`FT 21 → 14`, `Stunned`, `no longer prone`. A condition `called` nothing is left out."""
    effect = Effect.between(0, before, after)
    kept = {condition.name for condition in after.conditions}
    gained = (called(one.name) for one in effect.gained)
    lifted = (called(one.name) for one in effect.lifted if one.stacks or one.name not in kept)
    return [
        *(
            f"{sheet.short_name(p)} {before.left(p, sheet)} → {after.left(p, sheet)}"
            for p in effect.lost
        ),
        *with_times(Counter(name for name in gained if name)),
        *with_times(Counter(f"no longer {name}" for name in lifted if name)),
    ]


def _less(these: dict[Pool, int], those: dict[Pool, int]) -> dict[Pool, int]:
    return {pool: left for pool in POOLS if (left := these.get(pool, 0) - those.get(pool, 0))}


def _not_among(these: tuple[T, ...], those: tuple[T, ...]) -> tuple[T, ...]:
    """Each of `those` cancels one of `these`."""
    left = list(these)
    for one in those:
        if one in left:
            left.remove(one)
    return tuple(left)
