"""Finds the rows in lines copied from a book or a forum, where only spaces part the columns."""

import re
from collections import Counter
from itertools import dropwhile

from encounters.editing.pasting import LONGEST_CELL, dice_named_in, split_range
from exchange.drafts import span_in
from exchange.limits import check_cell, check_rows
from exchange.reading.columns import is_terrain
from exchange.reading.markup import plain
from rulebook.span import Span

_WIDE_GAP = re.compile(r"\s{2,}|\t")
_LEADER = re.compile(r"^(?:[-–—:=] |(?:[.…_] ?){4,})")
_ROLL = r"([0-9][-–—0-9+]{0,12})"
_DRESSED_RANGES = [
    (re.compile(pattern, re.IGNORECASE), bare)
    for pattern, bare in (
        (rf"^{_ROLL}(?=\.{{4}})", r"\1 "),
        (rf"^[(\[#]{_ROLL}[)\]]?(?=[.:]? )", r"\1"),
        (r"^([0-9]{1,3}[-–—][0-9]{1,3})%", r"\1"),
        (r"^up to ([0-9]{1,3})(?=:? (?-i:[A-Z]))", r"\1 or less"),
    )
]
_PAGE_NUMBER = re.compile(r"[0-9]+|page [0-9]+(?: of [0-9]+)?", re.IGNORECASE)
_NUMBERED_NAME = re.compile(r"(?:(?<=[0-9])|(?<=\bHuman)) (?=[A-Z])")
_INNER_RANGE = re.compile(r"(?<=\s)([0-9]+(?: ?[-–—] ?[0-9]+|\+)?)[.:)]?\s+(?=\S)")


def printed_rows(lines: list[str]) -> list[list[str]]:
    """A line that begins no row is a lone cell. With no run of ranges, there are no rows."""
    rows: list[list[str]] = []
    spans: dict[int, Span] = {}
    run, last = 0, None
    for line in _with_ranges_set_off(_with_lone_ranges_joined(lines)):
        cells = split_range(plain(line[: LONGEST_CELL + 1]))
        span = span_in(cells[0]) if cells else None
        if cells and span:
            run = run + 1 if last and span > last else 1
            check_rows(run)
            spans[len(rows)] = last = span
            rows.append([cells[0], _LEADER.sub("", cells[1])])
        else:
            rows.append([line])
    if not any(map(_follows, spans.values(), list(spans.values())[1:])) and (
        len(spans) < len(list(filter(None, lines))) / 2
        or all(span.width == 1 for span in spans.values())
    ):
        return []
    if len(spans) < 5 and all(span.width == 1 for span in spans.values()):
        if next(iter(spans.values()), Span(2, 2)).low > 1:  # `2 wolves` above `3 orcs`
            return []
    joined = _with_wraps_joined(rows, spans)
    return _in_columns(lines) or _under_terrains(joined) or _with_halves_stacked(joined)


def _with_ranges_set_off(lines: list[str]) -> list[str]:
    """`1.Wolf` gets its space. Among rows such as `1 - Wolf`, `2 - 3 bears` is no range."""
    for pattern, bare in _DRESSED_RANGES:
        lines = [pattern.sub(bare, line) for line in lines]
    dashed = sum(bool(re.match(r"[0-9]+ [-–—] [^0-9]", line)) for line in lines[:200])
    if dashed and dashed >= sum(line[:1].isdecimal() for line in lines[:200]) / 3:
        lines = [re.sub(r"^([0-9]+) [-–—] (?![0-9]+ [-–—] )", r"\1: ", line) for line in lines]
    return [re.sub(r"^([0-9]+)[-.):](?=[A-Z][a-z ])", r"\1: ", line) for line in lines]


