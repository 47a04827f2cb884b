"""Tells what each column of a table is for, and makes a draft of it, or one for each terrain."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from encounters.editing.pasting import dice_named_in, with_number_joined
from exchange.drafts import Draft, DraftRow, span_in
from exchange.limits import MOST_QUOTED
from exchange.reading.dates import span_behind
from exchange.reading.rolls import table_draft
from exchange.reading.titles import as_a_name, title_among
from rulebook.dice import looks_like_dice
from rulebook.terrain import Terrain
from rulebook.text import counted, fold

ROLL = {"roll", "range", "dice", "die", "dice roll", "die roll", "from", "low", "min"}
WEIGHT = {"weight", "weights", "chance", "odds", "probability"}
RESULT = {"result", "results", "encounter", "name", "text", "entry", "item", "creature", "monster"}
NUMBER = {"number", "no", "qty", "quantity", "count", "number appearing", "no appearing", ""}
NOTES = {"note", "notes", "comment", "comments"}
OTHER_SETTINGS = {"city", "town", "urban", "road", "dungeon", "arctic", "tundra", "day", "night"}
ONLY = "Only"
TERRAIN_WORDS = {terrain.value: terrain for terrain in Terrain} | {
    word: terrain
    for terrain, words in {
        Terrain.CAVERN: "cave underground",
        Terrain.MARSH: "marshes swamp river stream pond lake",
        Terrain.OCEAN: "sea coast",
        Terrain.PLAIN: "grassland steppe",
        Terrain.ROUGH: "hill mountain",
        Terrain.WASTE: "desert",
        Terrain.WOODS: "wood forest jungle",
    }.items()
    for word in words.split()
}


@dataclass(slots=True)
class Block:
    """One table's cells, with its ranges first if it has any."""

    titles: list[str]
    header: list[str]
    rows: list[list[str]]
    left_out: list[str] = field(default_factory=list)
    joined: int = 0
    is_unannounced: bool = False
    """Only its numbers tell it from the table above."""


def terrain_called(word: str) -> Terrain | None:
    return TERRAIN_WORDS.get(word) or TERRAIN_WORDS.get(word.removesuffix("s"))


def is_terrain(heading: str) -> bool:
    return bool(terrain_called(fold(heading))) or fold(heading) in OTHER_SETTINGS


def is_ours(header: list[str]) -> bool:
    """We export the dice, the table's name and Only."""
    return header[2:] == [ONLY]


def tables_of(block: Block, title: str, fallback: str, *, numbered: bool) -> list[Draft]:
    header, rows = block.header or [""] * len(block.rows[0]), block.rows
    name = as_a_name(title or title_among(block.titles))
    if is_ours(header) and fold(header[1]) not in RESULT:
        name = header[1]
    if numbered:
        header, rows = _with_halves_stacked(*_with_one_range(header, rows))
    if sum(map(is_terrain, header)) > 1:
        drafts = [
            table_draft(
                f"{name}: {terrain}" if name else terrain, own, header[0], weighted=weighted
            )
            for terrain, own, weighted in _by_terrain(header, rows, numbered=numbered)
        ]
    else:
        if not numbered:
            header, rows = _with_weights_first(header, rows)
        subject = "" if fold(header[1]) in {"result", "results"} else header[1]
        drafts = [
            table_draft(
                name or fallback or subject or "Imported table",
                [_row(header, row) for row in rows],
                header[0],
                hints=[*block.titles[::-1], title],
                weighted=not numbered,
            )
        ]
    unused = [line for line in block.titles if as_a_name(line) != name]
    for draft in drafts[:1]:
        draft.warnings += _left_out(unused + block.left_out)
        if numbered and not _is_plain_header(block.header):
            draft.warnings.append(f"Taken as the header: “{' / '.join(block.header)[:200]}”")
        if not numbered and (heading := next(filter(_heads_ranges, block.header), "")):
            draft.warnings.append(f"No ranges could be read under “{heading}”.")
        if block.is_unannounced:
            draft.warnings.append("The numbers start again here, so it is a table of its own.")
        if block.joined:
            draft.warnings.append(f"Joined to the row above: {counted(block.joined, 'line')}.")
    return drafts


def _left_out(lines: list[str]) -> list[str]:
    quoted = [f"Left out, as no row: “{line[:200]}”" for line in lines[:MOST_QUOTED]]
    others = len(lines) - len(quoted)
    return quoted + [f"And {counted(others, 'more line')} left out."] * bool(others)


