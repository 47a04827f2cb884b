"""Gives rolled creatures their rows."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from campaign.models import Campaign, Individual
from rulebook.errors import RuleError
from rulebook.fight.fight import MOST_ROWS
from rulebook.groups import Creature


def individuals_for(
    campaign: Campaign,
    creatures: Sequence[Creature],
    role: Individual.Role,
    *,
    beside: Sequence[Individual] = (),
) -> list[Individual]:
    """Not yet saved. They are numbered on from those that they stand `beside`."""
    check_room(len(beside) + len(creatures))
    names = _numbered([one.name for one in creatures], [one.name for one in beside])
    return [
        Individual(
            campaign=campaign,
            role=role,
            name=name,
            species=one.slug,
            count=one.count,
            sheet=one.sheet,
        )
        for name, one in zip(names, creatures, strict=True)
    ]


def check_room(rows: int) -> None:
    if rows > MOST_ROWS:
        raise RuleError(f"An encounter holds at most {MOST_ROWS} rows. A horde takes only one.")


def _numbered(names: list[str], taken: list[str]) -> Iterator[str]:
    """Like creatures are numbered on from those already here, whose names never change."""
    highest: Counter[str] = Counter()
    for name in taken:
        numbered = re.fullmatch(r"(.+) ([0-9]{1,5})", name)
        base, number = (numbered[1], int(numbered[2])) if numbered else (name, 1)
        highest[base] = max(highest[base], number)
    arriving = Counter(names)
    for name in names:
        highest[name] += 1
        yield name if highest[name] == arriving[name] == 1 else f"{name} {highest[name]}"
