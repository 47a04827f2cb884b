"""A table's ranges as books print them, and the faults that a column of them can have."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import accumulate

from rulebook.dice import Dice
from rulebook.dice.parse import MAX_SIDES
from rulebook.errors import RuleError
from rulebook.span import Span
from rulebook.text import plain_signs

OPEN = 10**30
RANGE = (
    r"(?:[≤≥]|[<>]=)? ?-?[0-9]+(?: ?(?:-|to) ?-?[0-9]+| ?\+(?![0-9])"
    r"| (?:or|and) (?:more|higher|above|over|up|less|lower|below|under))?"
)
_N = r"(-?[0-9]{1,6})"
_OR_MORE = re.compile(rf"{_N} ?(?:\+|(?:or|and) (?:more|higher|above|over|up))|(?:≥|>=) ?{_N}")
_OR_LESS = re.compile(rf"{_N} ?(?:or|and) (?:less|lower|below|under)|(?:≤|<=|up to) ?{_N}")


def read_range(text: str) -> Span:
    """`01-04`, `96–00`, `7+`, `5 or less`. An open end stays so until `close_ends`."""
    typed = " ".join(plain_signs(text).lower().split()).rstrip(".:)")
    typed = re.sub(r"\b00$", "100", typed)
    if match := _OR_MORE.fullmatch(typed):
        return Span(int(match[1] or match[2]), OPEN)
    if match := _OR_LESS.fullmatch(typed):
        return Span(-OPEN, int(match[1] or match[2]))
    if not typed or len(typed) > 20:
        raise RuleError(f"“{text}” is not a range such as 01-04.")
    return Span.parse(typed)


def close_ends(spans: Sequence[Span], totals: Collection[int]) -> list[Span]:
    """An open end reaches as far as the dice, or as any other row."""
    ends = [
        min(totals),
        max(totals),
        *(end for span in spans for end in (span.low, span.high) if abs(end) != OPEN),
    ]
    reach = Span(min(ends), max(ends))
    return [Span(reach.nearest(span.low), reach.nearest(span.high)) for span in spans]


def spans_by_weight(weights: Sequence[int]) -> tuple[Dice, list[Span]]:
    if sum(weights) > MAX_SIDES:
        raise RuleError(f"The weights add up to more than {MAX_SIDES:,}.")
    if sum(weights) == 66:  # a D66 is another die altogether
        weights = [2 * weight for weight in weights]
    spans = [
        Span(end - weight + 1, end)
        for weight, end in zip(weights, accumulate(weights), strict=True)
    ]
    return Dice.parse(f"D{max(1, sum(weights))}"), spans


def faults(
    spans: Sequence[Span], can_share: Callable[[int, int], bool], impossible: Callable[[Span], bool]
) -> Iterator[tuple[int, str]]:
    """Gaps and overlaps, each with the place of the later of its rows."""
    reached: int | None = None
    still_open: list[int] = []
    for place in sorted(range(len(spans)), key=spans.__getitem__):
        span = spans[place]
        if reached is not None and span.low > reached + 1:
            gap = Span(reached + 1, span.low - 1)
            if not impossible(gap):
                yield place, f"Nothing covers {gap.printed}."
        still_open = [other for other in still_open if spans[other].high >= span.low]
        clash = next((other for other in still_open if not can_share(other, place)), None)
        if clash is not None:
            yield place, f"It overlaps {spans[clash].printed}."
        still_open.append(place)
        reached = span.high if reached is None else max(reached, span.high)


def never_rolled(totals: Collection[int]) -> Callable[[Span], bool]:
    """For the holes within a die's own range, such as 17–20 on a D66."""
    reach = Span(min(totals), max(totals))
    return lambda gap: gap.low in reach and gap.high in reach and not any(n in gap for n in totals)
