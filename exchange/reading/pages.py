"""Cuts a page of text at its headings, and hands each part to the reader for its layout."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, takewhile

from exchange.limits import check_extent
from exchange.reading.delimited import DELIMITERS, delimited, delimiter_of
from exchange.reading.lines import BULLET, mended, with_d66_joined
from exchange.reading.markdown import FRONT_MATTER, has_pipes, piped, unescaped
from exchange.reading.markup import plain, with_tables_piped
from exchange.reading.printed import printed_rows
from exchange.reading.titles import as_a_name, is_greeting, title_among
from exchange.reading.worksheet import Worksheet

_HEADING = re.compile(r"^#{1,6} +(?![ |])(.+)$", re.MULTILINE)
_UNDERLINED = re.compile(
    r"^(?![0-9])(?![Dd][0-9%])(\w[^|\n\t]{0,100})\n={3,}(?=\n\n)", re.MULTILINE
)


def cut(text: str, *, is_csv: bool) -> list[Worksheet]:
    check_extent(cells=max(map(text.count, DELIMITERS)))
    text = "\n".join(with_d66_joined(text.split("\n")))
    if declared := re.match(r"sep=([\t|;,])\n", text):
        return [delimited("", text[declared.end() :], declared[1])]
    is_csv = is_csv and not re.search(r"(?m)^\|[-:| ]+$", text)
    if is_csv and (delimiter := delimiter_of(text, must_have_one=True)):
        return [delimited("", text, delimiter)]
    if is_csv:
        text = "\n".join(row[0] if row else "" for row in delimited("", text, "\t").rows)
    text = _UNDERLINED.sub(r"# \1", with_tables_piped(FRONT_MATTER.sub("", text)))
    preamble, *headed = _HEADING.split(text)
    titles = ["", *(plain(unescaped(heading[:500])) for heading in headed[::2])]
    return _in_sections(titles, [preamble, *headed[1::2]])


def _in_sections(titles: list[str], bodies: list[str]) -> list[Worksheet]:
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


def _tables(title: str, body: str) -> Iterator[Worksheet]:
    lines = [line.removeprefix("> ").strip(" \xa0") for line in body.split("\n")]
    if has_pipes(lines):
        yield from piped(title, lines)
    elif delimiter := delimiter_of(body, must_have_one=False):
        yield delimited(title, body, delimiter)
    elif rows := printed_rows([BULLET.sub("", line, 1) for line in lines]):
        yield Worksheet(title, rows)


def _listed(title: str, body: str) -> Worksheet:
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
    return Worksheet(
        title,
        [[line] for line in results],
        has_header=False if bullets else None,
        left_out=tuple(prose),
        is_bare_list=bool(bullets) and len(bullets) == len(lines),
    )
