"""The buttons that start, change and end an encounter."""

from encounters.folk import find_folk
from play.action import Action
from play.actions import creatures, encounters, reaction
from play.forms import (
    CreatureForm,
    EndForm,
    ModifierForm,
    PickReactionForm,
    RecountForm,
    RevealForm,
    RowForm,
    StageForm,
)
from play.views.posting import Typed, action_view
from rulebook.reaction import REACTIONS
from rulebook.species import FIGURES


@action_view("encounter", ModifierForm)
def from_table(action: Action, typed: Typed) -> None:
    encounters.from_table(action, gm=typed["modifier"] or 0)


@action_view("encounter", StageForm)
def stage(action: Action, typed: Typed) -> None:
    slug, folk = find_folk(action.catalogue, typed["who"])
    encounters.stage(action, slug=slug, folk=folk, number=typed["number"])


@action_view("reinforcements", StageForm, on_encounter=True)
def reinforce(action: Action, typed: Typed) -> None:
    slug, folk = find_folk(action.catalogue, typed["who"])
    encounters.reinforce(action, slug=slug, folk=folk, number=typed["number"])


@action_view("new roll", on_encounter=True)
def roll_again(action: Action, typed: Typed) -> None:
    encounters.roll_again(action)


@action_view("new roll", RecountForm, on_encounter=True)
def recount(action: Action, typed: Typed) -> None:
    kind = creatures.creature_in(action, typed["pk"]).sheet.kind
    slug, folk = find_folk(action.catalogue, kind.name)
    encounters.recount(action, slug=slug, folk=folk, kind=kind, number=typed["number"])


@action_view("edit", CreatureForm, on_encounter=True)
def edit_creature(action: Action, typed: Typed) -> None:
    creature = creatures.creature_in(action, typed["pk"])
    figures = {name: typed[name] for name in FIGURES}
    creatures.edit(action, creature, name=typed["name"], count=typed["count"], figures=figures)


@action_view("split", RowForm, on_encounter=True)
def split_off(action: Action, typed: Typed) -> None:
    creatures.split_off(action, creatures.creature_in(action, typed["pk"]))


@action_view("removal", RowForm, on_encounter=True)
def remove_creature(action: Action, typed: Typed) -> None:
    creatures.remove(action, creatures.creature_in(action, typed["pk"]))


@action_view("reaction", ModifierForm, on_encounter=True)
def roll_reaction(action: Action, typed: Typed) -> None:
    reaction.roll(action, gm=typed["modifier"] or 0)


@action_view("reaction", PickReactionForm, on_encounter=True)
def pick_reaction(action: Action, typed: Typed) -> None:
    reaction.settle(action, REACTIONS[typed["reaction"]])


@action_view("reveal", RevealForm, on_encounter=True)
def reveal(action: Action, typed: Typed) -> None:
    encounters.reveal(action, words=typed["words"])


@action_view("ending", EndForm, on_encounter=True)
def end(action: Action, typed: Typed) -> None:
    encounters.end(action, outcome=typed["outcome"], note=typed["note"])


@action_view("return", RowForm)
def take_up(action: Action, typed: Typed) -> None:
    encounters.take_up(action, pk=typed["pk"])
