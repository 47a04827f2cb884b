"""Rolling an open encounter again: the whole of it, or the number of one group."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from campaign.models import Individual
from encounters.gathering import Gathering, Order
from play.action import Action, StaleScreen
from play.actions.creatures import bring_on, embody, send_off
from play.actions.encounters import from_the_areas_table, spend, untitled
from play.actions.revealing import conceal, names_for, sight
from rulebook.dice import Roll
from rulebook.finds import Find


def roll_again(action: Action) -> None:
    """Something else from the table, in place of everyone here."""
    encounter, gathering = action.open_encounter, from_the_areas_table(action, 0)
    spend(action, gathering)
    _replace(
        action,
        action.creatures,
        gathering,
        rolls=tuple(roll for roll in encounter.rolls if roll.against is not None),
        finds=(),
        reaction="",
        reaction_roll=None,
        provocation="",
        fight=None,
        fright_rolls={},
        fright="",
        placed_id=None,
        aloud="\n".join(gathering.texts) if gathering else "Nothing, after all.",
    )


def recount(action: Action, rolled_as: str, order: Order) -> None:
    """A new number of one group, with new figures."""
    encounter, gathering = action.open_encounter, action.gathering()
    leaving = action.cast.rolled_groups.get(rolled_as)
    if not leaving:
        raise StaleScreen
    gathering.add(order)
    _replace(
        action,
        leaving,
        gathering,
        rolls=tuple(roll for roll in encounter.rolls if roll.purpose != "Number"),
        finds=tuple(find for find in encounter.finds if find.of != rolled_as),
    )


def _replace(
    action: Action,
    leaving: Sequence[Individual],
    gathering: Gathering,
    *,
    rolls: tuple[Roll, ...],
    finds: tuple[Find, ...],
    **changes: Any,
) -> None:
    """`rolls` and `finds` still stand. If who is there changes, a reveal is no longer true."""
    encounter, before = action.open_encounter, action.cast.heads
    send_off(action, leaving)
    rolled = embody(action, gathering.creatures, beside=action.creatures)
    bring_on(action, [*(card.individual for card in gathering.cards), *rolled])
    cast, aloud = action.cast, changes.get("aloud", "")
    names = names_for(action, cast.members) | encounter.seen.names
    seen = replace(encounter.seen, names=names, at_first=tuple(one.pk for one in cast.members))
    entry = action.log(
        f"Rolled again: {cast.prose or aloud}",
        party_text=f"Met {cast.as_seen(names)}" if cast.members else aloud,
        rolls=gathering.rolls + gathering.other_rolls,
    )
    if before and cast.heads == before:
        action.recorder.change(entry, unseen=True)
    else:
        conceal(action, encounter)
        action.recorder.change(encounter.entry, unseen=True)
        changes["entry_id"], seen = entry.pk, replace(seen, words="", order=())
    if not changes.get("placed_id", encounter.placed_id):
        changes["title"] = cast.heading or untitled(aloud)
    action.recorder.change(
        encounter,
        rolls=rolls + gathering.rolls,
        finds=(*finds, *gathering.finds),
        seen=seen,
        **changes,
    )
    if any(one.pk in seen.order for one in leaving):
        sight(action, encounter, rolled)
