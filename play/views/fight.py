"""The buttons of a fight: its order, its turns and its end."""

from dataclasses import replace

from play.action import Action, StaleScreen, still_there
from play.actions import fight as fighting
from play.actions.fight import combatant_in, fight_in
from play.fight_forms import (
    CombatantForm,
    LeavingForm,
    LightForm,
    MoveInOrderForm,
    OwnFiguresForm,
    SurpriseForm,
)
from play.forms import RowForm
from play.views.posting import Typed, action_view
from rulebook.fight import aftermath, injuries, setbacks, turns
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.state import Side

SIDES = {Side.PARTY: "The party is", Side.FOES: "Their foes are", Side.OTHERS: "The others are"}


@action_view("fight", on_encounter=True)
def begin(action: Action, typed: Typed) -> None:
    fighting.begin(action)


@action_view("end of fight", on_encounter=True)
def end(action: Action, typed: Typed) -> None:
    fighting.end(action)


@action_view("next", on_turn=True)
def next_turn(action: Action, typed: Typed) -> None:
    turns.next_turn(fight_in(action))


@action_view("delay", on_turn=True)
def delay(action: Action, typed: Typed) -> None:
    fight = fight_in(action)
    turns.delay(fight, still_there(fight.current))


@action_view("turn", RowForm, on_turn=True)
def act_now(action: Action, typed: Typed) -> None:
    turns.act_now(fight_in(action), combatant_in(action, typed["pk"]))


@action_view("move", MoveInOrderForm, on_encounter=True)
def reorder(action: Action, typed: Typed) -> None:
    who = combatant_in(action, typed["up"] or typed["down"])
    turns.move(fight_in(action), who, up=bool(typed["up"]))


@action_view("light", LightForm, on_encounter=True)
def set_light(action: Action, typed: Typed) -> None:
    fight_in(action).state.light = typed["light"]


@action_view("surprise", SurpriseForm, on_turn=True)
def surprise(action: Action, typed: Typed) -> None:
    fight, side = fight_in(action), typed["side"] or typed["tests"]
    if typed["tests"] and turns.notices(fight, side):
        fight.say(f"{SIDES[side]} not surprised")
        return
    fight.say(f"{SIDES[side]} surprised" if side else "Nobody is surprised")
    fight.end_line()
    turns.surprise(fight, side, overruled=typed["overrule"])


@action_view("leaving", LeavingForm, on_encounter=True)
def leave(action: Action, typed: Typed) -> None:
    fight, who = fight_in(action), combatant_in(action, typed["pk"])
    like = [one for one in fight.like(who) if one.fights]
    for one in like if typed["all_like"] else [who]:
        setbacks.leave(fight, one, typed["how"])


@action_view("figures", OwnFiguresForm, on_encounter=True)
def set_own_figures(action: Action, typed: Typed) -> None:
    _write_own_figures(fight_in(action), combatant_in(action, typed["pk"]), typed)


@action_view("edit", CombatantForm, on_encounter=True)
def edit_combatant(action: Action, typed: Typed) -> None:
    fight, who = fight_in(action), combatant_in(action, typed["pk"])
    footing = who.footing
    footing.side, footing.hidden, footing.height = (
        typed["side"],
        typed["hidden"],
        typed["height"] or 0,
    )
    who.sheet = replace(who.sheet, summoner_rank=typed["summoner_rank"] or 0)
    _write_own_figures(fight, who, typed)
    if typed["grouped"] != footing.grouped:
        turns.set_grouped(fight, who, grouped=typed["grouped"])


@action_view("shield", RowForm, on_encounter=True)
def sacrifice_shield(action: Action, typed: Typed) -> None:
    injuries.sacrifice_shield(fight_in(action), combatant_in(action, typed["pk"]))


@action_view("check", RowForm, on_encounter=True)
def check_sickness(action: Action, typed: Typed) -> None:
    fight = still_there(action.fight)
    if not fight.state.over:
        raise StaleScreen
    aftermath.check_for_sickness(fight, still_there(fight.by_id.get(typed["pk"])))
    fighting.keep(action)


@action_view("return", on_encounter=True)
def put_summary_away(action: Action, typed: Typed) -> None:
    if action.is_fighting:
        raise StaleScreen
    action.recorder.change(action.open_encounter, fight=None, watch=None)


def _write_own_figures(fight: Fight, who: Combatant, typed: Typed) -> None:
    """Until anyone has acted, the first turn goes to whoever now comes first."""
    guards = {game: n for game, n in (who.sheet.guards | typed["guards"]).items() if n is not None}
    who.sheet = replace(who.sheet, own_initiative=typed["initiative"], guards=guards)
    who.reckon()
    if who.place != who.footing.placed_at:
        fight.place(who)
        if not any(one.footing.used or one.footing.acted for one in fight.order):
            fight.state.turn = None
