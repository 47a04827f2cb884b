"""How those met take to the party (rule 132)."""

from collections.abc import Iterable
from dataclasses import dataclass

from rulebook.dice import Modifier, Roller
from rulebook.reading import read_data
from rulebook.sheet import Kind
from rulebook.tables import Table
from rulebook.text import mid_sentence


@dataclass(frozen=True, slots=True)
class Reaction:
    name: str
    meaning: str


HOSTILE_UP_TO = 30
REACTION_TABLE = read_data("reaction.toml", Table[Reaction])


def class_modifier(kinds: Iterable[Kind]) -> Modifier:
    """In a mixed group, that of the first class of humans (ours)."""
    kind = next((kind for kind in kinds if kind.reaction), Kind())
    return Modifier(kind.reaction, mid_sentence(kind.plural))


def is_hostile(name: str, table: Table[Reaction]) -> bool:
    return any(row.result.name == name and row.span.low <= HOSTILE_UP_TO for row in table.rows)


def roll_reaction(
    kinds: Iterable[Kind],
    roller: Roller,
    *others: Modifier,
    gm: int = 0,
    table: Table[Reaction] = REACTION_TABLE,
) -> Reaction:
    return table.roll(roller, class_modifier(kinds), *others, Modifier(gm, "GM"))
