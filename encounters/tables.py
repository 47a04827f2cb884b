"""The Encounter Table in force for an area."""

from functools import lru_cache

from bestiary.catalogue import Catalogue
from campaign.models import Area
from rulebook.encounter_tables import Meeting, build_table
from rulebook.tables import Table
from rulebook.terrain import Climate, Terrain


@lru_cache(maxsize=64)
def terrain_table(catalogue: Catalogue, terrain: Terrain, climate: Climate) -> Table[Meeting]:
    return build_table(catalogue.species, terrain, climate)


def area_table(catalogue: Catalogue, area: Area) -> Table[Meeting] | None:
    """A settlement has none."""
    terrain = area.danger.ground.encounter_table
    return terrain_table(catalogue, terrain, Climate(area.climate)) if terrain else None
