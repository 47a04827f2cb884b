"""One mount's figures: as they were rolled, and as its quirks and barding change them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple

from rulebook.clock import DAY
from rulebook.dice import Dice, Modifier, Roll
from rulebook.mounts.quirks import QUIRKS, Fires, Quirk, Refusal
from rulebook.reading import read_data

SHY_FOR = 7 * DAY
# Ours.
HEALTH, DEFENCE = 20, 10


class Size(StrEnum):
    SMALL = "S"
    MEDIUM = "M"
    LARGE = "L"
    ENORMOUS = "E"

    @property
    def label(self) -> str:
        return self.name.capitalize()

    @property
    def rank(self) -> int:
        return list(Size).index(self)

    @property
    def pounds(self) -> int:
        """What a rider of this size weighs (ours)."""
        return (60, 160, 600, 2_400)[self.rank]


@dataclass(frozen=True, slots=True, kw_only=True)
class Breed:
    cost: int
    size: Size
    carry: Dice
    speed: Dice
    jumps: tuple[Dice, Dice] | None = None
    flies: bool = False
    species: str
    in_stock: int


@dataclass(frozen=True, slots=True)
class Barding:
    cost: int
    soak: int

    def cost_for(self, size: Size) -> float:
        """It halves for S, and doubles with each size above M."""
        return self.cost * 2.0 ** (size.rank - 1)


BREEDS = read_data("mounts.toml", dict[str, Breed])
BreedName = Literal["Pony", "Mule", "Riding horse", "Light warhorse", "Heavy warhorse", "Camel"]
"""Those that a species can borrow."""
BARDINGS = read_data("barding.toml", dict[str, Barding])


class Worked(NamedTuple):
    """A figure as its card shows it."""

    name: str
    base: int
    changes: tuple[str, ...]
    result: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Steed:
    breed: str
    carry: int
    speed: int
    long_jump: int = 0
    high_jump: int = 0
    quirks: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """By number, each with the dice that it rolled."""
    rolls: tuple[Roll, ...] = ()
    price: int = 0
    """In farthings."""
    barding: str = ""
    bags: int = 0
    """In pounds."""
    bought: int | None = None
    hide: int = 0
    pace: int = 0
    """The natural armour and TMR of its DragonQuest species."""

    @property
    def size(self) -> Size:
        return BREEDS[self.breed].size

    @property
    def flies(self) -> bool:
        return BREEDS[self.breed].flies

    @property
    def blow(self) -> Dice:
        """The damage of its own attack."""
        return Dice.parse(f"{max(1, self.size.rank)}D6")

    @property
    def by_number(self) -> dict[int, Quirk]:
        return {number: QUIRKS[number] for number in self.quirks}

    @property
    def traits(self) -> list[Quirk]:
        return list(self.by_number.values())

    @property
    def gains(self) -> dict[str, str]:
        """Figures that only a quirk gives."""
        return {name: figure for quirk in self.traits for name, figure in quirk.gains.items()}

    def that(self, fires: Fires) -> Quirk | None:
        return next((quirk for quirk in self.traits if quirk.fires is fires), None)

    def that_forbids(self, what: Refusal) -> Quirk | None:
        return next((quirk for quirk in self.traits if quirk.forbids is what), None)

    def adds(self, figure: str) -> int:
        """The sum of one field of its quirks."""
        return sum(getattr(quirk, figure) for quirk in self.traits)

    def is_shy(self, now: int) -> bool:
        settled = self.bought is not None and now >= self.bought + SHY_FOR
        return bool(self.adds("shy_speed")) and not settled

    def worked_speed(self, now: int) -> Worked:
        changes = [
            Modifier(
                quirk.speed + quirk.speed_dice * sum(dice) + quirk.shy_speed * self.is_shy(now),
                quirk.name,
            )
            for quirk, dice in self._rolled()
        ]
        return _worked("Speed", self.speed, changes, least=1)

    @property
    def worked_carry(self) -> Worked:
        """Percentages compound, and round down (ours)."""
        carry, changes = self.carry, list[Modifier]()
        for quirk in self.traits:
            changed = carry * (100 + quirk.carry_percent) // 100
            carry, changes = changed, [*changes, Modifier(changed - carry, quirk.name)]
        return _worked("Carry, lb", self.carry, changes)

    @property
    def worked_jumps(self) -> tuple[Worked, ...]:
        """A high jump never exceeds the long one."""
        if BREEDS[self.breed].jumps is None:
            return ()
        leaps = [(quirk.name, dice) for quirk, dice in self._rolled() if quirk.jump_dice]
        long = _worked("Long jump, ft", self.long_jump, [Modifier(d[0], name) for name, d in leaps])
        high = _worked("High jump, ft", self.high_jump, [Modifier(d[1], name) for name, d in leaps])
        if high.result > long.result:
            high = high._replace(changes=(*high.changes, "kept to the long"), result=long.result)
        return long, high

    @property
    def worked_soak(self) -> Worked:
        """Its own, or its barding's if that is higher."""
        own = _worked("Soak", 0, [Modifier(quirk.soak, quirk.name) for quirk in self.traits])
        if self.barding_soak <= own.result:
            return own
        barding = Modifier(self.barding_soak, f"{self.barding.lower()} barding")
        return _worked("Soak", 0, [barding])

    @property
    def barding_soak(self) -> int:
        return BARDINGS[self.barding].soak if self.barding else 0

    def worked(self, now: int) -> list[Worked]:
        speed = self.worked_speed(now)
        further = [Modifier(quirk.travel_speed, quirk.name) for quirk in self.traits]
        travel = _worked("Speed on a journey", speed.result, further)
        speeds = [speed, travel] if travel.changes else [speed]
        return [self.worked_carry, *speeds, *self.worked_jumps, self.worked_soak]

    def _rolled(self) -> Iterator[tuple[Quirk, tuple[int, ...]]]:
        return ((QUIRKS[number], dice) for number, dice in self.quirks.items())


def _worked(name: str, base: int, changes: list[Modifier], *, least: int = 0) -> Worked:
    shown = tuple(str(change) for change in changes if change.amount)
    return Worked(name, base, shown, max(least, base + sum(change.amount for change in changes)))
