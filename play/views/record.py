"""The buttons of the log: notes, sharing, sessions, undo and redo."""

from django.http import QueryDict

from campaign.models import Campaign
from play import publishing
from play import undo as history
from play.action import Action, StaleScreen, still_there
from play.actions import correcting, record
from play.door import with_place
from play.forms import NoteForm, RowForm, SwitchForm
from play.scene import Scene
from play.views.posting import Typed, action_view, door_view


@action_view("note", NoteForm)
def note(action: Action, typed: Typed) -> None:
    record.note(action, typed["note"])


@action_view("sharing", SwitchForm)
def set_shared(action: Action, typed: Typed) -> None:
    entry = still_there(
        action.campaign.entries.filter(pk=typed["pk"]).select_related("session").first()
    )
    if typed["on"]:
        publishing.share(action.recorder, entry)
    else:
        publishing.withdraw(action.recorder, entry.pk)


@action_view("correction", RowForm)
def correct(action: Action, typed: Typed) -> None:
    correcting.correct(action, still_there(action.campaign.entries.filter(pk=typed["pk"]).first()))


@action_view("end of session")
def end_session(action: Action, typed: Typed) -> None:
    record.end_session(action)


@action_view("continuing")
def continue_session(action: Action, typed: Typed) -> None:
    record.continue_session(action)


@action_view("new session")
def new_session(action: Action, typed: Typed) -> None:
    if not action.campaign.session_is_stale:
        raise StaleScreen
    action.open_session()


@door_view
def undo(posted: QueryDict, campaign: Campaign) -> tuple[Scene, str]:
    label = history.undo(campaign, seen=posted.get("step", ""))
    return _reread(campaign), f"Undid {label}"


@door_view
def redo(posted: QueryDict, campaign: Campaign) -> tuple[Scene, str]:
    label = history.redo(campaign, seen=posted.get("step", ""))
    return _reread(campaign), f"Redid {label}"


def _reread(campaign: Campaign) -> Scene:
    return Scene(with_place(Campaign.objects.all()).get(pk=campaign.pk))
