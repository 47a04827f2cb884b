"""CSV and JSON, as every export has them."""

import csv
from collections.abc import Iterable, Sequence
from io import BytesIO, TextIOWrapper

from pydantic_core import to_json

from exchange.formulas import disarmed


def as_csv(rows: Iterable[Sequence[str]]) -> bytes:
    """The byte order mark tells Excel that it is UTF-8."""
    written = BytesIO()
    text = TextIOWrapper(written, "utf-8-sig", newline="", write_through=True)
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(disarmed, row) for row in rows)
    return written.getvalue()


def as_json(value: object) -> bytes:
    return to_json(value, indent=2) + b"\n"
