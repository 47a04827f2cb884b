"""Cuts text into sheets of cells: CSV, Markdown, or lines copied from a page."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from io import StringIO
from itertools import chain, islice, pairwise, takewhile

from exchange.drafts import span_in
from exchange.limits import check_extent
from exchange.reading.columns import RESULT, ROLL, WEIGHT
from exchange.reading.dates import span_behind
from exchange.reading.lines import BULLET, mended, with_d66_joined
from exchange.reading.markup import entity, plain, with_tables_piped
from exchange.reading.printed import printed_rows
from exchange.reading.rolls import as_a_range
from exchange.reading.titles import as_a_name, is_greeting, title_among
from rulebook.errors import RuleError

DELIMITERS = "\t|;,"
SAMPLE = 200
_HEADING = re.compile(r"^#{1,6} +(?![ |])(.+)$", re.MULTILINE)
_UNDERLINED = re.compile(
    r"^(?![0-9])(?![Dd][0-9%])(\w[^|\n\t]{0,100})\n={3,}(?=\n\n)", re.MULTILINE
)
_RULE = re.compile(r"[\s|:+]*[-=][-=\s|:+]*")
_PIPE = re.compile(r"\|(?![^\[\]|]*\]\])")
_CAPTION = re.compile(r"\*\*([^*]+)\*\*|Table: (.+)")
FRONT_MATTER = re.compile(r"\A---\n(.*?)\n---(?:\n|\Z)", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Sheet:
    title: str
    rows: list[list[str]]
    is_markdown: bool = False
    has_header: bool | None = None
    """Where the format says."""
    left_out: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    is_bare_list: bool = False
    """It is all bullets, so it is no note."""


def cut(text: str, *, is_csv: bool) -> list[Sheet]:
    check_extent(lines=text.count("\n"), cells=max(map(text.count, DELIMITERS)))
    text = "\n".join(with_d66_joined(text.split("\n")))
    if declared := re.match(r"sep=([\t|;,])\n", text):
        return [_delimited("", text[declared.end() :], declared[1])]
    is_csv = is_csv and not re.search(r"(?m)^\|[-:| ]+$", text)
    if is_csv and (delimiter := _delimiter(text, must_have_one=True)):
        return [_delimited("", text, delimiter)]
    if is_csv:
        text = "\n".join(row[0] if row else "" for row in _delimited("", text, "\t").rows)
    text = _UNDERLINED.sub(r"# \1", with_tables_piped(FRONT_MATTER.sub("", text)))
    preamble, *headed = _HEADING.split(text)
    titles = ["", *(plain(_unescaped(heading[:500])) for heading in headed[::2])]
    return _in_sections(titles, [preamble, *headed[1::2]])


def _in_sections(titles: list[str], bodies: list[str]) -> list[Sheet]:
    """The tables under each heading or, on a page with none, the lists."""
    sections = list(zip(titles, map(mended, bodies), strict=True))
    found = [list(_tables(title, body.text)) for title, body in sections]
    if not any(found):
        return [
            replace(_listed(title, body.text), warnings=body.warnings) for title, body in sections
        ]
    for sheets, (_, body) in zip(found, sections, strict=True):
        sheets[:1] = [replace(sheet, warnings=body.warnings) for sheet in sheets[:1]]
    first, *rest = chain.from_iterable(found)
    lists = tuple(
        line
        for body, sheets in zip(bodies, found, strict=True)
        if all(sheet.is_markdown for sheet in sheets)
        for line in body.split("\n")
        if (BULLET.match(line) or line[:1].isdecimal()) and "|" not in line
    )
    return [replace(first, left_out=lists), *rest]


def _tables(title: str, body: str) -> Iterator[Sheet]:
    lines = [line.removeprefix("> ").strip(" \xa0") for line in body.split("\n")]
    if any("|" in line and (line[0] == "|" or _RULE.fullmatch(line)) for line in lines):
        yield from _piped(title, lines)
    elif delimiter := _delimiter(body, must_have_one=False):
        yield _delimited(title, body, delimiter)
    elif rows := printed_rows([BULLET.sub("", line, 1) for line in lines]):
        yield Sheet(title, rows)


def _piped(title: str, lines: list[str]) -> Iterator[Sheet]:
    """Markdown's tables, each named by a bold line above it or else by the heading."""
    after_a_gap = [not above for above, line in pairwise(["", *lines]) if line]
    lines = list(filter(None, lines))
    headers = [
        place
        for place, (line, below) in enumerate(pairwise(lines))
        if "|" in line and _is_rule(below) and not _is_rule(line) and not span_in(_cells(line)[0])
    ]
    for start, end in pairwise(dict.fromkeys([0, *headers, len(lines)])):
        piped = [place for place in range(start, end) if _is_row(lines[place])]
        if piped:
            rows = [_cells(one) for one in lines[piped[0] : piped[-1] + 1] if not _is_rule(one)]
            caption = _CAPTION.fullmatch(lines[piped[0] - 1]) if piped[0] else None
            name = plain(caption[1] or caption[2]) if caption else title
            yield Sheet(name, rows, is_markdown=True, has_header=start in headers)
        is_captioned = 0 < end < len(lines) and _CAPTION.fullmatch(lines[end - 1])
        rest = range(piped[-1] + 1 if piped else start, end - bool(is_captioned))
        spaced = [line for n in rest for line in [""] * after_a_gap[n] + [lines[n]]]
        if rows := printed_rows(spaced):
            yield Sheet(title, rows)


