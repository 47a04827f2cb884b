"""Takes the markup of Foundry, Markdown, wikis and forums off a result, and keeps its words."""

import html
import re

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
_ENTITY = re.compile(r"&#?\w{1,8};")


def plain(text: str) -> str:
    if _MARKED.search(text):
        for pattern, kept in _WORDS_KEPT:
            text = pattern.sub(kept, text)
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return " ".join(text.replace("\0", "").replace("\u200b", "").split())


def entity(sign: re.Match[str]) -> str:
    """The last character matched, in a form that no markup takes for its own."""
    return f"&#{ord(sign[0][-1])};"
