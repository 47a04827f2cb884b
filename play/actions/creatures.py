"""The creatures of the open encounter: bringing them on, editing them and sending them off."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from campaign.models import Individual
from encounters.models import Appearance
from play.action import Action, StaleScreen
from rulebook.errors import RuleError
from rulebook.groups import Creature
from rulebook.names import human_names
from rulebook.species import Figure
from rulebook.wounds import Pool

MOST_ROWS = 200


def creature_in(action: Action, pk: int) -> Individual:
    try:
        return next(one for one in action.creatures if one.pk == pk)
    except StopIteration:
        raise StaleScreen from None


def embody(
    action: Action, creatures: Sequence[Creature], *, beside: Sequence[Individual] = ()
) -> Sequence[Individual]:
    """Gives rolled creatures their rows, numbered on from those that they stand `beside`."""
    names = _numbered([one.name for one in creatures], [one.name for one in beside])
    return action.recorder.create_all(
        [
            Individual(
                campaign=action.campaign,
                role=Individual.Role.CREATURE,
                name=name,
                species=creature.slug,
                count=creature.count,
                sheet=creature.sheet,
            )
            for name, creature in zip(names, creatures, strict=True)
        ]
    )


def bring_on(action: Action, newcomers: Sequence[Individual]) -> None:
    if len(action.creatures) + len(newcomers) > MOST_ROWS:
        raise RuleError(f"An encounter holds at most {MOST_ROWS} rows. A horde takes only one.")
    encounter = action.open_encounter
    action.recorder.create_all(
        [Appearance(encounter=encounter, individual=one) for one in newcomers]
    )
    action.creatures = sorted([*action.creatures, *newcomers], key=lambda one: one.pk)
    retitle(action)


def send_off(action: Action, leaving: Sequence[Individual]) -> None:
    """A card goes back in the box. Anything else is gone."""
    appearances = action.open_encounter.appearances.filter(individual__in=leaving)
    action.recorder.delete_all(list(appearances))
    action.recorder.delete_all([one for one in leaving if not one.is_card])
    action.creatures = [one for one in action.creatures if one not in leaving]


def remove(action: Action, creature: Individual) -> None:
    if len(action.creatures) == 1:
        raise RuleError(f"{creature} is all that is left. End the encounter instead.")
    send_off(action, [creature])
    retitle(action)
    action.log(f"Took {creature} out of the encounter", party_text="One of them left")


def edit(
    action: Action,
    creature: Individual,
    *,
    name: str,
    count: int,
    figures: dict[Figure, int | None],
    lost: dict[Pool, int],
) -> None:
    sheet, wounds = creature.sheet.with_figures(figures), creature.wounds_at(action.campaign.clock)
    hurt = replace(wounds, lost={pool: points for pool, points in lost.items() if points})
    was = _as_listed(creature.name, creature.count, creature.sheet.figures, wounds.lost)
    now = _as_listed(name, count, sheet.figures, hurt.lost)
    changed = [key for key in was | now if was.get(key) != now.get(key)]
    if changed:
        news = ", ".join(
            f"{key} {was.get(key, 'none')} → {now.get(key, 'none')}" for key in changed
        )
        action.log(f"{creature}: {news}", party_text="Something about them changed")
        action.recorder.change(creature, name=name, count=count, sheet=sheet, wounds=hurt)
        retitle(action)


def split_off(
    action: Action, horde: Individual, *, name: str, figures: dict[Figure, int | None]
) -> None:
    """The one split off takes the figures typed, and the name if it is a new one."""
    if horde.count == 1:
        raise StaleScreen
    if name == horde.name:
        name = human_names(1, action.roller)[0] if horde.sheet.role else horde.sheet.kind.name
    action.recorder.change(horde, count=horde.count - 1)
    one = Creature(name, horde.sheet.with_figures(figures), slug=horde.species)
    bring_on(action, embody(action, [one], beside=action.creatures))


def retitle(action: Action) -> None:
    action.recorder.change(action.open_encounter, title=action.cast.heading)


def _as_listed(
    name: str, count: int, figures: dict[Any, int], lost: dict[Pool, int]
) -> dict[str, object]:
    return {
        "name": name,
        "number": count,
        **figures,
        **{f"{pool} lost": n for pool, n in lost.items()},
    }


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
