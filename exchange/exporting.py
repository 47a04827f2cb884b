"""Writes tables, species, cards and characters in forms that import again unchanged."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from io import StringIO
from typing import Any

from django.db.models import QuerySet
from pydantic_core import to_json

from bestiary.models import Card
from campaign.models import Individual
from encounters.editing.row_text import RowReader
from exchange.drafts import Kind
from exchange.formulas import disarmed
from exchange.reading.columns import ONLY
from exchange.reading.foundry import OUR_FLAGS
from exchange.reading.markup import entity
from exchange.reading.rolls import WITH_DANGER
from exchange.reading.rosters import COLUMNS, as_cells
from rulebook.outcomes import Outcome
from rulebook.reading import adapter
from rulebook.sheet import Sheet
from rulebook.tables import Table

Values = dict[str, Any]
_MARKUP = re.compile(r"[\\|<>\[\]*_`&@#~]")


def table_as_csv(table: Table[Outcome], reader: RowReader) -> str:
    return _csv(_grid(table, reader))


def table_as_markdown(table: Table[Outcome], reader: RowReader) -> str:
    def escaped(text: str) -> str:
        return _MARKUP.sub(r"\\\g<0>", text)

    header, *rows = _grid(table, reader)
    lines = [[header[0], "Result", ONLY], ["---"] * 3, *([*map(escaped, row)] for row in rows)]
    return f"# {escaped(table.name)}\n\n" + "".join(f"| {' | '.join(row)} |\n" for row in lines)


def table_as_foundry(table: Table[Outcome], reader: RowReader) -> str:
    """With `text` for version 12 and earlier, and `description` for 13."""
    results = []
    for row in table.rows:
        words, only = reader.write(row.result)
        text = _MARKUP.sub(entity, words)
        results.append(
            {
                "type": "text",
                "text": text,
                "description": text,
                "weight": row.span.width,
                "range": [row.span.low, row.span.high],
                "flags": {OUR_FLAGS: {"only": only}} if only else {},
            }
        )
    formula = str(table.dice).lower().translate(str.maketrans("×[]", "*()"))
    return _json(
        {
            "name": table.name,
            "formula": "1d6*10+1d6" if formula == "d66" else re.sub(r"\bd", "1d", formula),
            "replacement": True,
            "results": results,
            "flags": {OUR_FLAGS: {"weighted": table.weighted, "adds_danger": table.adds_danger}},
        }
    )


def sheet_values(who: Individual) -> Values:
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
    return sheet_values(who) | {"player": who.player, "load": who.sheet.load}


def with_their_values(cards: QuerySet[Card]) -> QuerySet[Card]:
    """So that `card_values` needs no query of its own."""
    return cards.select_related("individual", "home").prefetch_related("places__deck")


def card_values(card: Card) -> Values:
    who = card.individual
    return sheet_values(who) | {
        "species": who.species,
        "count": who.count,
        "gear": card.gear,
        "notes": card.notes,
        "tags": card.tags,
        "attitude": card.attitude,
        "home": card.home.name if card.home else "",
        "decks": "\n".join(sorted(place.deck.name for place in card.places.all())),
    }


def roster_as_csv(kind: Kind, roster: Iterable[Mapping[str, object]]) -> str:
    columns = COLUMNS[kind]
    rows = ([cells.get(column, "") for column in columns] for cells in map(as_cells, roster))
    return _csv([columns, *rows])


def roster_as_json(kind: Kind, roster: Iterable[Mapping[str, object]]) -> str:
    return _json([{"kind": kind, **values} for values in roster])


def _grid(table: Table[Outcome], reader: RowReader) -> list[list[str]]:
    """Ranges have an en dash, so that no spreadsheet takes them for dates."""
    heading = "Weight" if table.weighted else f"{table.dice}{WITH_DANGER * table.adds_danger}"
    rolls = (
        str(row.span.width) if table.weighted else row.span.printed.replace(",", "")
        for row in table.rows
    )
    rows = ([roll, *reader.write(one)] for roll, one in zip(rolls, table.results, strict=True))
    return [[heading, table.name, ONLY], *rows]


def _csv(rows: Iterable[Sequence[str]]) -> str:
    """The byte order mark tells Excel that it is UTF-8."""
    written = StringIO()
    csv.writer(written, quoting=csv.QUOTE_ALL).writerows(map(disarmed, row) for row in rows)
    return f"\ufeff{written.getvalue()}"


def _json(value: object) -> str:
    return to_json(value, indent=2).decode() + "\n"
