"""A fight's buttons for riders."""

from play.action import Action, still_there
from play.actions.fight import combatant_in, fight_in
from play.fight_forms import CrampedForm, MountUpForm
from play.forms import RowForm
from play.views.posting import Typed, action_view
from rulebook.fight import riding


@action_view("mounting", MountUpForm, on_encounter=True)
def mount_up(action: Action, typed: Typed) -> None:
    rider, mount = combatant_in(action, typed["pk"]), combatant_in(action, typed["mount"])
    riding.mount_up(fight_in(action), rider, mount, overruled=typed["overrule"])


@action_view("dismounting", RowForm, on_encounter=True)
def dismount(action: Action, typed: Typed) -> None:
    riding.dismount(fight_in(action), combatant_in(action, typed["pk"]))


@action_view("fall", RowForm, on_encounter=True)
def unseat(action: Action, typed: Typed) -> None:
    riding.unseat(fight_in(action), combatant_in(action, typed["pk"]))


@action_view("rearing", on_turn=True)
def rear_up(action: Action, typed: Typed) -> None:
    fight = fight_in(action)
    riding.rear_up(fight, still_there(fight.current))


@action_view("space", CrampedForm, on_encounter=True)
def set_cramped(action: Action, typed: Typed) -> None:
    fight_in(action).state.cramped = typed["on"]
