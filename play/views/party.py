"""The buttons for the party's fright, wounds and conditions."""

from dataclasses import replace

from play.action import Action
from play.actions import fright, party
from play.actions.party import character_in
from play.forms import (
    ConditionForm,
    FrightForm,
    NewConditionForm,
    PickFrightForm,
    PoolForm,
    RowForm,
    SwitchForm,
)
from play.views.posting import Typed, action_view, by_character
from rulebook.conditions import condition_named


@action_view("fright", FrightForm, on_encounter=True)
def check_fright(action: Action, typed: Typed) -> None:
    fright.check(action, dice=by_character(typed, "die"), unexpected=typed["unexpected"])


@action_view("test")
def test_again(action: Action, typed: Typed) -> None:
    fright.test_again(action, dice=by_character(typed, "die"))


@action_view("slap", RowForm)
def slap(action: Action, typed: Typed) -> None:
    fright.slap(action, character_in(action, typed["pk"]), dice=by_character(typed, "die"))


@action_view("fright", PickFrightForm)
def pick_fright(action: Action, typed: Typed) -> None:
    character = character_in(action, typed["pk"])
    fright.pick(
        action,
        character,
        action.campaign.rules.frights.get(typed["fright"]),
        dice=by_character(typed, "die"),
    )


@action_view("clearing", RowForm)
def forget_frights(action: Action, typed: Typed) -> None:
    fright.forget(action, character_in(action, typed["pk"]))


@action_view("wound", PoolForm)
def set_pool(action: Action, typed: Typed) -> None:
    character, pool = character_in(action, typed["pk"]), typed["pool"]
    relative, left = typed["left"]
    if relative:
        left += character.wounds_at(action.campaign.clock).left(pool, character.sheet)
    party.set_pool(action, character, pool=pool, left=left)


@action_view("condition", NewConditionForm)
def add_condition(action: Action, typed: Typed) -> None:
    condition = condition_named(typed["condition"])
    own = {name: typed[name] for name in ("strike", "defence") if typed[name]}
    who = party.anyone_in(action, typed["pk"])
    party.add_condition(action, who, replace(condition, **own), lasts=typed["lasts"])


@action_view("condition", ConditionForm)
def lift_condition(action: Action, typed: Typed) -> None:
    party.lift_condition(action, party.anyone_in(action, typed["pk"]), typed["condition"])


@action_view("meal")
def hot_meal(action: Action, typed: Typed) -> None:
    party.eat_a_hot_meal(action)


@action_view("presence", SwitchForm)
def set_present(action: Action, typed: Typed) -> None:
    party.set_present(action, character_in(action, typed["pk"]), present=typed["on"])
