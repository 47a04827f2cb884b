"""The buttons of the log: notes, corrections, undo and redo."""

from django.http import QueryDict

from campaign.models import Campaign
from play import undo as history
from play.action import Action, still_there
from play.actions import correcting, record
from play.forms import NoteForm, RowForm
from play.scene import Scene
from play.views.posting import Typed, action_view, door_view


@action_view("note", NoteForm)
def note(action: Action, typed: Typed) -> None:
    record.note(action, typed["note"])


@action_view("correction", RowForm)
def correct(action: Action, typed: Typed) -> None:
    correcting.correct(action, still_there(action.campaign.entries.filter(pk=typed["pk"]).first()))


@door_view
def undo(posted: QueryDict, campaign: Campaign) -> tuple[Scene, str]:
    scene, label = history.undo(campaign, seen=posted.get("step", ""))
    return scene, f"Undid {label}"


@door_view
def redo(posted: QueryDict, campaign: Campaign) -> tuple[Scene, str]:
    scene, label = history.redo(campaign, seen=posted.get("step", ""))
    return scene, f"Redid {label}"
