"""What injuries, holds and lost gear take from a sheet."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rulebook.attacks import Combat
from rulebook.conditions import Arm, Condition
from rulebook.figures import CHARACTERISTICS, Figure
from rulebook.gear import WEAPONS
from rulebook.powers import PowerKind
from rulebook.sheet import Sheet, Wielded


class Hindrance(NamedTuple):
    changes: tuple[tuple[Figure, int], ...] = ()
    without: frozenset[str] = frozenset()
    arms: frozenset[Arm | None] = frozenset()
    blows: int = 0
    pinned: bool = False
    coiled: bool = False

    @classmethod
    def of(cls, conditions: Sequence[Condition], weakened: int) -> "Hindrance":
        hindrance = UNHINDERED
        for one in conditions:
            if one.changes or one.without or one.arm or one.blows or one.pinned or one.coiled:
                hindrance = hindrance._and(one)
        if weakened:
            weakness = ((name, -weakened) for name in CHARACTERISTICS)
            return hindrance._replace(changes=(*hindrance.changes, *weakness))
        return hindrance

    def _and(self, one: Condition) -> "Hindrance":
        return Hindrance(
            (*self.changes, *one.changes.items()),
            self.without | {one.without} if one.without else self.without,
            self.arms | {one.arm} if one.arm else self.arms,
            self.blows + one.blows,
            self.pinned or one.pinned,
            self.coiled or one.coiled,
        )


UNHINDERED = Hindrance()


def hindered(sheet: Sheet, hindrance: Hindrance) -> Sheet:
    """EN and FT stay as they are, since wounds are counted from them."""
    figures, gone = dict(sheet.figures), hindrance.without
    summoned = sheet.power(PowerKind.SUMMONED)
    gained = sheet.summoner_rank * summoned.flat if summoned else 0
    changes: tuple[tuple[Figure, int], ...] = (*hindrance.changes, ("PS", gained))
    for name, change in changes:
        if change and name in figures and name not in {"EN", "FT"}:
            figures[name] = max(1, figures[name] + change)

    def can_hold(wielded: Wielded) -> bool:
        weapon = WEAPONS.get(wielded.name)
        if hindrance.pinned and weapon and not (weapon.short or Combat.CLOSE in weapon.use):
            return False
        return len(hindrance.arms) + (2 if weapon and weapon.two_handed else 1) <= 2

    return replace(
        sheet,
        figures=figures,
        weapons=tuple(filter(can_hold, sheet.weapons)),
        armour="" if sheet.armour in gone else sheet.armour,
        shield="" if sheet.shield in gone or "secondary" in hindrance.arms else sheet.shield,
    )
