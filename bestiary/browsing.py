"""The bestiary's filters and columns, as they stand in its URL."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from bestiary.catalogue import Catalogue, Listing, Origin, kept_with_it
from rulebook.species import Family, Frequency, Menace
from rulebook.terrain import Climate, Terrain
from rulebook.text import sentence


@dataclass(frozen=True, slots=True)
class Filter:
    label: str
    choices: Callable[[Catalogue], Iterable[tuple[str, str]]]
    values_of: Callable[[Listing], Iterable[object]]


def _titled(names: Iterable[str]) -> Callable[[Catalogue], list[tuple[str, str]]]:
    choices = [(str(name), sentence(name)) for name in names]
    return lambda catalogue: choices


HIDDEN = "Hidden"
FILTERS = {
    "terrain": Filter("Terrain", _titled(Terrain), lambda one: one.species.habitats),
    "climate": Filter("Climate", _titled(Climate), lambda one: one.species.climates),
    "group": Filter("Group", _titled(Family), lambda one: [one.species.family]),
    "frequency": Filter("Frequency", _titled(Frequency), lambda one: [one.species.frequency]),
    "menace": Filter(
        "Menace",
        lambda _: [(str(level.value), level.label) for level in Menace],
        lambda one: [one.species.menace.value],
    ),
    "game": Filter(
        "Game",
        lambda catalogue: [(game, game) for game in catalogue.games],
        lambda one: [one.species.system],
    ),
    "origin": Filter(
        "Origin", _titled([*Origin, HIDDEN]), lambda one: [HIDDEN if one.hidden else one.origin]
    ),
    "frightening": Filter(
        "Fright", lambda _: [("yes", "Frightening")], lambda one: ["yes"] * one.species.frightening
    ),
}
COLUMNS: dict[str, tuple[str, Callable[[Listing], Any]]] = {
    "name": ("Species", lambda one: one.sort_name),
    "group": ("Group", lambda one: one.species.family),
    "terrain": ("Terrain", lambda one: one.species.habitat),
    "frequency": ("Frequency", lambda one: -one.species.frequency.weight),
    "number": ("Number", lambda one: one.species.number.high if one.species.number else 0),
    "menace": ("Menace", lambda one: one.species.menace),
}


def browse(catalogue: Catalogue, asked: Mapping[str, str]) -> list[Listing]:
    """With no column to sort by, the best matches of a search come first."""
    query, sort = asked.get("q", "")[:200].strip(), asked.get("sort", "")
    if sort.removeprefix("-") not in COLUMNS:
        found = catalogue.search(query) if query else catalogue.listings
    else:
        found = _in_order(catalogue, sort)
        if query:
            matches = set(catalogue.search(query))
            found = [one for one in found if one in matches]
    for name in FILTERS:
        if wanted := asked.get(name, "").casefold():
            having = _by_value(catalogue, name).get(wanted, frozenset())
            found = [one for one in found if one in having]
    hidden = asked.get("origin") == HIDDEN
    return [one for one in found if one.hidden == hidden]


@kept_with_it
def _by_value(catalogue: Catalogue, name: str) -> dict[str, frozenset[Listing]]:
    having: dict[str, list[Listing]] = {}
    for listing in catalogue.listings:
        for value in FILTERS[name].values_of(listing):
            having.setdefault(str(value).casefold(), []).append(listing)
    return {value: frozenset(listings) for value, listings in having.items()}


@kept_with_it
def _in_order(catalogue: Catalogue, sort: str) -> list[Listing]:
    """Ties stay in order of name."""
    _, key = COLUMNS[sort.removeprefix("-")]
    return sorted(catalogue.listings, key=key, reverse=sort.startswith("-"))
