"""Rolls the figures of a group of one species."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from rulebook.arming import arm
from rulebook.dice import Roller
from rulebook.figures import CHARACTERISTICS, Figure
from rulebook.finds import Find
from rulebook.games.hit_tables import HIT_TABLES
from rulebook.games.levels import Life
from rulebook.sheet import Kind, Sheet
from rulebook.span import Span
from rulebook.species import Species
from rulebook.text import fold, mid_sentence, with_article

HORDE = 12
"""A group larger than this shares one sheet."""


class Method(StrEnum):
    """The book's three ways to make a group, and three that need no dice."""

    EACH = "Each rolled"
    SAME = "All the same"
    NEARLY = "Nearly the same"
    LOWEST = "Lowest"
    MIDDLE = "Middle"
    HIGHEST = "Highest"


_PICKED: dict[Method, Callable[[Span], int]] = {
    Method.LOWEST: lambda span: span.low,
    Method.MIDDLE: lambda span: span.middle,
    Method.HIGHEST: lambda span: span.high,
}


@dataclass(frozen=True, slots=True)
class Creature:
    """One being that has been met, or a horde that shares a sheet. A human has no slug."""

    name: str
    sheet: Sheet
    count: int = 1
    slug: str = ""


@dataclass(frozen=True, slots=True)
class Band:
    creatures: list[Creature]
    finds: list[Find]


def roll_sheet(species: Species, roller: Roller, method: Method = Method.EACH) -> Sheet:
    within = _PICKED.get(method, roller.figure)
    figures = {name: within(span) for name, span in species.figures.items()}
    if pace := next((way.tmr for way in species.movement if way.tmr), None):
        figures["TMR"] = within(pace)
    attacks = []
    for attack in species.attacks:
        rank = within(attack.rank) if attack.rank else None
        attacks.append(attack if rank is None else replace(attack, rank=Span(rank, rank)))
    life = None
    if species.levels:
        life = Life.rolled(species.levels, roller, within, war_trained=species.war_trained)
    sheet = Sheet(
        kind=Kind(
            name=species.name,
            plural=species.plural,
            aloud=species.aloud,
            npc_race=species.npc_race,
            temper=species.temper,
        ),
        figures=figures,
        attacks=tuple(attacks),
        routines=species.routines,
        powers=species.powers,
        hexes=species.hexes,
        flies=bool(species.movement) and fold(species.movement[0].mode).startswith("fl"),
        size=species.size,
        body=species.body,
        hit_table=HIT_TABLES.get(species.hit_table or ""),
        woin=species.woin,
        gurps=species.gurps,
        swarm=species.swarm,
        life=life,
    )
    if sheet.own:
        sheet = replace(sheet, flies=sheet.own.on_the_wing)
    return arm(sheet, species.arms, roller) if species.arms else sheet


def own_figures(species: Species) -> list[Sheet]:
    """For a species from another game: the least and the most of it, as each kind of it fights."""
    if not (species.woin or species.gurps or species.swarm or species.levels):
        return []
    kinds = [species, *(species.known_as(one) for one in species.other_names if one.war_trained)]
    ends = [(Method.LOWEST, Roller(lambda sides: 1))]
    if species.levels:
        ends.append((Method.HIGHEST, Roller(lambda sides: sides)))
    return [roll_sheet(kind, roller, method) for kind in kinds for method, roller in ends]


def roll_group(
    slug: str, species: Species, number: int, roller: Roller, method: Method = Method.EACH
) -> list[Creature]:
    shared = None if method is Method.EACH else roll_sheet(species, roller, method)
    varied = _one_or_two_to_vary(species, roller) if method is Method.NEARLY else set()

    def sheet() -> Sheet:
        if shared is None:
            return roll_sheet(species, roller)
        own = shared.with_figures(
            {name: roller.figure(species.figures[name]) for name in sorted(varied)}
        )
        return arm(own, species.arms, roller) if species.arms and varied & {"PS", "MD"} else own

    return [replace(one, slug=slug) for one in muster(species.name, species.plural, number, sheet)]


def muster(name: str, plural: str, number: int, sheet: Callable[[], Sheet]) -> list[Creature]:
    if number > HORDE:
        return [Creature(plural, sheet(), number)]
    return [Creature(name, sheet()) for _ in range(number)]


def head_count(creatures: Iterable[tuple[Kind, int]]) -> dict[Kind, int]:
    """Nobody counts the horses, unless they are all that is left."""
    heads: dict[Kind, int] = {}
    for kind, count in creatures:
        heads[kind] = heads.get(kind, 0) + count
    return {kind: count for kind, count in heads.items() if not kind.mount} or heads


def as_headings(heads: dict[Kind, int]) -> list[str]:
    """`2 Trolls`, `Ghoul`."""
    return [kind.name if n == 1 else f"{n:,} {kind.plural}" for kind, n in heads.items()]


def as_prose(heads: dict[Kind, int]) -> list[str]:
    """`2 trolls`, `a ghoul`."""
    return [
        with_article(mid_sentence(kind.name)) if n == 1 else f"{n:,} {mid_sentence(kind.plural)}"
        for kind, n in heads.items()
    ]


def _one_or_two_to_vary(species: Species, roller: Roller) -> set[Figure]:
    spans = species.figures
    variable = [name for name in CHARACTERISTICS if name in spans and spans[name].width > 1]
    return {roller.pick(variable), roller.pick(variable)} if variable else set()
