"""How things seem to the party: a name for the unknown, a rough number, health in a word. Ours."""

import re
from functools import cache

from rulebook.builtin import builtin_species
from rulebook.reading import read_data
from rulebook.sheet import Kind, Sheet
from rulebook.species import Species
from rulebook.text import fold, mid_sentence, plural_of, sentence, with_article
from rulebook.wounds import Wounds

UNHEARD_OF = "strange creature"
AT_MOST = (
    (2, "a couple of"),
    (4, "a few"),
    (8, "several"),
    (16, "about a dozen"),
    (150, "dozens of"),
    (1_500, "hundreds of"),
)
SHARE_LEFT = ((1, "Unhurt"), (0.75, "Scratched"), (0.4, "Wounded"), (0, "Badly hurt"))
_FOR_THE_GM = re.compile(r"\s*\(.*|^.* (?=venom$)|^Fatally ")


def look_of(kind: Kind, slug: str) -> str:
    """A name of the GM's own making is never offered: it may be the secret."""
    if look := _looks().get(slug or fold(kind.band)):
        return look
    if species := builtin_species().get(slug):
        own = any(one.name == kind.name for one in species.other_names)
        return mid_sentence(kind.name if own else species.name)
    return UNHEARD_OF if slug else "stranger"


def plural_for(called: str, kind: Kind | Species) -> str:
    return mid_sentence(kind.plural) if fold(called) == fold(kind.name) else plural_of(called)


def vaguely(number: int, called: str, kind: Kind) -> str:
    """`a few huge green things`."""
    if number == 1:
        return with_article(called)
    some = next((words for most, words in AT_MOST if number <= most), "thousands of")
    return f"{some} {plural_for(called, kind)}"


def health_of(wounds: Wounds, sheet: Sheet) -> str:
    """The dead look like the stunned and the shamming, so all are only down."""
    if wounds.collapse(sheet):
        return "Down"
    full = sum(sheet.pools.values())
    left = sum(wounds.left(pool, sheet) for pool in sheet.pools)
    return next(word for share, word in SHARE_LEFT if left >= share * full)


def as_felt(condition: str) -> str:
    """A condition's name, less what is in brackets, whose venom it is, or that it kills."""
    return sentence(_FOR_THE_GM.sub("", condition))


@cache
def _looks() -> dict[str, str]:
    return read_data("looks.toml", dict[str, str])
