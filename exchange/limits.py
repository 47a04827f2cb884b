"""The sizes of what can be imported."""

from encounters.editing.pasting import LONGEST_CELL
from rulebook.errors import RuleError
from rulebook.tables import MOST_ROWS

MEGABYTE = 2**20
LARGEST_FILE = 20 * MEGABYTE
LARGEST_UNPACKED = 40 * MEGABYTE
MOST_LINES = 100_000
MOST_CELLS = 500_000
MOST_COLUMNS = 1_000
MOST_DRAFTS = 10_000
MOST_QUOTED = 50
"""Of the lines or words that one warning is about."""


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise RuleError(f"An imported file is at most {LARGEST_FILE // MEGABYTE} MB.")


def check_rows(count: int) -> None:
    if count > MOST_ROWS:
        raise RuleError(f"A table holds at most {MOST_ROWS:,} rows. Split it into several.")


def check_cell(length: int) -> None:
    if length > LONGEST_CELL:
        raise RuleError(f"A table’s cell is at most {LONGEST_CELL:,} characters.")


def check_extent(*, lines: int = 0, cells: int = 0) -> None:
    if lines > MOST_LINES or cells > MOST_CELLS:
        raise RuleError(
            f"A table holds at most {MOST_ROWS:,} rows, and a file {MOST_LINES:,} lines "
            f"or {MOST_CELLS:,} cells. Split it into several."
        )
