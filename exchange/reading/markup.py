"""Takes the markup of Foundry, Markdown, wikis and forums off a result, and keeps its words."""

import html
import re
from itertools import zip_longest

_MARKED = re.compile(r"[<\[@*_`&]")
_TAGS = "a|b|i|u|s|em|strong|span|code|small|sup|sub|font|img|mark"
_BLOCKS = "p|br|div|li|ul|ol|h[1-6]|hr|table|tbody|thead|tr|td|th|section|blockquote"
_WORDS_KEPT = [
    (re.compile(pattern, re.IGNORECASE), kept)
    for pattern, kept in (
        (rf"</?(?:{_BLOCKS})(?:\s[^<>]*)?/?>", " "),
        (rf"</?(?:{_TAGS})(?:\s[^<>]*)?/?>", ""),
        (r"&amp;(?=Reference\[)", "&"),
        (r"[@&]\w+\[[^\[\]]*\]\{([^{}]*)\}", r"\1"),
        (r"[@&]\w+\[([^\[\]]*)\]", r"\1"),
        (r"\{@\w+ ([^{}|]*)(?:\|[^{}]*)?\}", r"\1"),
        (r"\[\[/\w+ ([^\[\]#]*)(?:#[^\[\]]*)?\]\](?:\{\1\})?(?!\{)", r"\1"),
        (r"\[\[[^\[\]]*\]\]\{([^{}]*)\}", r"\1"),
        (r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]", r"\1"),
        (r"!?\[([^\[\]]*)\]\((?:[^()]|\([^()]*\))*\)", r"\1"),
        (r"\[/?(?:b|i|u|url|color|size|list|\*)(?:=[^\[\]]*)?\]", ""),
        (r"`(?:dice: ?)?([^`]*)`", r"\1"),
        (r"(?<![\w*])(\*{1,3}|_{1,3})(?=[^\s*_])([^*_]+)(?<=\S)\1(?![\w*])", r"\2"),
    )
]
_TABLE_TAG = re.compile(
    r"[\[<](/?)(table|thead|tbody|tr|td|th)(?:[ =][^\[\]<>]{0,500})?[\]>]", re.IGNORECASE
)
_AS_TYPED = str.maketrans(
    {"\0": "", "\u200b": "", "\xad": "", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
)
_ENTITY = re.compile(r"&#?\w{1,8};")


def plain(text: str) -> str:
    if _MARKED.search(text):
        for pattern, kept in _WORDS_KEPT:
            text = pattern.sub(kept, text)
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return " ".join(text.translate(_AS_TYPED).split())


def with_tables_piped(text: str) -> str:
    """A table in a forum's BBCode or in HTML becomes one in Markdown."""
    if not re.search(r"(?i)[\[<]/tr[\]>]", text):
        return text
    lines: list[str] = []
    cells: list[str] | None = None
    for words, closes, tag in zip_longest(*(_TABLE_TAG.split(text)[n::3] for n in range(3))):
        if cells is None:
            lines.append(words)
        elif cells:
            cells[-1] += " ".join(words.split()).replace("|", "&#124;")
        if tag and tag.lower() in {"td", "th"}:
            cells = cells or []
            cells += [""] * (not closes)
        elif cells is not None:
            lines.append(f"\n|{'|'.join(cells)}|\n")
            cells = None
    return "".join(lines) + "|".join(cells or [])


def entity(sign: re.Match[str]) -> str:
    """The last character matched, in a form that no markup takes for its own."""
    return f"&#{ord(sign[0][-1])};"
