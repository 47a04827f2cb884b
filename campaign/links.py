"""`[[Name]]` and `[[Name|other words]]`, in any note."""

import re
from collections.abc import Callable
from urllib.parse import urlencode

from markupsafe import Markup, escape

from rulebook.text import fold

LINK = re.compile(r"\[\[([^\[\]|\n]{1,200})(?:\|([^\[\]\n]{1,200}))?\]\]")
Address = Callable[[str], str | None]
"""Where a name leads. With nowhere, it is plain text."""


def names_linked(text: str) -> set[str]:
    """Folded."""
    return {fold(match[1]) for match in LINK.finditer(text)} - {""}


def as_shown(text: str) -> str:
    """For publishing: `[[The lich|the stranger]]` keeps only the words that are shown."""
    return LINK.sub(lambda match: f"[[{_words(match)}]]", text)


def unlinked(text: str) -> str:
    return LINK.sub(_words, text)


def anchor(match: re.Match[str], address: Address) -> Markup:
    href = address(match[1])
    return (
        Markup('<a href="{}">{}</a>').format(href, _words(match)) if href else escape(_words(match))
    )


def linked(text: str, address: Address) -> Markup:
    """Plain text, with its links."""
    parts, done = [], 0
    for match in LINK.finditer(text):
        parts += [text[done : match.start()], anchor(match, address)]
        done = match.end()
    return Markup().join([*parts, text[done:]])


def by_way_of(path: str) -> Address:
    """The GM's links are looked up when they are followed, so drawing them costs no query."""
    return lambda name: f"{path}?{urlencode({'to': name})}"


def _words(match: re.Match[str]) -> str:
    return (match[2] or match[1]).strip()