def _heads_ranges(heading: str) -> bool:
    return fold(heading) in ROLL or looks_like_dice(heading)


def _is_plain_header(header: list[str]) -> bool:
    return not header or fold(header[0]) in {"", *ROLL} or bool(dice_named_in(header[0]))


def _row(header: list[str], cells: list[str]) -> DraftRow:
    """Every further column joins the result, so that none is dropped."""
    roles = dict(enumerate(map(fold, header[1:]), 1))
    only = [place for place, role in roles.items() if role == fold(ONLY) and place > 1]
    said = [place for place in roles if place not in only and cells[place]]
    said.sort(key=lambda place: roles[place] in NOTES)
    numbers = [place for place in said if roles[place] in NUMBER and len(said) > 1]
    for place in numbers:
        if roles[place] and (span := span_behind(cells[place])):
            cells = [*cells[:place], f"{span.low}-{span.high}", *cells[place + 1 :]]
        named, *rest = (cells[other] for other in said if other != place)
        if len(joined := with_number_joined(["", named, cells[place]])) == 2:
            words = [joined[1], *rest]
            break
    else:
        words = [cells[place] for place in said if roles[place] not in WEIGHT or len(said) == 1]
    return DraftRow(cells[0], " — ".join(words), cells[only[0]] if only else "")


def _with_one_range(header: list[str], rows: list[list[str]]) -> tuple[list[str], list[list[str]]]:
    """From and To columns become one."""
    is_headed = len(header) > 2 and fold(header[1]) in {"to", "high", "max"}
    ends = [row[:2] for row in rows]
    runs_on = (
        len(header) > 2
        and len(rows) > 1
        and all(re.fullmatch(r"[0-9]{1,5}", end) for pair in ends for end in pair)
        and all(int(a[1]) + 1 == int(b[0]) for a, b in pairwise(ends))
    )
    if not (is_headed or runs_on):
        return header, rows
    return [header[0], *header[2:]], [["-".join(filter(None, row[:2])), *row[2:]] for row in rows]


def _with_halves_stacked(
    header: list[str], rows: list[list[str]]
) -> tuple[list[str], list[list[str]]]:
    """Side by side, a second column of ranges repeats the header or carries on from the first."""
    last = span_in(rows[-1][0])
    for width in range(2, min(len(header) // 2, 6) + 1):
        second = span_in(rows[0][width])
        carries_on = last and second and second.low == last.high + 1 and rows[0][width + 1]
        is_repeated = header[0] and header[0] == header[width]
        if len(header) % width == 0 and (is_repeated or carries_on):
            starts = range(0, len(header), width)
            parts = (row[start : start + width] for start in starts for row in rows)
            return header[:width], list(filter(any, parts))
    return header, rows


def _with_weights_first(
    header: list[str], rows: list[list[str]]
) -> tuple[list[str], list[list[str]]]:
    place = next((n for n, heading in enumerate(header) if fold(heading) in WEIGHT), None)
    if place is None or len(header) == 1:
        return ["", *header], [["1", *row] for row in rows]
    header, *rows = ([row[place], *row[:place], *row[place + 1 :]] for row in [header, *rows])
    return header, [[re.sub(r"(\.0+)? ?%?$", "", row[0]) or "1", *row[1:]] for row in rows]


def _by_terrain(
    header: list[str], rows: list[list[str]], *, numbered: bool
) -> Iterator[tuple[str, list[DraftRow], bool]]:
    """Results under each terrain, or with the results down the side, ranges under each."""
    names_first = not (numbered or is_terrain(header[0]))
    follows_a_terrain = numbered and is_terrain(header[1]) and fold(header[-1]) not in NOTES
    beside = NUMBER | NOTES if follows_a_terrain else NUMBER
    starts = [n for n, heading in enumerate(header) if fold(heading) not in beside]
    starts = [place for place in starts if place or not (numbered or names_first)]
    for start, end in zip(starts, [*starts[1:], len(header)], strict=True):
        filled = [row for row in rows if row[start].strip("-–— ")]
        if names_first:
            own = [DraftRow(row[start], row[0]) for row in filled]
        else:
            own = [
                _row(["", *header[start:end]], [row[0] if numbered else "1", *row[start:end]])
                for row in filled
            ]
        if own:
            yield header[start], own, not (numbered or names_first)
