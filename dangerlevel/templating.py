"""The Jinja environment: what every template can call."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from uuid import uuid4

from django.templatetags.static import static
from django.urls import reverse
from jinja2 import Environment, StrictUndefined
from jinja2.ext import Extension
from jinja2.lexer import TOKEN_DATA, Token, TokenStream
from markupsafe import Markup

from campaign.excerpts import excerpt
from campaign.links import by_way_of, linked, unlinked
from campaign.notes import render_notes
from rulebook import clock, coins, text
from rulebook.conditions import OFFERED
from rulebook.encounter import number_roll
from rulebook.figures import CHARACTERISTICS, FIGURE_NAMES, FIGURES
from rulebook.gear import ARMOURS, SHIELDS
from rulebook.groups import Method, own_figures
from rulebook.harms import SPECIAL_BLOWS
from rulebook.sheet import POOLS
from rulebook.strikes import strikes

_BLOCK = "(?:main|section|aside|form|div|p|h[1-3]|[oud]l|li|table|thead|tbody|t[rhd]|option)"
_AROUND_A_BLOCK = re.compile(rf"\s+(?=</?{_BLOCK}\b)|(</{_BLOCK}>)\s+")


class Unindented(Extension):
    """Drops the space around block elements, as a template is compiled.

    Idiomorph pairs up those spaces, and so would move every line of the log to add one at the top.
    """

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == TOKEN_DATA:
                yield token._replace(value=_AROUND_A_BLOCK.sub(r"\1", token.value))
            else:
                yield token


@lru_cache(maxsize=2048)
def url(name: str, *args: object) -> str:
    """The play screen names dozens of URLs, and the same ones on every action."""
    return reverse(name, args=args)


def notes(text: str, campaign_id: int, kind: str, key: object) -> Markup:
    """One row's Markdown, with its links."""
    return render_notes(text, url("follow", campaign_id, kind, key) if "[[" in text else "")


def with_links(text: str, campaign_id: int, kind: str, key: object) -> Markup:
    return linked(text, lambda name: by_way_of(url("follow", campaign_id, kind, key))(name))


def environment(**options: Any) -> Environment:
    options.update(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    jinja = Environment(**options, extensions=[Unindented])
    jinja.globals |= {
        "url": url,
        "static": lru_cache(static),
        # For a macro whose output depends on its arguments alone.
        "remembered": lru_cache(maxsize=512),
        "new_key": lambda: uuid4().hex,
        "number_roll": number_roll,
        "own_figures": own_figures,
        "strikes": strikes,
        "ARMOURS": ARMOURS,
        "SHIELDS": SHIELDS,
        "METHODS": list(Method),
        "CONDITIONS": OFFERED,
        "SPECIAL_BLOWS": [(harm, harm.word) for harm in SPECIAL_BLOWS],
        "POOLS": POOLS,
        "FIGURES": FIGURES,
        "CHARACTERISTICS": CHARACTERISTICS,
        "FIGURE_NAMES": FIGURE_NAMES,
    }
    jinja.filters |= {
        "in_coins": coins.in_coins,
        "in_pennies": coins.in_pennies,
        "percent": text.percent,
        "number": text.number,
        "counted": text.counted,
        "listed": text.listed,
        "sentence": text.sentence,
        "signed": text.signed,
        "duration": clock.duration,
        "exact_time": clock.exact_time,
        "day_of": clock.day_of,
        "time_of": clock.time_of,
        "long_date": clock.long_date,
        "notes": notes,
        "unlinked": unlinked,
        "excerpt": excerpt,
        "with_links": with_links,
        "markdown": render_notes,
    }
    return jinja
