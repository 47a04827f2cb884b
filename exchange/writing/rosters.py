"""Writes a row for each species, card or character."""

from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any

from django.db.models import QuerySet

from bestiary.models import Card
from campaign.models import Individual
from exchange.drafts import Kind
from exchange.reading.rosters import COLUMNS, as_cells
from exchange.writing.formats import as_csv, as_json
from rulebook.reading import adapter
from rulebook.sheet import Sheet

Values = dict[str, Any]


def _sheet_values(who: Individual) -> Values:
    """`sheet` carries what has no column of its own, such as natural attacks and powers."""
    sheet = who.sheet
    return {
        "name": who.name,
        **{str(name): figure for name, figure in sheet.figures.items()},
        "armour": sheet.armour,
        "shield": sheet.shield,
        "shield_rank": sheet.shield_rank,
        "weapons": ", ".join(map(str, sheet.weapons)),
        "sheet": adapter(Sheet).dump_python(sheet, mode="json", exclude_defaults=True),
    }


def character_values(who: Individual) -> Values:
    return _sheet_values(who) | {"player": who.player, "load": who.sheet.load}


def with_their_values(cards: QuerySet[Card]) -> QuerySet[Card]:
    """So that `card_values` needs no query of its own."""
    return cards.select_related("individual", "home").prefetch_related("places__deck")


def card_values(card: Card) -> Values:
    who = card.individual
    return _sheet_values(who) | {
        "species": who.species,
        "count": who.count,
        "gear": card.gear,
        "notes": card.notes,
        "tags": card.tags,
        "attitude": card.attitude,
        "home": card.home.name if card.home else "",
        "decks": "\n".join(sorted(place.deck.name for place in card.places.all())),
    }


def roster_as_csv(kind: Kind, roster: Iterable[Mapping[str, object]]) -> bytes:
    columns = COLUMNS[kind]
    rows = ([cells.get(column, "") for column in columns] for cells in map(as_cells, roster))
    return as_csv(chain([columns], rows))


def roster_as_json(kind: Kind, roster: Iterable[Mapping[str, object]]) -> bytes:
    return as_json({"kind": kind, **values} for values in roster)
