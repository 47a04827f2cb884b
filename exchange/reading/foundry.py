"""Reads a roll table as Foundry VTT exports it, from version 9 to 13."""

import re
from collections import defaultdict
from itertools import pairwise
from typing import Any

from exchange.drafts import Draft, DraftRow
from exchange.limits import LARGEST_FILE, check_cell, check_rows
from exchange.reading.markup import plain
from exchange.reading.rolls import WITH_DANGER, table_draft
from rulebook.errors import RuleError
from rulebook.span import Span

OUR_FLAGS = "dangerlevel"
D66 = r"\(?1?d6\*10\)?\+1?d6"
MOST_COMBINED = 100


def foundry_table(document: dict[str, Any], fallback_name: str) -> Draft:
    """Foundry rolls by the ranges, so weights count only where a result has no range."""
    check_rows(len(document["results"]))
    results = [one if isinstance(one, dict) else {"text": one} for one in document["results"]]
    name, ours = _words(document.get("name")) or fallback_name, _ours(document)
    if not results:
        raise RuleError(f"The table “{name}” has no results.")
    spans = [_span(result.get("range")) for result in results]
    weighted = bool(ours.get("weighted")) or not any(spans)
    rows = [
        DraftRow(
            str(result.get("weight", 1)).removesuffix(".0") if weighted else str(span or ""),
            _text(result),
            _words(_ours(result).get("only")),
        )
        for result, span in zip(results, spans, strict=True)
    ]
    combined = rows if weighted else _combined(rows, spans)
    formula = _words(document.get("formula"))
    formula = "D66" if re.fullmatch(D66, formula.replace(" ", "")) else formula
    formula += WITH_DANGER * bool(ours.get("adds_danger"))
    draft = table_draft(name, combined, formula, weighted=weighted)
    if set(combined) != set(rows):
        draft.warnings.append("Rows that overlap were combined, as Foundry draws them together.")
    return draft


def _ours(document: dict[str, Any]) -> dict[str, Any]:
    flags = document.get("flags")
    ours = flags.get(OUR_FLAGS) if isinstance(flags, dict) else None
    return ours if isinstance(ours, dict) else {}


def _words(value: object) -> str:
    text = "" if value is None else str(value)
    check_cell(len(text))
    return plain(text)


def _span(ends: object) -> Span | None:
    try:
        low, high = sorted(map(int, ends if isinstance(ends, list) else []))
    except (TypeError, ValueError, OverflowError):
        return None
    return Span(low, high)


def _text(result: dict[str, Any]) -> str:
    """Version 13 has a name and a description where the others have a text."""
    said = (_words(result.get(key)) for key in ("name", "description"))
    text = ": ".join(dict.fromkeys(filter(None, said))) or _words(result.get("text"))
    links = (result.get(key) for key in ("collection", "documentCollection", "documentUuid"))
    if any("RollTable" in str(link) for link in links):
        return f"table: {_words(result.get('name')) or text}"
    return text


def _combined(rows: list[DraftRow], spans: list[Span | None]) -> list[DraftRow]:
    """One row for each stretch over which the same results are drawn."""
    starting, ending, apart = defaultdict(list), defaultdict(list), []
    for place, (row, span) in enumerate(zip(rows, spans, strict=True)):
        if span and not row.only:
            starting[span.low].append(place)
            ending[span.high + 1].append(place)
        else:
            apart.append(row)
    drawn: set[int] = set()
    combined, letters = [], 0
    for low, past in pairwise(sorted({*starting, *ending})):
        drawn = drawn.difference(ending[low]).union(starting[low])
        if len(drawn) > MOST_COMBINED or letters > LARGEST_FILE:
            raise RuleError(f"Too many results overlap at {low} to make one row of them.")
        if drawn:
            text = "; ".join(filter(None, (rows[place].text for place in sorted(drawn))))
            check_cell(len(text))
            letters += len(text)
            combined.append(DraftRow(str(Span(low, past - 1)), text))
    return combined + apart
