"""The GM's Markdown, as safe HTML."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import nh3
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

from campaign.links import LINK, Address, anchor, by_way_of
from rulebook.text import fold


def render_markdown(notes: str, address: Address, *, breaks: bool = True) -> Markup:
    """With `breaks`, a new line is a new line, as whoever typed it expects."""
    return Markup(nh3.clean(_MARKDOWN[breaks].render(notes, {"address": address})))


@lru_cache(maxsize=256)
def render_notes(notes: str, links: str = "", breaks: bool = True) -> Markup:
    """`links` is the path that follows this note's links. With none, they are plain text."""
    return render_markdown(notes, by_way_of(links) if links else lambda name: None, breaks=breaks)


@lru_cache(maxsize=256)
def render_published(notes: str, addresses: frozenset[tuple[str, str | None]]) -> Markup:
    """`addresses` has each folded name that it links to, with where that leads."""
    by_name = dict(addresses)
    return render_markdown(notes, lambda name: by_name.get(fold(name)))


def _read_link(state: StateInline, silent: bool) -> bool:
    match = LINK.match(state.src, state.pos, state.posMax)
    if match:
        if not silent:
            state.push("link_by_name", "", 0).meta = {"match": match}
        state.pos = match.end()
    return bool(match)


def _write_link(_: Any, tokens: Sequence[Token], place: int, options: Any, env: Any) -> str:
    return str(anchor(tokens[place].meta["match"], env["address"]))


def _parser(*, breaks: bool) -> MarkdownIt:
    parser = MarkdownIt("js-default", {"breaks": breaks})
    parser.inline.ruler.before("link", "link_by_name", _read_link)
    parser.add_render_rule("link_by_name", _write_link)
    return parser


_MARKDOWN = {breaks: _parser(breaks=breaks) for breaks in (True, False)}
