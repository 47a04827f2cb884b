"""The species that come with the product."""

from collections.abc import Mapping
from functools import cache

from rulebook.reading import DATA, read_data
from rulebook.species import Species


@cache
def builtin_species() -> Mapping[str, Species]:
    """By slug, from every file in `data/species`."""
    return {
        slug: species
        for name in sorted(file.name for file in (DATA / "species").iterdir())
        if name.endswith(".toml")
        for slug, species in read_data(f"species/{name}", dict[str, Species]).items()
    }
