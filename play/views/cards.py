"""The buttons that make, stage and draw cards."""

from bestiary.models import Deck
from play.action import Action, still_there
from play.actions import cards
from play.actions.creatures import creature_in
from play.actions.party import character_in
from play.forms import DrawForm, RaiseForm, RowForm, StageForm, SwitchForm
from play.views.encounters import order_in
from play.views.posting import Typed, action_view
from rulebook.errors import RuleError


@action_view("card", RowForm, on_encounter=True)
def save_as_card(action: Action, typed: Typed) -> None:
    cards.save_as_card(action, creature_in(action, typed["pk"]))


@action_view("keeping", on_encounter=True)
def keep_band(action: Action, typed: Typed) -> None:
    cards.keep_band(action)


@action_view("cards", StageForm)
def roll_some(action: Action, typed: Typed) -> None:
    cards.roll_some(action, order_in(action, typed))


@action_view("staging", RowForm)
def stage_card(action: Action, typed: Typed) -> None:
    cards.stage(action, action.campaign.cards.filter(pk=typed["pk"]))


@action_view("staging", RowForm)
def stage_deck(action: Action, typed: Typed) -> None:
    cards.stage(action, action.campaign.cards.filter(places__deck=_deck(action, typed["pk"])))


@action_view("draw", DrawForm)
def draw(action: Action, typed: Typed) -> None:
    cards.draw(
        action, _deck(action, typed["deck"]) if typed["deck"] else None, matching=typed.get("q", "")
    )


@action_view("shuffle", RowForm)
def shuffle(action: Action, typed: Typed) -> None:
    cards.shuffle(action, _deck(action, typed["pk"]))


@action_view("companion", SwitchForm)
def set_companion(action: Action, typed: Typed) -> None:
    card = still_there(action.campaign.cards.in_use().filter(pk=typed["pk"]).first())
    cards.set_companion(action, card.individual, joins=typed["on"])


@action_view("rising", RaiseForm)
def raise_dead(action: Action, typed: Typed) -> None:
    species = action.catalogue.undead.get(typed["species"])
    if species is None:
        raise RuleError("Pick one of the undead.")
    cards.raise_dead(
        action, character_in(action, typed["pk"]), slug=typed["species"], species=species
    )


def _deck(action: Action, pk: int) -> Deck:
    return still_there(action.campaign.decks.filter(pk=pk).first())
