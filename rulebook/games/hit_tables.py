"""Sword and Axe: a table of where blows land, from each side."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from rulebook.reading import read_data
from rulebook.span import Span


class Facing(StrEnum):
    FRONT = "front"
    SIDE = "side"
    REAR = "rear"


@dataclass(frozen=True, slots=True, kw_only=True)
class HitTable:
    """Each side gives the rolls for each part that can be hit from it."""

    name: str
    front: dict[str, Span]
    side: dict[str, Span]
    rear: dict[str, Span]

    def column(self, facing: Facing) -> dict[str, Span]:
        return {Facing.FRONT: self.front, Facing.SIDE: self.side, Facing.REAR: self.rear}[facing]

    @property
    def parts(self) -> list[str]:
        return list({**self.side, **self.front, **self.rear})


HIT_TABLES = {
    table.name: table for table in read_data("hit-locations.toml", dict[str, HitTable]).values()
}
HitTableName = Literal["Mule", "Pony", "Light horse", "Heavy horse"]
