"""Terrains, the kinds of ground that count as them, and climates (rule 131.1)."""

from dataclasses import dataclass
from enum import StrEnum


class Terrain(StrEnum):
    CAVERN = "cavern"
    CRYPT = "crypt"
    FIELD = "field"
    MARSH = "marsh"
    OCEAN = "ocean"
    PLAIN = "plain"
    ROUGH = "rough"
    RUIN = "ruin"
    WASTE = "waste"
    WOODS = "woods"


class Climate(StrEnum):
    ARCTIC = "arctic"
    TEMPERATE = "temperate"
    ARID = "arid"
    TROPICAL = "tropical"


@dataclass(frozen=True, slots=True)
class Ground:
    """What an area is made of. A settlement has no column on either table."""

    name: str
    danger_column: Terrain | None = None
    encounter_table: Terrain | None = None
    adjustment: int = 0

    @property
    def at_sea(self) -> bool:
        return self.encounter_table is Terrain.OCEAN


GROUNDS: dict[str, Ground] = {
    **{terrain.value: Ground(terrain.title(), terrain, terrain) for terrain in Terrain},
    "deep-forest": Ground("Deep forest", Terrain.WOODS, Terrain.WOODS, +10),
    "lake": Ground("Lake", Terrain.OCEAN, Terrain.MARSH, -10),
    "mountains": Ground("Mountains", Terrain.ROUGH, Terrain.ROUGH, +20),
    "stream": Ground("Stream crossing", Terrain.MARSH, Terrain.MARSH, -10),
    "settlement": Ground("Settlement"),
}
