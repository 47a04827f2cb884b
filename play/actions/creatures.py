"""The creatures of the open encounter: bringing them on, editing them and sending them off."""

from collections.abc import Sequence
from typing import Any

from campaign.models import Individual
from encounters.cast import Cast
from encounters.embodying import check_room, individuals_for
from encounters.models import Appearance, Station
from play.action import Action, StaleScreen, still_there
from rulebook.errors import RuleError
from rulebook.figures import Figure
from rulebook.groups import Creature, roll_group
from rulebook.names import human_names
from rulebook.sheet import Pool


def creature_in(action: Action, pk: int) -> Individual:
    return still_there(next((one for one in action.creatures if one.pk == pk), None))


def embody(
    action: Action, creatures: Sequence[Creature], *, beside: Sequence[Individual] = ()
) -> Sequence[Individual]:
    return action.recorder.create_all(
        individuals_for(action.campaign, creatures, Individual.Role.CREATURE, beside=beside)
    )


def bring_on(action: Action, newcomers: Sequence[Individual]) -> None:
    check_room(len(action.creatures) + len(newcomers))
    encounter = action.open_encounter
    action.recorder.create_all(
        [Appearance(encounter=encounter, individual=one) for one in newcomers]
    )
    action.creatures = sorted([*action.creatures, *newcomers], key=lambda one: one.pk)


def send_off(action: Action, leaving: Sequence[Individual]) -> None:
    """A card goes back in the box, and one that was placed stays there. Others are gone."""
    appearances = action.open_encounter.appearances.filter(individual__in=leaving)
    action.recorder.delete_all(list(appearances))
    action.recorder.delete_all([one for one in leaving if one.role == Individual.Role.CREATURE])
    action.creatures = [one for one in action.creatures if one not in leaving]


def remove(action: Action, creature: Individual) -> None:
    if len(action.creatures) == 1:
        raise RuleError(f"{creature} is all that is left. End the encounter instead.")
    in_sight = creature.pk in action.open_encounter.seen.order
    send_off(action, [creature])
    retitle(action)
    action.log(f"Took {creature} out of the encounter", party_text="One of them left" * in_sight)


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
    hurt = wounds.having_lost(lost)
    was = _as_listed(creature.name, creature.count, creature.sheet.figures, wounds.lost)
    now = _as_listed(name, count, sheet.figures, hurt.lost)
    changed = [key for key in was | now if was.get(key) != now.get(key)]
    if changed:
        news = ", ".join(
            f"{key} {was.get(key, 'none')} → {now.get(key, 'none')}" for key in changed
        )
        action.wound(creature, hurt)
        action.log(f"{creature}: {news}")
        action.recorder.change(creature, name=name, count=count, sheet=sheet)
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
    split = embody(action, [one], beside=action.creatures)
    bring_on(action, split)
    retitle(action)
    if horde.role == Individual.Role.PLACED and (placed := action.open_encounter.placed):
        action.recorder.change(split[0], role=horde.role)
        action.recorder.create(Station(placed=placed, individual=split[0]))


def run_as_swarms(action: Action, horde: Individual) -> None:
    slug, species = still_there(action.swarm_for(horde))
    number, was = still_there(species.swarm).made_of(horde.count), Cast([horde]).prose
    send_off(action, [horde])
    swarms = embody(
        action, roll_group(slug, species, number, action.roller), beside=action.creatures
    )
    bring_on(action, swarms)
    retitle(action)
    action.log(f"Running {was} as {Cast(swarms).prose}")


def retitle(action: Action) -> None:
    if action.creatures and not action.open_encounter.placed_id:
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
