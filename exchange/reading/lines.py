"""Mends lines as people write and pages wrap them, so that each row stands on one, range first."""

import re
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from exchange.limits import MOST_QUOTED, check_cell, check_extent
from exchange.reading.rolls import LISTED_ROLLS, as_a_range
from rulebook.text import counted, listed

BULLET = re.compile(r"^\s*[-*+•◦] +(?=\S)")
_BROKEN_WORD = re.compile(r"\b([^\W\d_]{2,30})- ?\n *([^\W\d_]{1,30})")
_BEFORE_A_HYPHEN = {"half", "ill", "well", "self", "one", "two", "three", "four", "six", "ten"}
_ITEM = re.compile(
    r"(?P<indent> *)(?P<mark>[-*+•◦] +|[a-z][.)] +)?(?P<roll>[0-9][-–0-9+]*[.:)]? )?"
)
_TWO_DICE = re.compile(
    r'(?P<lead>[ |"*•(-]{0,8})(?P<tens>[1-6])(?P<sign>"? ?[-–,./;|\t] ?"?| )(?P<units>[1-6])'
    r"(?:[-–](?:(?P<last_tens>[1-6])(?P=sign))?(?P<last_units>[1-6]))?(?!\w)"
)


class Mended(NamedTuple):
    text: str
    warnings: tuple[str, ...] = ()


def mended(text: str) -> Mended:
    text, about_words = with_words_made_whole(text)
    text, about_notes = _with_sub_bullets_as_notes(text)
    text = _with_rolls_as_ranges(_renumbered(_with_a_line_each(text)))
    return Mended(text, about_words + about_notes)


def with_words_made_whole(text: str) -> Mended:
    """Only a dictionary could tell `gob-lins` from `fire-breathing`, so the GM is shown each."""
    words: dict[str, None] = {}

    def whole(broken: re.Match[str]) -> str:
        head, tail = broken.groups()
        if not tail[0].islower() or head.lower() in _BEFORE_A_HYPHEN:
            return f"{head}-{tail}"
        words[f"“{head}{tail}”"] = None
        return head + tail

    text = _BROKEN_WORD.sub(whole, text) if "-\n" in text or "- \n" in text else text
    quoted = listed([*words][:MOST_QUOTED] + ["more"] * (len(words) > MOST_QUOTED))
    return Mended(
        text, (f"A hyphen at the end of a line was taken out of {quoted}.",) * bool(words)
    )


def with_d66_joined(lines: list[str]) -> list[str]:
    """`1,1` above `1,2` is 11 above 12, however the two dice are set apart."""
    joined = list(lines)
    for run in _rising_pairs(lines):
        rolls = [pair["tens"] + pair["units"] for pair in run.values()]
        starts_as_one = len(rolls) > 2 and rolls[0] == "11" and rolls[1] <= "16" < rolls[-1]
        if starts_as_one or len(rolls) >= 18:  # no other table has so many
            for place, pair in run.items():
                joined[place] = _as_one_roll(pair)
    return joined


def _rising_pairs(lines: list[str]) -> Iterator[dict[int, re.Match[str]]]:
    """Each run of lines that begin with two dice, by their places."""
    run: dict[int, re.Match[str]] = {}
    last = ("", "")
    for place, line in enumerate(lines):
        if pair := _TWO_DICE.match(line):
            if (pair["tens"], pair["units"]) <= last:
                yield run
                run = {}
            run[place], last = pair, (pair["tens"], pair["units"])
    yield run


def _as_one_roll(pair: re.Match[str]) -> str:
    """Where each die had a column, the second is left empty."""
    roll, sign, rest = pair["tens"] + pair["units"], pair["sign"], pair.string[pair.end() :]
    if pair["last_units"]:
        roll += f"-{pair['last_tens'] or pair['tens']}{pair['last_units']}"
    is_a_column = sign.strip('" ') in set(",;|\t") and rest.startswith(sign)
    return pair["lead"] + roll + sign * is_a_column + rest


def _with_sub_bullets_as_notes(text: str) -> Mended:
    """They follow a dash, as a further column does."""
    lines: list[str] = []
    row: re.Match[str] | None = None
    rows = notes = place = 0
    has_notes = False
    for line in text.split("\n"):
        item = _ITEM.match(line.replace("\t", "    ", len(line) - len(line.lstrip("\t"))))
        assert item  # every part of it is optional
        if row and _is_within(item, row, is_first=not has_notes, after_a_gap=not lines[-1].strip()):
            words = item.string[item.end("mark" if item["mark"] else "indent") :].strip()
            lines[place:] = [f"{lines[place].rstrip()}{'; ' if has_notes else ' — '}{words}"]
            check_cell(len(lines[place]))
            notes, has_notes = notes + 1, True
            continue
        if item["mark"] or item["roll"]:
            row, rows = item, rows + 1
        elif line.strip() and not line.lstrip()[0].islower():  # else the row has wrapped
            row = None
        if line.strip():
            place, has_notes = len(lines), False
        lines.append(line)
    if not notes or rows < 2:
        return Mended(text)
    warning = f"Kept as a note on the row above, after a dash: {counted(notes, 'sub-bullet')}."
    return Mended("\n".join(lines), (warning,))


def _is_within(
    item: re.Match[str], row: re.Match[str], *, is_first: bool, after_a_gap: bool
) -> bool:
    depth = len(item["indent"]) - len(row["indent"])
    if item["roll"] and not row["roll"]:  # a table of its own, under a title with a bullet
        return False
    if item["mark"]:
        return depth > 1 or not (row["mark"] or after_a_gap or item["roll"])
    is_numbered = item["roll"] in {"1. ", "1) "} if is_first else bool(item["roll"])
    return depth > 1 and is_numbered and not (is_first and after_a_gap)


def _with_a_line_each(text: str) -> str:
    """`1-2: Wolf; 3-6: Bear`, as a table is run into a sentence."""
    if "\n" in text.strip() or not re.match(r"\s*[0-9][-–0-9]*:? ", text):
        return text
    check_extent(lines=text.count("; "))
    return re.sub(r"; (?=[0-9][-–0-9+]{0,12}:? )", "\n", text)


def _renumbered(text: str) -> str:
    """Markdown counts for itself where every item of a list is `1.`."""
    numbers = re.findall(r"(?m)^[0-9]+\. ", text)
    if len(numbers) < 2 or set(numbers) != {"1. "}:
        return text
    places = count(1)
    return re.sub(r"(?m)^1\. ", lambda _: f"{next(places)}. ", text)


def _with_rolls_as_ranges(text: str) -> str:
    """Where only spaces follow the other rolls, `6,7,8 Deer` is no line of CSV."""
    if len(re.findall(r"(?m)^[0-9][-–0-9]* ", text)) <= len(
        re.findall(r"(?m)^[0-9][-–0-9]*, ?[^0-9 ]", text)
    ):
        return text
    return re.sub(rf"(?m)^{LISTED_ROLLS}(?=[.:)]? )", lambda rolls: as_a_range(rolls[0]), text)
