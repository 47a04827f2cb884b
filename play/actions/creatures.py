"""The creatures of the open encounter: bringing them on, editing them and sending them off."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from campaign.models import Individual
from encounters.models import Appearance
from play.action import Action, StaleScreen
from rulebook.errors import RuleError
from rulebook.groups import Creature, as_heading
from rulebook.species import Figure

MOST_ROWS = 200


def creature_in(action: Action, pk: int) -> Individual:
    try:
        return next(one for one in action.creatures if one.pk == pk)
    except StopIteration:
        raise StaleScreen from None


def bring_on(action: Action, slug: str, creatures: list[Creature]) -> None:
    if len(action.creatures) + len(creatures) > MOST_ROWS:
        raise RuleError(f"An encounter holds at most {MOST_ROWS} rows. A horde takes only one.")
    names = _numbered([one.name for one in creatures], [one.name for one in action.creatures])
    newcomers = action.recorder.create_all(
        [
            Individual(
                campaign=action.campaign,
                role=Individual.Role.CREATURE,
                name=name,
                species=slug,
                count=creature.count,
                sheet=creature.sheet,
            )
            for name, creature in zip(names, creatures, strict=True)
        ]
    )
    action.recorder.create_all(
        [Appearance(encounter=action.open_encounter, individual=one) for one in newcomers]
    )
    action.creatures = [*action.creatures, *newcomers]
    _retitle(action)


def send_off(action: Action, creatures: list[Individual]) -> None:
    action.recorder.delete_all(
        list(action.open_encounter.appearances.filter(individual__in=creatures))
    )
    action.recorder.delete_all(creatures)
    action.creatures = [one for one in action.creatures if one not in creatures]


def remove(action: Action, creature: Individual) -> None:
    if len(action.creatures) == 1:
        raise RuleError(f"{creature} is all that is left. End the encounter instead.")
    send_off(action, [creature])
    _retitle(action)
    action.log(f"Took {creature} out of the encounter", party_text="One of them left")


def edit(
    action: Action,
    creature: Individual,
    *,
    name: str,
    count: int,
    figures: dict[Figure, int | None],
) -> None:
    sheet = creature.sheet.with_figures(figures)
    was: dict[Any, object] = {
        "name": creature.name,
        "number": creature.count,
        **creature.sheet.figures,
    }
    now: dict[Any, object] = {"name": name, "number": count, **sheet.figures}
    changes = [
        f"{key} {was.get(key, 'none')} → {now.get(key, 'none')}"
        for key in was | now
        if was.get(key) != now.get(key)
    ]
    if changes:
        action.log(f"{creature}: {', '.join(changes)}", party_text="Something about them changed")
        action.recorder.change(creature, name=name, count=count, sheet=sheet)
        _retitle(action)


def split_off(action: Action, horde: Individual) -> None:
    if horde.count == 1:
        raise StaleScreen
    action.recorder.change(horde, count=horde.count - 1)
    bring_on(action, horde.species, [Creature(horde.sheet.kind.name, horde.sheet)])


def _retitle(action: Action) -> None:
    action.recorder.change(action.open_encounter, title=as_heading(action.heads))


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
