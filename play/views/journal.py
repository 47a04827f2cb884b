"""The Journal's buttons. They are actions, so each can be undone."""

from dataclasses import replace

from django.db.models import Q

from campaign.models import CreatureMet, Entry, Session
from campaign.refusals import OVERTAKEN, fingerprint
from play.action import Action, still_there
from play.actions import entries, revealing, sessions
from play.forms import RowForm, SwitchForm
from play.journal_forms import (
    AwardsForm,
    EndSessionForm,
    RewordForm,
    SessionForm,
    TeachForm,
    TickedForm,
)
from play.recap import draft_recap
from play.views.posting import Typed, action_view
from rulebook.errors import RuleError


@action_view("end of session", EndSessionForm)
def end_session(action: Action, typed: Typed) -> None:
    sessions.end(action, _session(action, typed["pk"] or action.campaign.session_id))


@action_view("continuing")
def continue_session(action: Action, typed: Typed) -> None:
    sessions.go_on(action)


@action_view("new session")
def new_session(action: Action, typed: Typed) -> None:
    sessions.begin_anew(action)


@action_view("session’s words", SessionForm)
def edit_session(action: Action, typed: Typed) -> None:
    session, does = _session(action, typed["pk"]), typed.get("do")
    _not_overtaken(typed, *session.writing)
    changes = {name: typed[name] for name in ("title", "date", "notes", "recap")}
    if does == "draft":
        changes |= {"recap": draft_recap(session), "recap_shared": False}
        if not changes["recap"]:
            raise RuleError(
                "Nothing of this session has been shared, so there is nothing to draft from."
            )
    elif does in {"share", "withdraw"}:
        if does == "share" and not typed["recap"]:
            raise RuleError("Write or draft a recap first.")
        changes["recap_shared"] = does == "share"
    if not changes["recap"]:
        changes["recap_shared"] = False
    sessions.edit(action, session, **changes)


@action_view("experience", AwardsForm)
def award(action: Action, typed: Typed) -> None:
    """By the table if an outcome was pressed, and otherwise as typed."""
    session, outcome = _session(action, typed["pk"]), typed.get("outcome")
    _not_overtaken(typed, session.awards)
    awards = sessions.earned(
        action,
        {pk: typed[f"standing-{pk}"] for pk in typed["attended"]},
        succeeded=outcome == "success",
        days_of_practice=typed["practice"] or 0,
    )
    if not outcome:
        awards = tuple(replace(one, points=typed[f"points-{one.id}"] or 0) for one in awards)
    sessions.edit(action, session, awards=awards)


@action_view("merge", RowForm)
def merge(action: Action, typed: Typed) -> None:
    sessions.merge(action, _session(action, typed["pk"]))


@action_view("split", RowForm)
def split(action: Action, typed: Typed) -> None:
    sessions.split(action, _entry(action, typed["pk"]))


@action_view("sharing", SwitchForm)
def set_shared(action: Action, typed: Typed) -> None:
    (entries.share if typed["on"] else entries.withdraw)(action, [_entry(action, typed["pk"])])


@action_view("sharing", TickedForm)
def share_ticked(action: Action, typed: Typed) -> None:
    """One that tells the party nothing would still be a trace of whoever it hides."""
    entries.share(action, [one for one in _ticked(action, typed) if not one.unseen])


@action_view("withdrawal", TickedForm)
def withdraw_ticked(action: Action, typed: Typed) -> None:
    entries.withdraw(action, _ticked(action, typed))


@action_view("deletion", TickedForm)
def delete_ticked(action: Action, typed: Typed) -> None:
    entries.delete(action, _ticked(action, typed))


@action_view("deletion", RowForm)
def delete(action: Action, typed: Typed) -> None:
    entries.delete(action, [_entry(action, typed["pk"])])


@action_view("rewording", RewordForm)
def reword(action: Action, typed: Typed) -> None:
    entry = _entry(action, typed["pk"])
    _not_overtaken(typed, *entry.wordings)
    entries.reword(action, entry, text=typed["text"], party_text=typed["party_text"])


@action_view("pinning", SwitchForm)
def pin(action: Action, typed: Typed) -> None:
    action.recorder.change(_entry(action, typed["pk"]), pinned=typed["on"])


@action_view("what they know", TeachForm)
def teach(action: Action, typed: Typed) -> None:
    met = CreatureMet.objects.filter(link_id=action.campaign.pk, pk=typed["pk"]).first()
    revealing.teach(action, still_there(met), called=typed["called"], known=typed["known"])


@action_view("their map", SwitchForm)
def mark_on_map(action: Action, typed: Typed) -> None:
    area = still_there(action.campaign.areas.filter(pk=typed["pk"]).first())
    action.recorder.change(area, on_party_map=typed["on"])


def _session(action: Action, pk: int | None) -> Session:
    return still_there(action.campaign.sessions.filter(pk=pk or 0).first())


def _entry(action: Action, pk: int) -> Entry:
    found = action.campaign.entries.filter(pk=pk, deleted_at=None).select_related("session")
    return still_there(found.first())


def _ticked(action: Action, typed: Typed) -> list[Entry]:
    found = _session(action, typed["pk"]).entries.filter(deleted_at=None).order_by("pk")
    if not typed["everything"]:
        found = found.filter(Q(pk__in=typed["entries"]) | Q(encounter__in=typed["encounters"]))
    if not found:
        raise RuleError("Tick some entries first, or the whole session.")
    return list(found)


def _not_overtaken(typed: Typed, *now: object) -> None:
    if typed.get("seen", fingerprint(*now)) != fingerprint(*now):
        raise RuleError(OVERTAKEN)
