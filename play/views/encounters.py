"""The buttons that start, change and end an encounter."""

from django.db.models import Q, QuerySet

from bestiary.models import Card
from campaign.limits import NAME_LENGTH
from encounters.folk import find_folk, is_folk
from encounters.gathering import Order
from play.action import Action, still_there
from play.actions import (
    cards,
    creatures,
    encounters,
    fight,
    reaction,
    record,
    revealing,
    rolling_again,
)
from play.forms import (
    CreatureForm,
    EndForm,
    FindForm,
    ModifierForm,
    PickReactionForm,
    ProvocationForm,
    RevealForm,
    RowForm,
    StageForm,
)
from play.views.posting import Typed, action_view
from rulebook.errors import RuleError
from rulebook.sheet import POOLS
from rulebook.text import mid_sentence


@action_view("encounter", ModifierForm)
def from_table(action: Action, typed: Typed) -> None:
    encounters.from_table(action, gm=typed["modifier"] or 0)


def order_in(action: Action, typed: Typed) -> Order:
    return Order(*find_folk(action.catalogue, typed["who"]), typed["number"], typed["method"])


def _card_named(action: Action, name: str) -> QuerySet[Card] | None:
    """A species of the same name comes first."""
    if is_folk(action.catalogue, name):
        return None
    newest = (
        action.campaign.cards.in_use()
        .filter(Q(individual__name__iexact=name) | Q(individual__name__istartswith=f"{name} "))
        .order_by("-pk")
        .first()
    )
    return action.campaign.cards.filter(pk=newest.pk) if newest else None


@action_view("encounter", StageForm)
def stage(action: Action, typed: Typed) -> None:
    if (card := _card_named(action, typed["who"])) is None:
        encounters.stage(action, order_in(action, typed))
    else:
        encounters.set_aside(action)
        cards.stage(action, card)


@action_view("reinforcements", StageForm, on_encounter=True)
def reinforce(action: Action, typed: Typed) -> None:
    if (card := _card_named(action, typed["who"])) is None:
        encounters.reinforce(action, order_in(action, typed))
    else:
        cards.stage(action, card)


@action_view("new roll", on_encounter=True)
def roll_again(action: Action, typed: Typed) -> None:
    rolling_again.roll_again(action)


@action_view("new roll", StageForm, on_encounter=True)
def recount(action: Action, typed: Typed) -> None:
    rolling_again.recount(action, typed["who"], order_in(action, typed))


@action_view("taking", FindForm, on_encounter=True)
def take_find(action: Action, typed: Typed) -> None:
    find = encounters.take_find(action, typed["place"])
    record.pay(action, find.farthings, mid_sentence(find.text))


@action_view("edit", CreatureForm, on_encounter=True)
def edit_creature(action: Action, typed: Typed) -> None:
    creature = creatures.creature_in(action, typed["pk"])
    creatures.edit(
        action,
        creature,
        name=typed["name"],
        count=typed["count"],
        figures=typed["figures"],
        lost={pool: typed[f"{pool}_lost"] or 0 for pool in POOLS},
    )


@action_view("split", CreatureForm, on_encounter=True)
def split_off(action: Action, typed: Typed) -> None:
    horde = creatures.creature_in(action, typed["pk"])
    creatures.split_off(action, horde, name=typed["name"], figures=typed["figures"])


@action_view("split", RowForm, on_encounter=True)
def split_from_horde(action: Action, typed: Typed) -> None:
    horde = creatures.creature_in(action, typed["pk"])
    creatures.split_off(action, horde, name=horde.name, figures={})


@action_view("swarms", RowForm, on_encounter=True)
def run_as_swarms(action: Action, typed: Typed) -> None:
    creatures.run_as_swarms(action, creatures.creature_in(action, typed["pk"]))


@action_view("reaction", ProvocationForm, on_encounter=True)
def provoke(action: Action, typed: Typed) -> None:
    reaction.provoke(action, typed["provocation"])


@action_view("removal", RowForm, on_encounter=True)
def remove_creature(action: Action, typed: Typed) -> None:
    creatures.remove(action, creatures.creature_in(action, typed["pk"]))


@action_view("reaction", ModifierForm, on_encounter=True)
def roll_reaction(action: Action, typed: Typed) -> None:
    reaction.roll(action, gm=typed["modifier"] or 0)


@action_view("reaction", PickReactionForm, on_encounter=True)
def pick_reaction(action: Action, typed: Typed) -> None:
    picked = still_there(action.campaign.rules.reactions.get(typed["reaction"]))
    reaction.settle(action, picked)


@action_view("reveal", RevealForm, on_encounter=True)
def reveal(action: Action, typed: Typed) -> None:
    kinds = action.names_in_the_open
    called = {kind: " ".join(typed.get(f"called-{kind}", "").split()) for kind in kinds}
    if any(len(name) > NAME_LENGTH or "\0" in name for name in called.values()):
        raise RuleError(f"What the party calls them is at most {NAME_LENGTH} letters.")
    revealing.reveal(action, words=typed["words"], called=called, plainly="plainly" in typed)


@action_view("ending", EndForm, on_encounter=True)
def end(action: Action, typed: Typed) -> None:
    if action.is_fighting:
        fight.end(action)
    encounters.end(action, outcome=typed["outcome"], note=typed["note"])


@action_view("return", RowForm)
def take_up(action: Action, typed: Typed) -> None:
    encounters.take_up(action, pk=typed["pk"])
