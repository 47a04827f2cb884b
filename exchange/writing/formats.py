"""CSV and JSON, as every export has them."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO

from pydantic_core import to_json

from exchange.formulas import disarmed


def as_csv(rows: Iterable[Sequence[str]]) -> str:
    """The byte order mark tells Excel that it is UTF-8."""
    written = StringIO()
    csv.writer(written, quoting=csv.QUOTE_ALL).writerows(map(disarmed, row) for row in rows)
    return f"\ufeff{written.getvalue()}"


def as_json(value: object) -> str:
    return to_json(value, indent=2).decode() + "\n"
