"""Cuts CSV and its kin into cells."""

import csv
from collections import Counter
from collections.abc import Iterator
from io import StringIO
from itertools import islice

from exchange.drafts import span_in
from exchange.reading.columns import RESULT, ROLL, WEIGHT
from exchange.reading.dates import span_behind
from exchange.reading.markup import plain
from exchange.reading.rolls import as_a_range
from exchange.reading.worksheet import SAMPLE, Worksheet
from rulebook.errors import RuleError

DELIMITERS = "\t|;,"


def delimiter_of(text: str, *, must_have_one: bool) -> str:
    """The one that leaves the most ranges alone in a cell, or else cuts the most even rows."""
    scores = {}
    for delimiter in filter(text.__contains__, DELIMITERS):
        try:
            rows = list(islice(filter(any, _reader(text[:500_000], delimiter)), SAMPLE))
        except csv.Error:
            continue
        wide = [row for row in rows if len(row) > 1]
        firsts = (next(filter(None, map(str.strip, row)), "")[:80] for row in wide)
        ranged = sum(bool(span_in(as_a_range(plain(cell))) or span_behind(cell)) for cell in firsts)
        even = max(Counter(map(len, wide)).values(), default=0)
        is_even = even > len(rows) / 2 and (
            must_have_one or delimiter == "\t" or (even == len(rows) and _is_header(rows[0]))
        )
        if ranged > len(rows) / 3 or is_even:
            scores[delimiter] = (ranged, even)
    return max(scores, key=scores.__getitem__, default="")


def _is_header(row: list[str]) -> bool:
    return any(cell.strip().lower() in RESULT | WEIGHT | ROLL for cell in row)


def _reader(text: str, delimiter: str, *, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)


def delimited(title: str, text: str, delimiter: str) -> Worksheet:
    try:
        rows = list(_reader(text, delimiter, strict=True))
    except csv.Error as error:
        if "limit" in str(error):
            raise RuleError(f"A cell is at most {csv.field_size_limit():,} characters.") from error
        # Its quotation marks are the writer's own, and must not swallow the rows after them.
        rows = [line.split(delimiter) for line in text.split("\n")]
    if delimiter in ",;" and _has_two_columns(rows):
        rows = [[*row[:1], f"{delimiter} ".join(filter(None, row[1:]))] for row in rows]
    return Worksheet(title, rows)


def _has_two_columns(rows: list[list[str]]) -> bool:
    """If so, any further commas are part of a result that nobody quoted."""
    wide = [row for row in rows if len(row) > 1]
    pairs = [row for row in wide if len(row) == 2]
    return len(pairs) > len(wide) / 2 or any(map(_is_header, pairs[:1]))
