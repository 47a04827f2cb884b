"""The buttons of a turn, and the parts of the screen that answer as the GM picks or types."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse

from campaign.access import View, gm_view
from campaign.models import Campaign
from campaign.pages import page
from play import harming
from play.action import Action, still_there
from play.actions.fight import combatant_in, fight_in
from play.fight_forms import LuckForm, RemedyForm, StrikeForm, TargetsForm, picks_in
from play.forms import RowForm
from play.scene import Scene
from play.turn import Turn
from play.views.posting import Typed, action_view, by_character
from rulebook.errors import RuleError
from rulebook.fight import close, deeds, riding, routines, turns
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.games import asking_of
from rulebook.powers import PowerKind


@action_view("strike", StrikeForm, on_turn=True)
def strike(action: Action, typed: Typed) -> None:
    turn = Turn(*_able(action), typed)
    _strike(turn, turn.targets)


@action_view("attacks", StrikeForm, on_turn=True)
def all_attack(action: Action, typed: Typed) -> None:
    """The first strikes as the screen shows, unless they go as a school."""
    turn = Turn(*_whose_turn(action), typed)
    who = turn.who
    if who.can_act and not (turn.spent or turn.test or PowerKind.SCHOOL in who.powers):
        _strike(turn, turn.targets[:1] if turn.ticked else turn.targets)
    turns.all_attack(turn.fight, who, turn.ticked)


@action_view("test", on_turn=True)
def take_test(action: Action, typed: Typed) -> None:
    deeds.prepare(*_whose_turn(action))


@action_view("evading", on_turn=True)
def evade(action: Action, typed: Typed) -> None:
    deeds.evade(*_able(action))


@action_view("escape", on_turn=True)
def escape(action: Action, typed: Typed) -> None:
    close.try_to_escape(*_able(action))


@action_view("action", RemedyForm, on_turn=True)
def remedy(action: Action, typed: Typed) -> None:
    deeds.remedy(
        *_able(action), typed["condition"] or typed["barbed"], barbed=bool(typed["barbed"])
    )


@action_view("stamp", RowForm, on_turn=True)
def stamp(action: Action, typed: Typed) -> None:
    deeds.stamp(*_able(action), combatant_in(action, typed["pk"]))


@action_view("letting go", on_turn=True)
def let_go(action: Action, typed: Typed) -> None:
    fight, who = _whose_turn(action)
    fight.loosen_grip(who)


@action_view("roll", LuckForm, on_encounter=True)
def try_its_luck(action: Action, typed: Typed) -> None:
    who = combatant_in(action, typed["pk"])
    power = still_there(dict(enumerate(who.sheet.powers)).get(typed["power"]))
    deeds.try_its_luck(fight_in(action), who, power)


@action_view("harm", TargetsForm, on_turn=True)
def harm(action: Action, typed: Typed) -> None:
    fight = fight_in(action)
    harming.harm(fight, _harm_in(fight, typed))


def fight_part(template: str) -> Callable[[Callable[..., dict[str, Any]]], View]:
    """A part of the screen that is fetched. If the fight has gone, the poll will say so."""

    def decorate(context_of: Callable[..., dict[str, Any]]) -> View:
        @gm_view
        @wraps(context_of)
        def view(request: HttpRequest, campaign: Campaign, **arguments: Any) -> HttpResponse:
            scene, picked = Scene(campaign), picks_in(request.GET)
            context = scene.is_fighting and context_of(scene.fight, picked, **arguments)
            if not context:
                raise Http404
            return page(request, campaign, template, scene=scene, fight=scene.fight, **context)

        return view

    return decorate


@fight_part("play/fight/turn.html")
def turn_panel(fight: Fight, picked: Typed) -> dict[str, Any]:
    return {"turn": Turn(fight, fight.current, picked)} if fight.current else {}


@fight_part("play/fight/foreseen.html")
def foresee_harm(fight: Fight, picked: Typed) -> dict[str, Any]:
    try:
        return {"told": harming.foresee(fight, _harm_in(fight, picked)), "fault": ""}
    except RuleError as error:
        return {"told": [], "fault": str(error)}


@fight_part("play/fight/combatant.html")
def combatant_editor(fight: Fight, picked: Typed, pk: int) -> dict[str, Any]:
    if who := fight.by_id.get(pk):
        return {
            "who": who,
            "mounts": [(one.id, one.name) for one in riding.mounts_for(fight, who)],
            "asking": asking_of(fight, who),
        }
    return {}


def _strike(turn: Turn, targets: list[Combatant]) -> None:
    if isinstance(turn.aimed, str) or turn.choice is None:
        raise RuleError(str(turn.aimed) or f"{turn.who} has no attack, or nobody to make it on.")
    if deeds.owes_a_defence_roll(turn.who):
        raise RuleError(f"{turn.who} must make a defence roll first.")
    number = turn.picked["number"]
    routines.attack(turn.fight, turn.who, turn.choice, targets, turn.situation, number=number)


def _whose_turn(action: Action) -> tuple[Fight, Combatant]:
    fight = fight_in(action)
    return fight, still_there(fight.current)


def _able(action: Action) -> tuple[Fight, Combatant]:
    fight, who = _whose_turn(action)
    if not who.can_act:
        raise RuleError(f"{who} cannot act. Lift what ails them, or go on to the next.")
    return fight, who


def _harm_in(fight: Fight, typed: Typed) -> list[harming.Order]:
    ticked = [one for one in fight.in_order if one.id in (typed["ticked"] or ())]
    picked = {"target": typed["target"], "ticked": typed["ticked"]}
    target = fight.current and Turn(fight, fight.current, picked).target
    return harming.orders(
        fight, typed.get("harm", ""), by_character(typed, "harm"), target=target, ticked=ticked
    )
