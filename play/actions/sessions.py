"""Sessions: where one ends and the next begins, its recap, and its experience."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from campaign.models import Entry, Session, SharedEntry, SharedSession
from play.action import Action, StaleScreen
from play.publishing import drop_empty, make_room, republish
from play.recap import draft_recap
from rulebook.errors import RuleError
from rulebook.experience import Award, Standing

SESSIONS_LOOKED_BACK = 10


def end(action: Action, session: Session) -> None:
    """Those who are present are taken to have played, and to have succeeded."""
    if session.pk == action.campaign.session_id:
        action.campaign.session = None
    standings = standings_before(session)
    present = {
        one.pk: standings.get(one.pk, Standing.MERCENARY)
        for one in action.party
        if one.present and not (one.is_card or one.is_dead)
    }
    edit(
        action,
        session,
        recap=session.recap or draft_recap(session),
        awards=session.awards or earned(action, present, succeeded=True),
    )


def go_on(action: Action) -> None:
    action.campaign.played_at = timezone.now()


def edit(action: Action, session: Session, **changes: Any) -> None:
    action.recorder.change(session, **changes)
    if session.pk == action.campaign.session_id:
        action.campaign.session = session
    republish(action.recorder, session)


def standings_before(session: Session) -> dict[int, Standing]:
    """Each character's, when they last played."""
    lately = Session.objects.filter(campaign_id=session.campaign_id, ordinal__lte=session.ordinal)
    awards = lately.order_by("-ordinal").values_list("awards", flat=True)[:SESSIONS_LOOKED_BACK]
    return {one.id: one.standing for evening in reversed(awards) for one in evening}


def earned(
    action: Action, attended: Mapping[int, Standing], *, succeeded: bool, days_of_practice: int = 0
) -> tuple[Award, ...]:
    rates = action.campaign.experience
    characters = action.campaign.characters.filter(pk__in=attended).order_by("pk")
    return tuple(
        Award(
            pk,
            name,
            attended[pk],
            rates[attended[pk]].earned(succeeded=succeeded, days_of_practice=days_of_practice),
        )
        for pk, name in characters.values_list("pk", "name")
    )


def merge(action: Action, later: Session) -> None:
    """With the one before. The later's row is the one kept, since play may be going on in it."""
    earlier = action.campaign.sessions.filter(ordinal__lt=later.ordinal).order_by("ordinal").last()
    if earlier is None:
        raise RuleError(f"{later} is the first, so there is none before it to merge with.")
    both = (earlier, later)
    merged = {
        "title": earlier.title or later.title,
        "date": earlier.date,
        "ordinal": earlier.ordinal,
        "notes": "\n\n".join(one.notes for one in both if one.notes),
        "recap": "\n\n".join(one.recap for one in both if one.recap),
        "recap_shared": all(one.recap_shared for one in both if one.recap or one.title)
        and any(one.recap_shared for one in both),
        "awards": _added_up([*earlier.awards, *later.awards]),
    }
    _move(action, earlier.entries.all(), to=later)
    action.recorder.delete_all(list(SharedSession.objects.filter(session=earlier)))
    action.recorder.delete_all([earlier])
    edit(action, later, **merged)
    _renumber(action, after=later.ordinal, by=-1)


def split(action: Action, entry: Entry) -> None:
    """`entry` begins a new session. What was written about the old one stays with it."""
    session = entry.session
    if not session.entries.filter(pk__lt=entry.pk, deleted_at=None).exists():
        raise RuleError(f"That is already the first entry of {session}.")
    _renumber(action, after=session.ordinal, by=1)
    later = Session(campaign=action.campaign, ordinal=session.ordinal + 1, date=session.date)
    _move(action, session.entries.filter(pk__gte=entry.pk), to=action.recorder.create(later))
    drop_empty(action.recorder, [session.pk])
    if session.pk == action.campaign.session_id:
        action.campaign.session = later


def begin_anew(action: Action) -> None:
    if not action.campaign.session_is_stale:
        raise StaleScreen
    action.open_session()


def _move(action: Action, entries: QuerySet[Entry], *, to: Session) -> None:
    shared = list(SharedEntry.objects.filter(entry__in=entries).only("session"))
    action.recorder.change_all(list(entries.only("session")), session_id=to.pk)
    if shared:
        make_room(action.recorder, [to])
        action.recorder.change_all(shared, session_id=to.pk)


def _renumber(action: Action, *, after: int, by: int) -> None:
    campaign = action.campaign
    for sessions in (campaign.sessions.all(), SharedSession.objects.filter(link=campaign.pk)):
        action.recorder.shift(sessions, "ordinal", after=after, by=by)
    if campaign.session and campaign.session.ordinal > after:
        campaign.session.ordinal += by


def _added_up(awards: Sequence[Award]) -> tuple[Award, ...]:
    totals: dict[int, Award] = {}
    for one in awards:
        before = totals[one.id].points if one.id in totals else 0
        totals[one.id] = replace(one, points=before + one.points)
    return tuple(totals.values())
