"""The GM's Markdown, as safe HTML."""

from functools import lru_cache

import nh3
from markdown_it import MarkdownIt
from markupsafe import Markup

_MARKDOWN = MarkdownIt("js-default")


@lru_cache(maxsize=256)
def render_notes(notes: str) -> Markup:
    return Markup(nh3.clean(_MARKDOWN.render(notes)))
