"""What follows from a human's characteristics, and a character's weapons as a GM types them."""

import re

from rulebook.figures import Figure
from rulebook.gear import WEAPONS, listed_name
from rulebook.harms import harm_named
from rulebook.sheet import Wielded

STARTING_PERCEPTION = 8
_TMR_FROM_AGILITY = (1, 3, 5, 9, 13, 18, 22, 26)
_SPECIAL = re.compile(r"(silver(?:ed)?|magic(?:al)?|enchanted|cold.iron)\s+(.+)", re.IGNORECASE)
_RANKED = re.compile(r"(.*?)[\s(:@\-–—]*(?:\br(?:an)?k?\.?\s*)?([0-9]{1,2})\)?", re.IGNORECASE)


def usual_fatigue(endurance: int) -> int:
    return 16 + max(0, endurance - 2) // 3


def usual_tmr(agility: int) -> int:
    return sum(agility >= lowest for lowest in _TMR_FROM_AGILITY)


def suggested(figures: dict[Figure, int]) -> dict[Figure, int]:
    """FT and TMR, where EN and AG are known."""
    follows: dict[Figure, int] = {}
    if "EN" in figures:
        follows["FT"] = usual_fatigue(figures["EN"])
    if "AG" in figures:
        follows["TMR"] = usual_tmr(figures["AG"])
    return follows


def read_weapons(text: str) -> tuple[Wielded, ...]:
    """`Broadsword 3, longbow (Rank 1); silver dagger`. A weapon off the table keeps its name."""
    return tuple(_read_weapon(part.strip()) for part in re.split(r"[,;/\n]", text) if part.strip())


def _read_weapon(text: str) -> Wielded:
    special = _SPECIAL.fullmatch(text)
    harm, plain = (harm_named(special[1]), special[2]) if special else (None, text)
    ranked = _RANKED.fullmatch(plain)
    if ranked and (name := listed_name(ranked[1], WEAPONS)):
        return Wielded(name, int(ranked[2]), harm)
    name = listed_name(plain, WEAPONS)
    return Wielded(name, harm=harm) if name else Wielded(text)
