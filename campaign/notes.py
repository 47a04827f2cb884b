"""The GM's Markdown, as safe HTML."""

from functools import lru_cache

import nh3
from markdown_it import MarkdownIt
from markupsafe import Markup

_MARKDOWN = {breaks: MarkdownIt("js-default", {"breaks": breaks}) for breaks in (True, False)}


@lru_cache(maxsize=256)
def render_notes(notes: str, breaks: bool = True) -> Markup:
    """With `breaks`, a new line is a new line, as whoever typed it expects."""
    return Markup(nh3.clean(_MARKDOWN[breaks].render(notes)))
