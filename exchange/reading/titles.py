"""Tells a table's title from the talk above it."""

import re
from collections.abc import Iterable

from campaign.limits import NAME_LENGTH

MOST_WORDS = 12
_GREETING = re.compile(
    r"(?:hey|hi|hello|sure|certainly|ok|okay|so|well|edit)\b ?[,!:]|(?:hey|hi|hello) (?!ho\b)"
    r"|here(?:['’]s| is| are| you go| it is)\b|thank(?:s| you)\b|hope (?:you|this|that)\b"
    r"|i(?:['’]ve| have| just)* (?:made|wrote|written|put together|came up|use|used)\b",
    re.IGNORECASE,
)
_NO_TITLE = re.compile(r"\.$|[a-z]{3}[.!] [A-Z][a-z]* [a-z]|: [0-9]{4}-|^```")


def title_among(lines: Iterable[str]) -> str:
    """The first that is no greeting, no sentence and no date, as it was written."""
    return next(filter(_could_be_a_title, lines), "")


def as_a_name(title: str) -> str:
    return title.lstrip("# ").rstrip(":")


def is_greeting(line: str) -> bool:
    return bool(_GREETING.match(line))


def _could_be_a_title(line: str) -> bool:
    is_short = len(line) <= NAME_LENGTH and len(line.split()) <= MOST_WORDS
    return is_short and not (is_greeting(line) or _NO_TITLE.search(line))
