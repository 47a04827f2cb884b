"""Sword and Axe: where a blow lands on a horse, and what it does there."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from rulebook.conditions import Condition
from rulebook.dice import Dice, Roll, Roller
from rulebook.games.hit_tables import Facing, HitTable
from rulebook.span import Span
from rulebook.text import fold, sentence

HOOF_ARMOUR = 4
D20 = Dice.parse("D20")


class Tail(StrEnum):
    CRIPPLED = "Tail crippled"
    SEVERED = "Tail severed"


@dataclass(frozen=True, slots=True)
class Spot:
    part: str
    """As its table has it."""
    side: str = ""
    hoof: bool = False

    def __str__(self) -> str:
        part = self.part.lower()
        if self.side:
            part = f"{self.side} {part.removesuffix('s')}"
        return part.replace("leg", "hoof") if self.hoof else part

    @property
    def armour(self) -> int:
        return HOOF_ARMOUR * self.hoof


def locate(table: HitTable, facing: Facing, roller: Roller) -> Spot:
    """The die is as large as that side's highest number, and a D2 picks left or right (ours).

    A leg whose roll ends in 1 or 0 is a hoof.
    """
    column = table.column(facing)
    die = Span(1, max(span.high for span in column.values()))
    roll = roller.between(f"Location, {facing}", die).total
    part = next(part for part, span in column.items() if roll in span)
    if not {"leg", "legs"} & set(fold(part).split()):
        return Spot(part)
    side = ("left", "right")[roller.between("Left or right", Span(1, 2)).total - 1]
    return Spot(part, side, hoof=roll % 10 in {0, 1})


def spot_in(rolls: Sequence[Roll], table: HitTable) -> Spot | None:
    """Where the rolls of a log entry put a blow, if they are of one."""
    facing = next((one for one in Facing if rolls and rolls[0].purpose == f"Location, {one}"), None)
    if facing is None or not any(rolls[0].total in span for span in table.column(facing).values()):
        return None
    sides = (roll.total for roll in rolls if roll.purpose == "Left or right")
    return locate(table, facing, Roller().using(f"{rolls[0].total} {next(sides, '')}"))


def marks_left(spot: Spot, damage: int, constitution: int, roller: Roller) -> list[Condition]:
    """The place and the damage are recorded. Only a tail's wounds have rules."""
    wound = Condition(name=f"{sentence(str(spot))}: {damage}", stacks=True, heals=True)
    tail = _tail(damage, constitution, roller) if "tail" in fold(spot.part).split() else None
    return [wound, Condition(name=tail.value)] if tail else [wound]


def _tail(damage: int, constitution: int, roller: Roller) -> Tail | None:
    """By the blow's share of Co. A Co check is D20 at or under Co (ours)."""
    share = 100 * damage // max(1, constitution)
    if share < 5:
        return None
    if share >= 15:
        return Tail.SEVERED
    holds = roller.roll("Co check", D20, against=constitution).passed
    if share >= 10:
        return Tail.CRIPPLED if holds else Tail.SEVERED
    return None if holds else Tail.CRIPPLED
