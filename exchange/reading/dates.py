"""Gets back a range that a spreadsheet took for a date: `1-4` shown as `04-Jan`."""

import re

from rulebook.span import Span

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
_NAMED = "|".join(_MONTHS.split())
_FORMS = [
    re.compile(form + r"(?:[ T]0?0:00(?::00)?)?", re.IGNORECASE)
    for form in (
        r"(?P<year>[0-9]{4})[-/](?P<a>[0-9]{1,2})[-/](?P<b>[0-9]{1,2})",
        r"(?P<a>[0-9]{1,2})[-/.](?P<b>[0-9]{1,2})[-/.](?P<year>[0-9]{2}|[0-9]{4})",
        rf"(?P<a>[0-9]{{1,2}})\.?[- ](?P<b>{_NAMED})(?:[- ](?P<year>[0-9]{{2,4}}))?",
        rf"(?P<a>{_NAMED})[- ](?P<b>[0-9]{{1,2}})(?:[-, ]+(?P<year>[0-9]{{2,4}}))?",
    )
]


def span_behind(cell: str, *, begins: int | None = None) -> Span | None:
    """The first of a month may be a month and year, `11-20`, which only `begins` can tell."""
    found = next(filter(None, (form.fullmatch(cell) for form in _FORMS)), None)
    if found is None:
        return None
    low, high = sorted(
        int(part) if part.isdecimal() else _MONTHS.find(part.lower()) // 4 + 1
        for part in (found["a"], found["b"])
    )
    if low == 1 and high == begins != 1 and found["year"]:
        low, high = high, int(found["year"]) % 100 or 100
    return Span(low, high) if low <= high else None