def _is_row(line: str) -> bool:
    return bool(_PIPE.search(line))


def _unescaped(markdown: str) -> str:
    return re.sub(r"\\[!-/:-@\[-`{-~]", entity, markdown)


def _is_rule(line: str) -> bool:
    return ("--" in line or ":-" in line or "-|" in line) and bool(_RULE.fullmatch(line))


def _cells(line: str) -> list[str]:
    line = re.sub(r"(?<!\\)(\[\[[^\[\]|]*)\\\|", r"\1|", line)
    line = _unescaped(line)
    return [cell.strip() for cell in _PIPE.split(line.removeprefix("|").removesuffix("|"))]


def _listed(title: str, body: str) -> Sheet:
    """A result on each line. Where some have bullets, the others are prose."""
    lines = [re.sub(r"^1\. ", "- ", line) for line in body.split("\n") if line.strip()]
    if bullets := [line[found.end() :] for line in lines if (found := BULLET.match(line))]:
        above = list(takewhile(lambda line: not BULLET.match(line), lines))
        results, prose = bullets, [line for line in lines if not BULLET.match(line)]
    else:
        above = list(takewhile(lambda line: is_greeting(line) or line.endswith(":"), lines[:-1]))
        results, prose = lines[len(above) :], list(above)
    if not title and (line := title_among(above)):
        title = as_a_name(plain(line))
        prose.remove(line)
    return Sheet(
        title,
        [[line] for line in results],
        has_header=False if bullets else None,
        left_out=tuple(prose),
        is_bare_list=bool(bullets) and len(bullets) == len(lines),
    )


def _delimiter(text: str, *, must_have_one: bool) -> str:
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


def _delimited(title: str, text: str, delimiter: str) -> Sheet:
    try:
        rows = list(_reader(text, delimiter, strict=True))
    except csv.Error as error:
        if "limit" in str(error):
            raise RuleError(f"A cell is at most {csv.field_size_limit():,} characters.") from error
        # Its quotation marks are the writer's own, and must not swallow the rows after them.
        rows = [line.split(delimiter) for line in text.split("\n")]
    if delimiter in ",;" and _has_two_columns(rows):
        rows = [[*row[:1], f"{delimiter} ".join(filter(None, row[1:]))] for row in rows]
    return Sheet(title, rows)


def _has_two_columns(rows: list[list[str]]) -> bool:
    """If so, any further commas are part of a result that nobody quoted."""
    wide = [row for row in rows if len(row) > 1]
    pairs = [row for row in wide if len(row) == 2]
    return len(pairs) > len(wide) / 2 or any(map(_is_header, pairs[:1]))
