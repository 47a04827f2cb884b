"""Writes a table for Foundry, as Markdown or as CSV."""

import re

from encounters.editing.row_text import RowReader
from exchange.reading.columns import ONLY
from exchange.reading.foundry import OUR_FLAGS
from exchange.reading.markup import entity
from exchange.reading.rolls import WITH_DANGER
from exchange.writing.formats import as_csv, as_json
from rulebook.outcomes import Outcome
from rulebook.tables import Table

_MARKUP = re.compile(r"[\\|<>\[\]*_`&@#~]")


def table_as_csv(table: Table[Outcome], reader: RowReader) -> bytes:
    return as_csv(_grid(table, reader))


def table_as_markdown(table: Table[Outcome], reader: RowReader) -> str:
    def escaped(text: str) -> str:
        return _MARKUP.sub(r"\\\g<0>", text)

    header, *rows = _grid(table, reader)
    lines = [[header[0], "Result", ONLY], ["---"] * 3, *([*map(escaped, row)] for row in rows)]
    return f"# {escaped(table.name)}\n\n" + "".join(f"| {' | '.join(row)} |\n" for row in lines)


def table_as_foundry(table: Table[Outcome], reader: RowReader) -> bytes:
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
    return as_json(
        {
            "name": table.name,
            "formula": "1d6*10+1d6" if formula == "d66" else re.sub(r"\bd", "1d", formula),
            "replacement": True,
            "results": results,
            "flags": {OUR_FLAGS: {"weighted": table.weighted, "adds_danger": table.adds_danger}},
        }
    )


def _grid(table: Table[Outcome], reader: RowReader) -> list[list[str]]:
    """Ranges have an en dash, so that no spreadsheet takes them for dates."""
    heading = "Weight" if table.weighted else f"{table.dice}{WITH_DANGER * table.adds_danger}"
    rolls = (
        str(row.span.width) if table.weighted else row.span.printed.replace(",", "")
        for row in table.rows
    )
    rows = ([roll, *reader.write(one)] for roll, one in zip(rolls, table.results, strict=True))
    return [[heading, table.name, ONLY], *rows]
