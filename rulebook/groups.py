"""Rolls the figures of a group of one species."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from rulebook.arming import arm
from rulebook.dice import Roller
from rulebook.errors import RuleError
from rulebook.sheet import Kind, Sheet
from rulebook.span import Span
from rulebook.species import LARGEST_GROUP, Species
from rulebook.text import listed, mid_sentence, with_article

HORDE = 12
"""A group larger than this shares one sheet."""


@dataclass(frozen=True, slots=True)
class Creature:
    """One being that has been met, or a horde that shares a sheet."""

    name: str
    sheet: Sheet
    count: int = 1


def roll_sheet(species: Species, roller: Roller) -> Sheet:
    figures = {name: roller.figure(span) for name, span in species.figures.items()}
    if pace := next((way.tmr for way in species.movement if way.tmr), None):
        figures["TMR"] = roller.figure(pace)
    attacks = []
    for attack in species.attacks:
        rank = roller.figure(attack.rank) if attack.rank else None
        attacks.append(attack if rank is None else replace(attack, rank=Span(rank, rank)))
    sheet = Sheet(
        kind=Kind(
            name=species.name, plural=species.plural, aloud=species.aloud, npc_race=species.npc_race
        ),
        figures=figures,
        attacks=tuple(attacks),
        routines=species.routines,
        powers=species.powers,
    )
    return arm(sheet, species.arms, roller) if species.arms else sheet


def roll_group(species: Species, number: int, roller: Roller) -> list[Creature]:
    return muster(species.name, species.plural, number, lambda: roll_sheet(species, roller))


def muster(name: str, plural: str, number: int, sheet: Callable[[], Sheet]) -> list[Creature]:
    if number > LARGEST_GROUP:
        raise RuleError(f"A group met is at most {LARGEST_GROUP:,}.")
    if number > HORDE:
        return [Creature(plural, sheet(), number)]
    return [Creature(name, sheet()) for _ in range(number)]


def head_count(creatures: Iterable[tuple[Kind, int]]) -> dict[Kind, int]:
    heads: dict[Kind, int] = {}
    for kind, count in creatures:
        heads[kind] = heads.get(kind, 0) + count
    return heads


def as_heading(heads: dict[Kind, int]) -> str:
    """`2 Trolls and Ghoul`."""
    return listed(kind.name if n == 1 else f"{n:,} {kind.plural}" for kind, n in heads.items())


def as_prose(heads: dict[Kind, int]) -> str:
    """`2 trolls and a ghoul`."""
    return listed(
        with_article(mid_sentence(kind.name)) if n == 1 else f"{n:,} {mid_sentence(kind.plural)}"
        for kind, n in heads.items()
    )