def _under_terrains(rows: list[list[str]]) -> list[list[str]]:
    """The book's Encounter Table, where each name ends at its number: `Bat +2 Human Wolf +1`."""
    top = next((place for place, row in enumerate(rows) if len(row) > 1), 0)
    words = rows[top - 1][0].split() if top else []
    headings = list(dropwhile(lambda word: not is_terrain(word), words))
    if sum(map(is_terrain, headings)) < 2:
        return []
    results = [row[1] for row in rows if row[1:]]
    is_one_word_each = all(
        len(line.split()) == len(headings) and line.istitle()
        for line in [" ".join(headings), *results]
    )
    split = str.split if is_one_word_each else _NUMBERED_NAME.split
    named_first = (line for line in results if not line[:1].isdecimal())
    in_columns = sum(len(split(line)) >= max(2, len(headings) / 2) for line in named_first)
    if in_columns <= len(results) / 2:
        return []  # a title, such as `Marsh road`
    body = [[row[0], *split(row[1])] if row[1:] else row for row in rows[top:]]
    return [*rows[: top - 1], [" ".join(words[: -len(headings)]), *headings], *body]


def _follows(earlier: Span, later: Span) -> bool:
    on_a_d66 = earlier.high % 10 == 6 and later.low == earlier.high + 5 and earlier.high > 10
    return later.low == earlier.high + 1 or on_a_d66 or (earlier.high, later.high) == (9, 0)


def _with_lone_ranges_joined(lines: list[str]) -> list[str]:
    """Some PDFs give each cell a line of its own."""
    if sum(bool(span_in(line)) for line in lines[:200]) < len(list(filter(None, lines[:200]))) / 4:
        return lines
    joined: list[str] = []
    for line in filter(None, lines):
        if joined and span_in(joined[-1]):
            joined[-1] += f" {line}"
        else:
            joined.append(line)
    return joined


def _in_columns(lines: list[str]) -> list[list[str]]:
    """Where runs of spaces have kept three or more columns apart."""
    rows = [_WIDE_GAP.split(line) for line in lines if line]
    width, count = Counter(map(len, rows)).most_common(1)[0]
    return rows if width > 2 and count > len(rows) / 2 else []


def _with_wraps_joined(rows: list[list[str]], spans: dict[int, Span]) -> list[list[str]]:
    """A wrapped line may itself begin with a number, which the rows around it give away."""
    joined: list[list[str]] = []
    upcoming, last, has_wraps = list(spans.values())[::-1], None, False
    for place, row in enumerate(rows):
        span = upcoming.pop() if place in spans else None
        following = upcoming[-1] if upcoming else None
        if span and last and span.width == 1 and not _follows(last, span):
            if _follows(last, following) if following else 0 < span.low < last.low:
                row, span = [" ".join(row)], None
        is_title = following and last and 0 < following.low <= last.low and _could_head(row[0])
        if (
            span
            or is_title
            or (not (following or has_wraps) and _is_footnote(row[0], joined[-1:]))
            or _PAGE_NUMBER.fullmatch(row[0])
            or not (joined and len(joined[-1]) > 1 and row[0])
        ):
            joined.append(row)
            last = span or last
        else:
            joined[-1][1], has_wraps = f"{joined[-1][1]} {row[0]}", True
            check_cell(len(joined[-1][1]))
    return joined


def _is_footnote(line: str, above: list[list[str]]) -> bool:
    """A whole sentence, under a result too short to have wrapped."""
    is_sentence = line[:1].isupper() and line.endswith(".")
    return is_sentence and all(len(row[-1]) < len(line) / 2 for row in above)


def _could_head(line: str) -> bool:
    return not line[:1].islower() or bool(dice_named_in(line[:6]))


def _with_halves_stacked(rows: list[list[str]]) -> list[list[str]]:
    """`1 Wolf 4 Bear` above `2 Owl 5 Rat` is two halves, side by side."""
    half = [row for row in rows if len(row) > 1]
    while len(half) > 1 and (last := span_in(half[-1][0])):
        right: list[list[str]] = []
        cuts = []
        for row in half:
            for found in _INNER_RANGE.finditer(row[1]):
                if (span := span_in(found[1])) and _follows(last, span):
                    last = span
                    cuts.append((row, found.start()))
                    right.append([found[1], row[1][found.end() :]])
                    break
        if len(right) < max(2, len(half) - 2):
            break
        for row, at in cuts:
            row[1] = row[1][:at].strip()
        end = next(place for place, row in enumerate(rows) if row is half[-1]) + 1
        rows, half = [*rows[:end], *right, *rows[end:]], right
    return rows
