"""Cuts a pasted block into cells, as books, forums and spreadsheets give them."""

import csv
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rulebook.dice import looks_like_dice
from rulebook.errors import RuleError
from rulebook.ranges import RANGE, read_range
from rulebook.span import Span
from rulebook.text import plain_signs

Refine = Callable[[list[str]], list[str]]

LONGEST_CELL = 20_000

_LEADING_RANGE = re.compile(rf"({RANGE})[.:)]?\s+(.+)", re.IGNORECASE)
_ONLY_RANGE = re.compile(rf"(?:{RANGE})[.:)]?", re.IGNORECASE)
_SEPARATED = re.compile(rf'"?(?:{RANGE})"?\s*([,;])', re.IGNORECASE)
_QUOTED_CELL = re.compile(r'(?<=[\t,;])"(?:[^"]|""){0,2000}"(?=[\t,;\r\n]|$)')
_DICE_WORD = re.compile(r"\b\w{0,4}d[0-9%]+(?: ?\+ ?[0-9]*d[0-9]+|[+-][0-9]+\b)*", re.IGNORECASE)
_USUAL_DICE = {
    (2, 8): "2D4",
    (2, 16): "2D8",
    (2, 12): "2D6",
    (3, 18): "3D6",
    (2, 20): "2D10",
    (11, 66): "D66",
}


@dataclass(frozen=True, slots=True)
class Block:
    rows: list[list[str]]
    skipped: list[str]
    """Titles and headings above the rows."""
    has_ranges: bool = False

    @property
    def dice(self) -> str:
        """What a heading names, or else what the ranges call for. It may be neither."""
        if named := next(filter(None, map(dice_named_in, self.skipped)), ""):
            return named
        try:
            return usual_dice([read_range(row[0]) for row in self.rows if self.has_ranges])
        except RuleError:
            return ""


def dice_named_in(heading: str) -> str:
    found = _DICE_WORD.findall(plain_signs(heading))
    return next((word for word in found if looks_like_dice(word)), "").replace(" ", "").upper()


def usual_dice(spans: Sequence[Span]) -> str:
    """What tables with these ranges are rolled with. Up to 125 is a D100 with a bonus."""
    low, high = min((s.low for s in spans), default=0), max((s.high for s in spans), default=0)
    return _USUAL_DICE.get((low, high)) or (
        f"D{min(high, 100)}" if low == 1 and high <= 125 else ""
    )


def with_number_joined(cells: list[str]) -> list[str]:
    """A column of numbers joins its species."""
    number = plain_signs(cells[2]) if len(cells) > 2 else ""
    if re.fullmatch(r"[+-] ?[0-9]+", number):
        return [cells[0], f"{cells[1]} {number}", *cells[3:]]
    if looks_like_dice(number) or re.fullmatch(r"[0-9]+(-[0-9]+)?", number):
        return [cells[0], f"{number} {cells[1]}", *cells[3:]]
    return cells


def split_range(line: str) -> list[str] | None:
    """The range that a line begins with, and its words as they were written."""
    leading = _LEADING_RANGE.fullmatch(plain_signs(line))
    return [leading[1], line.split(None, len(leading[1].split()))[-1]] if leading else None


def read_block(text: str, *, from_first_column: bool, refine: Refine = list) -> Block:
    # A spreadsheet quotes a cell that has a line break in it.
    text = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].splitlines()), text)
    lines = [line.strip(" \ufeff\xa0") for line in text.replace("\0", "").splitlines()]
    rows = [
        _cells_in(line, ranged=from_first_column)
        for line in lines
        if re.search(r"[^\s|:,;`\"-]", line)
    ]
    if not (from_first_column and any(map(_has_range, rows))):
        return Block([refine(row) if from_first_column else row for row in rows], [])
    first = next(place for place, row in enumerate(rows) if _has_range(row))
    ranged: list[list[str]] = []
    for row in rows[first:]:
        if _has_range(row) or len(row) > 1:
            ranged.append(_with_one_range(row))
        else:
            ranged[-1][-1] += f" {row[0]}"  # a line that wrapped
    return Block(
        [refine(row) for row in ranged], [" ".join(row) for row in rows[:first]], has_ranges=True
    )


def _cells_in(line: str, *, ranged: bool) -> list[str]:
    plain = plain_signs(line)
    if "\t" in line:
        cells = next(csv.reader([line], delimiter="\t"))
    elif "|" in line:
        cells = line.strip("|").split("|")
    elif ranged and (separated := _SEPARATED.match(plain)):
        cells = next(csv.reader([line], delimiter=separated[1], skipinitialspace=True))
    elif ranged and (split := split_range(line)):
        cells = split
    else:
        cells = [line]
    cells = [cell.strip() for cell in cells]
    while len(cells) > 1 and not cells[-1]:
        cells.pop()
    return cells


def _has_range(row: Sequence[str]) -> bool:
    return len(row) > 1 and bool(_ONLY_RANGE.fullmatch(plain_signs(row[0])))


def _with_one_range(row: list[str]) -> list[str]:
    """From and To columns become one."""
    if len(row) > 2 and row[0].isdecimal() and row[1].isdecimal():
        return [f"{row[0]}-{row[1]}", *row[2:]]
    return row
