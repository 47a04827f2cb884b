"""Finds the tables on a sheet: where each begins, its header, and which column holds its ranges."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from encounters.editing.pasting import dice_named_in
from exchange.drafts import Draft, span_in
from exchange.formulas import as_written
from exchange.limits import check_cell, check_extent, check_rows
from exchange.reading.columns import (
    RESULT,
    ROLL,
    WEIGHT,
    Block,
    is_ours,
    is_terrain,
    tables_of,
)
from exchange.reading.dates import span_behind
from exchange.reading.markup import plain
from exchange.reading.rolls import as_a_range
from exchange.reading.worksheet import SAMPLE, Worksheet
from rulebook.span import Span
from rulebook.text import fold

Rows = list[list[str]]


def tables_in(sheet: Worksheet, fallback_name: str) -> list[Draft]:
    rows = _tidied(sheet)
    if not rows:
        return []
    column = _range_column(rows)
    if column is None:
        blocks = [_unnumbered(rows, has_header=sheet.has_header)]
    else:
        blocks = list(_numbered([[row[column], *row[:column], *row[column + 1 :]] for row in rows]))
    blocks[0].left_out += sheet.left_out
    drafts = [
        draft
        for block in blocks
        if block.rows
        for draft in tables_of(block, sheet.title, fallback_name, numbered=column is not None)
    ]
    for draft in drafts[:1]:
        draft.warnings += sheet.warnings
    return drafts


def _tidied(sheet: Worksheet) -> Rows:
    """Without empty rows, empty columns or markup. Our own CSV has none to take off."""
    rows = [row for row in sheet.rows if any(map(str.strip, row))]
    width = max(map(len, rows), default=0)
    check_extent(cells=len(rows) * width)
    check_cell(max((len(cell) for row in rows for cell in row), default=0))
    used = sorted({place for row in rows for place, cell in enumerate(row) if cell.strip()})
    clean = str.strip if rows and is_ours(rows[0]) and not sheet.is_markdown else plain
    return [[clean(as_written(row[n])) if n < len(row) else "" for n in used] for row in rows]


def _span(cell: str, begins: int | None = None) -> Span | None:
    return span_in(as_a_range(cell)) or span_behind(cell, begins=begins)


def _range_column(rows: Rows) -> int | None:
    """The one headed as such, or the first if it is of ranges, or one whose ranges run on."""
    sample = list(islice((row for row in rows if sum(map(bool, row)) > 1), SAMPLE))
    if not sample:
        return None
    columns = [list(filter(None, map(_span, cells))) for cells in zip(*sample, strict=True)]
    header = [fold(cell) for cell in sample[0]]
    ranged = [place for place, spans in enumerate(columns) if len(spans) >= len(sample) / 3]
    ranged = [place for place in ranged if header[place] not in WEIGHT]
    for place in ranged:
        if header[place] in ROLL or (not _span(sample[0][place]) and _is_dice(sample[0][place])):
            return place
    if ranged and ranged[0] == 0:
        return 0
    if WEIGHT.intersection(header) or sum(map(is_terrain, header)) > 1:
        return None
    return next((place for place in ranged if _runs_on(columns[place])), None)


def _is_dice(cell: str) -> bool:
    return dice_named_in(cell) == cell.upper().replace(" ", "") != ""


def _runs_on(spans: list[Span]) -> bool:
    return len(spans) > 1 and all(b.low == a.high + 1 for a, b in pairwise(sorted(spans)))


def _unnumbered(rows: Rows, *, has_header: bool | None) -> Block:
    first = next((n for n, row in enumerate(rows[:5]) if sum(map(bool, row)) > 1), 0)
    words = set(map(fold, rows[first]))
    if has_header or words & (RESULT | WEIGHT) or sum(map(is_terrain, words)) > 1:
        block = Block(
            [" ".join(row).strip() for row in rows[:first]], rows[first], rows[first + 1 :]
        )
    else:
        block = Block([], [], rows)
    check_rows(len(block.rows))
    return block


def _numbered(rows: Rows) -> Iterator[Block]:
    """A table ends where the numbers start again."""
    block: Block | None = None
    between: Rows = []
    first = last = Span(0, 0)
    for row in rows:
        span = _span(row[0], last.high + 1)
        if span is None or not (any(row[1:]) or (block and span.low == last.high + 1)):
            between.append(row)
            continue
        is_headed = any(one[0] and not _is_misprint(one) for one in between)
        starts_again = span.low == first.low < last.low and span.high > 0
        if block is None or starts_again or (is_headed and span.low < last.low):
            while block and between and not between[0][0] and _is_wrapped(between[0]):
                _place(block, between.pop(0))
            if block:
                yield block
            is_unannounced = bool(block) and not between
            block, first = _headed(between), span
            block.is_unannounced = is_unannounced
        else:
            for stray in between:
                _place(block, stray)
        between, last = [], span
        block.rows.append(row)
        check_rows(len(block.rows))
    block = block or Block([], [], [])
    for stray in between:
        _place(block, stray)
    yield block


def _is_misprint(row: list[str]) -> bool:
    """A row whose range cannot be read, such as `l-4`."""
    if re.fullmatch(r"[0-9]?[WwTtKk][0-9]+", row[0]):  # a die, in another language
        return False
    has_digits = re.fullmatch(r"[^a-ce-z]{0,12}[0-9][^d]{0,12}|[lI][-–.,]?[0-9]+", row[0])
    return bool(has_digits) and any(row[1:]) and not dice_named_in(row[0])


def _is_wrapped(row: list[str]) -> bool:
    return "".join(row)[:1].islower()


def _headed(above: Rows) -> Block:
    rows = [row for row in above if _is_misprint(row)]
    above = [row for row in above if not _is_misprint(row)]
    if above and not any(above[-1][1:]):  # a printed header has only spaces between its columns
        if above[:-1] and _is_dice(above[-2][0]) and fold(above[-1][0]) in RESULT:
            above[-2:] = [[f"{above[-2][0]} {above[-1][0]}", *above[-1][1:]]]
        once = re.sub(r"^(.{1,60}?)(?: \1)+$", r"\1", above[-1][0])  # above each half
        first, _, rest = once.partition(" ")
        if (_is_dice(first) or fold(first) in ROLL) and (above[:-1] or fold(rest) in RESULT):
            above[-1] = [first, rest, *above[-1][2:]]
    is_header = above and (sum(map(bool, above[-1])) > 1 or _is_dice(above[-1][0]))
    header = above.pop() if is_header else []
    return Block([" ".join(filter(None, row)) for row in above], header, rows)


def _place(block: Block, row: list[str]) -> None:
    """A line with no range: the header again, the rest of the row above, a note or a misprint."""
    if row == block.header:
        return
    if block.rows and not row[0]:
        block.rows[-1] = [" ".join(pair).strip() for pair in zip(block.rows[-1], row, strict=True)]
        block.joined += 1
    elif any(row[1:]):
        block.rows.append(row)
    elif block.rows and _is_wrapped(row):
        last = max(place for place, cell in enumerate(block.rows[-1]) if cell) or 1
        block.rows[-1][last] += f" {row[0]}"
        block.joined += 1
    else:
        block.left_out.append(row[0])
    check_cell(max(map(len, block.rows[-1])) if block.rows else 0)
