"""A grid of text cells, as typed or pasted, with what each line was taken to mean."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import TypeVar

from django.http import QueryDict

from campaign.parameters import number_in
from encounters.editing.pasting import LONGEST_CELL, Block, Refine, read_block
from rulebook.dice import Dice
from rulebook.dice.odds import chances_of
from rulebook.errors import RuleError
from rulebook.ranges import close_ends, faults, never_rolled, read_range, spans_by_weight
from rulebook.tables import Row
from rulebook.text import plain_signs

T = TypeVar("T")

MOST_LINES = 1_000


@dataclass(frozen=True, slots=True)
class Column:
    label: str
    hint: str = ""
    wide: bool = False
    suggestions: str = ""
    """The id of a datalist."""


@dataclass(slots=True)
class Line:
    cells: tuple[str, ...]
    reading: str = ""
    fault: str = ""

    @contextmanager
    def checked(self) -> Iterator[None]:
        """A fault in one line is noted on it, and the others are still read."""
        try:
            yield
        except RuleError as error:
            self.fault = self.fault or str(error)


@dataclass(slots=True)
class Grid:
    columns: Sequence[Column]
    lines: list[Line] = field(default_factory=list)
    fault: str = ""
    """One that belongs to no line."""
    pasted: Block | None = None

    @classmethod
    def of(cls, columns: Sequence[Column], rows: Iterable[Sequence[object]]) -> "Grid":
        padded = ((*map(str, row), *[""] * (len(columns) - len(row))) for row in rows)
        return cls(columns, [Line(cells) for cells in padded])

    @classmethod
    def posted(cls, columns: Sequence[Column], sent: QueryDict, refine: Refine = list) -> "Grid":
        by_column = (sent.getlist(f"cell-{place}") for place in range(len(columns)))
        rows = [
            [cell.replace("\0", "") for cell in row]
            for row in zip_longest(*by_column, fillvalue="")
        ]
        grid = cls.of(columns, rows)
        if text := sent.get("pasted"):
            column = min(number_in(sent, "pasted_column"), len(columns) - 1)
            block = read_block(text, from_first_column=not column, refine=refine)
            grid.paste(block, min(number_in(sent, "pasted_row"), len(rows)), column)
        if len(grid.filled) > MOST_LINES or any(
            len(cell) > LONGEST_CELL for line in grid.lines for cell in line.cells
        ):
            raise RuleError(
                f"A grid holds {MOST_LINES:,} rows, of {LONGEST_CELL:,} characters a cell."
            )
        return grid

    def paste(self, block: Block, top: int, left: int) -> None:
        """Rows replace whole rows. A whole table, from the first cell, replaces the grid."""
        self.pasted, width = block, len(self.columns)
        if not top and block.has_ranges and len(block.rows) > 1:
            self.lines.clear()
        for place, cells in enumerate(block.rows, top):
            was = self.lines[place].cells if place < len(self.lines) and left else ("",) * width
            # Whatever is past the last column joins it, so that nothing is dropped unseen.
            fitted = [
                *cells[: width - left - 1],
                *filter(None, [" ".join(cells[width - left - 1 :])]),
            ]
            self.lines[place : place + 1] = [
                Line((*was[:left], *fitted, *was[left + len(fitted) :]))
            ]

    @property
    def filled(self) -> list[Line]:
        return [line for line in self.lines if any(cell.strip() for cell in line.cells)]

    @property
    def shown(self) -> list[Line]:
        """There is always an empty line to type in."""
        ends_empty = self.lines and not any(self.lines[-1].cells)
        return self.lines if ends_empty else [*self.lines, Line(("",) * len(self.columns))]

    @property
    def first_fault(self) -> str:
        on_lines = (
            f"Row {place}: {line.fault}" for place, line in enumerate(self.lines, 1) if line.fault
        )
        return self.fault or next(on_lines, "")

    def read_rows(
        self,
        dice: Dice | None,
        read: Callable[[Line], T],
        can_share: Callable[[T, T], bool] = lambda *_: False,
        *,
        has_bonus: bool = True,
    ) -> tuple[Dice, tuple[Row[T], ...]] | None:
        """The first column holds ranges or, with no dice, weights. None if anything is at fault."""
        lines, results = self.filled, []
        if not lines:
            self.fault = "A table needs at least one row."
        spans, weights = [], []
        for line in lines:
            with line.checked():
                if dice:
                    spans.append(read_range(line.cells[0]))
                else:
                    weights.append(whole_number(line.cells[0] or "1", "A weight", least=1))
            with line.checked():
                results.append(read(line))
        if self.first_fault:
            return None
        if dice is None:
            dice, spans = spans_by_weight(weights)
        totals = chances_of(dice.tree)
        lowest, highest = min(totals), max(totals)
        spans = close_ends(spans, totals)
        for place, fault in faults(
            spans, lambda a, b: can_share(results[a], results[b]), never_rolled(totals)
        ):
            lines[place].fault = fault
        for line, span in zip(lines, spans, strict=True):
            if not has_bonus and (span.high < lowest or span.low > highest):
                line.reading = f"{line.reading} (past the reach of {dice} alone)".strip()
        rows = sorted(map(Row, spans, results), key=lambda row: row.span)
        return None if self.first_fault else (dice, tuple(rows))


def whole_number(text: str, what: str, *, least: int = -999, most: int = 9_999) -> int:
    digits = plain_signs(text).replace(" ", "").removesuffix("%")
    try:
        if least <= int(digits[:12]) <= most:
            return int(digits)
    except ValueError:
        pass
    raise RuleError(f"{what} is a whole number from {least:,} to {most:,}, not “{text}”.")
