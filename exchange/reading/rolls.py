"""Settles a table's ranges and its dice, where a file has mangled the one or left out the other."""

import re
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from math import lcm

from encounters.editing.pasting import dice_named_in, usual_dice
from exchange.drafts import Draft, DraftRow, Kind, span_in
from exchange.limits import check_rows
from exchange.reading.dates import span_behind
from rulebook.dice import Dice, looks_like_dice
from rulebook.dice.odds import chances_of
from rulebook.errors import RuleError
from rulebook.ranges import OPEN
from rulebook.span import Span

COMMON_DICE = (4, 6, 8, 10, 12, 20, 100)
LISTED_ROLLS = r"[0-9]{1,2}(?:(?:,? or |, ?)[0-9]{1,2}){1,20}"
WITH_DANGER = " + Danger"
"""After the dice, where the Danger Level's bonus is added."""


def table_draft(
    name: str,
    rows: list[DraftRow],
    heading: str,
    *,
    hints: Sequence[str] = (),
    weighted: bool = False,
) -> Draft:
    """The `heading` of its ranges may name its dice. Those that `hints` name must also fit."""
    check_rows(len(rows))
    draft = Draft(Kind.TABLE, name, {"by": "weight", "dice": "", "adds_danger": ""}, rows)
    if weighted:
        draft.rows = _in_whole_numbers(rows)
    else:
        spans = _mend_ranges(draft)
        formula = heading.removesuffix(WITH_DANGER)
        named = formula.upper() if looks_like_dice(formula) else dice_named_in(heading)
        if named in {"D6", "1D6", "2D6"} and usual_dice(spans) == "D66":  # read as tens and units
            named = "D66"
        dice = named if _reach(named) else _dice_for(spans, hints)
        if named and dice != named:
            draft.warnings.append(f"“{heading}” cannot be rolled here, so {dice} is used.")
        has_bonus = not named and dice == "D100" and any(100 < s.high < OPEN for s in spans)
        draft.cells = {
            "by": "range",
            "dice": re.sub(r"^1(?=D)", "", str(Dice.parse(dice))).replace("D%", "D100"),
            "adds_danger": "on" * (formula != heading or has_bonus),
        }
    return draft


def as_a_range(cell: str) -> str:
    """`5.0`, `1-50%`, `<3`, `>4` and `2, 3 or 4`, as the grid takes them."""
    cell = re.sub(r"""^(?:'|=?")([0-9][^"]{0,20})"?$""", r"\1", cell)  # kept from becoming a date
    if beyond := re.fullmatch(r"([<>]) ?([0-9]{1,5})", cell):
        return f"{int(beyond[2]) - 1} or less" if beyond[1] == "<" else f"{int(beyond[2]) + 1}+"
    if re.fullmatch(LISTED_ROLLS, cell):
        rolls = [int(roll) for roll in re.findall(r"[0-9]+", cell)]
        if rolls == list(range(rolls[0], rolls[-1] + 1)):
            return f"{rolls[0]}-{rolls[-1]}"
    return re.sub(r"(?:\.0+)?%?$", "", cell, count=1) if cell[-1:] in "0%" else cell


def _in_whole_numbers(rows: list[DraftRow]) -> list[DraftRow]:
    """Weights such as 0.25 or 12.5 keep their shares."""
    if not all(re.fullmatch(r"[0-9]{1,5}(\.[0-9]{1,4})?", row.roll) for row in rows):
        return rows
    weights = [Fraction(row.roll) for row in rows]
    scale = lcm(*(weight.denominator for weight in weights))
    return [row._replace(roll=str(w * scale)) for row, w in zip(rows, weights, strict=True)]


def _mend_ranges(draft: Draft) -> list[Span]:
    spans: list[Span] = []
    for place, row in enumerate(draft.rows):
        roll = as_a_range(row.roll)
        begins = spans[-1].high + 1 if spans else 1
        if begins > 1 and spans[0].low == 1:  # a D10 shows its 10 as 0, and a D1000 as 000
            roll = re.sub(r"\b000$", "1000", re.sub(r"\b0$", "10", roll) if begins <= 10 else roll)
        span = span_in(roll)
        if not span and (span := span_behind(roll, begins=begins)):
            draft.warnings.append(f"“{roll}” looks like a date, and was read as {span.printed}.")
            roll = str(span)
        draft.rows[place] = row._replace(roll=roll)
        spans += [span] if span else []
    return spans


def _reach(dice: str) -> Span | None:
    with suppress(RuleError):
        totals = chances_of(Dice.parse(dice).tree)
        return Span(min(totals), max(totals))
    return None


def _dice_for(spans: list[Span], hints: Sequence[str]) -> str:
    ends = [end for span in spans for end in (span.low, span.high)] or [1]
    closed = [end for end in ends if abs(end) != OPEN] or [1]
    low, high = min(closed), max(closed)
    for dice in filter(None, map(dice_named_in, hints)):
        if (reach := _reach(dice)) and min(ends) <= reach.low and reach.high <= max(ends):
            if reach.high >= min(high, 100):
                return dice
    low = min(low, 1) if -OPEN in ends else low
    if OPEN in ends:
        high = next((sides for sides in COMMON_DICE if sides >= high), high)
    even = f"D{high - low + 1}" + f"{low - 1:+}" * (low != 1)
    usual = usual_dice([Span(low, high)])
    if (low, high) == (1, 66):  # a D66 is another die altogether
        return "D100"
    if not usual and low > 1 and high in COMMON_DICE:  # its first rows are missing
        return f"D{high}"
    return usual or (even if _reach(even) else "D100")
