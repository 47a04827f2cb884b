"""Opens xlsx, ods and other zips, measuring each before anything large is built from it."""

import re
import zlib
from collections.abc import Iterator
from io import BytesIO
from xml.etree.ElementTree import Element, ParseError, iterparse
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from exchange.limits import LARGEST_UNPACKED, MEGABYTE, MOST_CELLS, MOST_DRAFTS, check_extent
from exchange.reading.lines import with_d66_joined
from exchange.reading.worksheet import Worksheet
from rulebook.errors import RuleError

DAMAGED = "It is damaged or locked. Save it again as xlsx, ods or CSV."
TOO_LARGE = f"A spreadsheet or a zip is at most {LARGEST_UNPACKED // MEGABYTE} MB unpacked."
_UNNAMED = re.compile(r"(?i)(?:sheet|tabelle|feuille|feuil|hoja|foglio|blad) ?[0-9]*")


def unpacked(data: bytes) -> dict[str, bytes]:
    try:
        with ZipFile(BytesIO(data)) as archive:
            parts = archive.infolist()
            if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
                raise RuleError(TOO_LARGE)
            if len(parts) > MOST_DRAFTS:
                raise RuleError(f"A zip holds at most {MOST_DRAFTS:,} files.")
            # Reading no more than each part declares keeps a false size harmless.
            return {part.filename: archive.open(part).read(part.file_size) for part in parts}
    except (BadZipFile, RuntimeError, EOFError, OSError, UnicodeError, zlib.error) as error:
        raise RuleError(DAMAGED) from error


def is_workbook(parts: dict[str, bytes]) -> bool:
    return "xl/workbook.xml" in parts or "content.xml" in parts


def sheets_in(parts: dict[str, bytes], file_name: str) -> list[Worksheet]:
    """A name that the spreadsheet gave a sheet is no title."""
    try:
        with CalamineWorkbook.from_filelike(_measured(parts)) as book:
            return [
                Worksheet(
                    "" if name == file_name or _UNNAMED.fullmatch(name) else name,
                    _cells(book.get_sheet_by_name(name, load_merged_cells=False)),
                )
                for name in book.sheet_names
            ]
    except RuleError:
        raise
    except (CalamineError, ParseError, ValueError, LookupError) as error:
        raise RuleError(DAMAGED) from error


def _cells(sheet: CalamineSheet) -> list[list[str]]:
    rows = [list(map(_as_text, row)) for row in sheet.to_python()]
    starts = ["\t".join(row[:2]) + "\t" for row in rows]
    for row, was, start in zip(rows, starts, with_d66_joined(starts), strict=True):
        if start != was:
            row[:2] = start[:-1].split("\t", 1)
    return rows


def _as_text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _measured(parts: dict[str, bytes]) -> BytesIO:
    """The reader builds every cell out to the furthest, so a tiny file can ask for gigabytes."""
    texts = {name: part for name, part in parts.items() if name.endswith((".xml", ".rels"))}
    check_extent(
        lines=sum(part.count(b"<row") + part.count(b"table-row ") for part in texts.values()),
        cells=sum(part.count(b"<") for part in texts.values()) // 3,
    )
    shared = _shared_lengths(texts.get("xl/sharedStrings.xml", b"<sst/>"))
    cells = letters = 0
    for name, part in texts.items():
        height = width = 0
        for row, column, length in _ods(part) if name == "content.xml" else _xlsx(part, shared):
            height, width, letters = max(height, row), max(width, column), letters + length
            check_extent(lines=height, cells=cells + height * width)
            if letters > LARGEST_UNPACKED:
                raise RuleError(TOO_LARGE)
        cells += height * width
    repacked = BytesIO()
    with ZipFile(repacked, "w") as archive:
        for name, part in (texts | {"mimetype": parts.get("mimetype", b"")}).items():
            archive.writestr(name, part)
    repacked.seek(0)
    return repacked


def _each(part: bytes, tag: str) -> Iterator[Element]:
    for _, element in iterparse(BytesIO(part)) if part.strip() else ():
        if element.tag.rpartition("}")[2] == tag:
            yield element
            element.clear()


def _length(element: Element) -> int:
    return sum(map(len, element.itertext()))


def _count(element: Element, attribute: str) -> int:
    counts = (n for name, n in element.items() if name.rpartition("}")[2] == attribute)
    return max(1, int(next(counts, 1)))


def _shared_lengths(part: bytes) -> list[int]:
    for strings in _each(part, "sst"):
        check_extent(cells=min(_count(strings, "uniqueCount"), MOST_CELLS + 1))
        return list(map(_length, strings))
    return []


def _xlsx(part: bytes, shared: list[int]) -> Iterator[tuple[int, int, int]]:
    """The row, column and length of each cell that holds something."""
    number = 0
    for row in _each(part, "row"):
        number, column = int(row.get("r", number + 1)), 0
        for cell in row:
            column += 1
            if place := re.fullmatch(r"([A-Z]+)([0-9]+)", cell.get("r", "").upper()):
                number = int(place[2])
                column = sum(26**n * (ord(c) - 64) for n, c in enumerate(place[1][::-1][:9]))
            if len(cell):
                index = cell.findtext("{*}v") if cell.get("t") == "s" else None
                yield number, column, shared[int(index)] if index else _length(cell)


def _ods(part: bytes) -> Iterator[tuple[int, int, int]]:
    """Likewise. The sheets count as one, less the empty rows that end each."""
    above = 0
    for table in _each(part, "table"):
        number = above
        for row in table.iterfind(".//{*}table-row"):
            down, column = _count(row, "number-rows-repeated"), 0
            number += down
            for cell in row:
                across = _count(cell, "number-columns-repeated")
                column += across
                if len(cell) or any("value" in name for name in cell.attrib):
                    spaces = sum(_count(run, "c") for run in cell.iterfind(".//{*}s"))
                    held = _length(cell) + spaces + sum(map(len, cell.attrib.values()))
                    above = number
                    yield number, column, held * down * across
