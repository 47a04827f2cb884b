"""Cuts Markdown's tables into cells."""

import re
from collections.abc import Iterator
from itertools import pairwise

from exchange.drafts import span_in
from exchange.reading.markup import entity, plain
from exchange.reading.printed import printed_rows
from exchange.reading.worksheet import Worksheet

_RULE = re.compile(r"[\s|:+]*[-=][-=\s|:+]*")
_PIPE = re.compile(r"\|(?![^\[\]|]*\]\])")
_CAPTION = re.compile(r"\*\*([^*]+)\*\*|Table: (.+)")
FRONT_MATTER = re.compile(r"\A---\n(.*?)\n---(?:\n|\Z)", re.DOTALL)


def has_pipes(lines: list[str]) -> bool:
    return any("|" in line and (line[0] == "|" or _RULE.fullmatch(line)) for line in lines)


def piped(title: str, lines: list[str]) -> Iterator[Worksheet]:
    """Markdown's tables, each named by a bold line above it or else by the heading."""
    after_a_gap = [not above for above, line in pairwise(["", *lines]) if line]
    lines = list(filter(None, lines))
    headers = [
        place
        for place, (line, below) in enumerate(pairwise(lines))
        if "|" in line and _is_rule(below) and not _is_rule(line) and not span_in(_cells(line)[0])
    ]
    for start, end in pairwise(dict.fromkeys([0, *headers, len(lines)])):
        places = [place for place in range(start, end) if _is_row(lines[place])]
        if places:
            rows = [_cells(one) for one in lines[places[0] : places[-1] + 1] if not _is_rule(one)]
            caption = _CAPTION.fullmatch(lines[places[0] - 1]) if places[0] else None
            name = plain(caption[1] or caption[2]) if caption else title
            yield Worksheet(name, rows, is_markdown=True, has_header=start in headers)
        is_captioned = 0 < end < len(lines) and _CAPTION.fullmatch(lines[end - 1])
        rest = range(places[-1] + 1 if places else start, end - bool(is_captioned))
        spaced = [line for n in rest for line in [""] * after_a_gap[n] + [lines[n]]]
        if rows := printed_rows(spaced):
            yield Worksheet(title, rows)


def _is_row(line: str) -> bool:
    return bool(_PIPE.search(line))


def unescaped(markdown: str) -> str:
    return re.sub(r"\\[!-/:-@\[-`{-~]", entity, markdown)


def _is_rule(line: str) -> bool:
    return ("--" in line or ":-" in line or "-|" in line) and bool(_RULE.fullmatch(line))


def _cells(line: str) -> list[str]:
    line = re.sub(r"(?<!\\)(\[\[[^\[\]|]*)\\\|", r"\1|", line)
    line = unescaped(line)
    return [cell.strip() for cell in _PIPE.split(line.removeprefix("|").removesuffix("|"))]
