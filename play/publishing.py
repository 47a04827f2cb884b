"""Publishing: the only way that the log's words reach the party's page."""

from collections.abc import Collection

from django.db.models import QuerySet

from campaign.compiled import compiled
from campaign.links import as_shown
from campaign.models import CreatureMet, Entry, Session, SharedEntry, SharedSession, Sighting
from play.recorder import Recorder
from rulebook.clock import rough_time


def as_published(entry: Entry, words: str = "") -> SharedEntry:
    """The party's copy of an entry: its own wording, a rough time, and no dice."""
    return SharedEntry(
        entry=entry,
        link_id=entry.campaign_id,
        session_id=entry.session_id,
        when=rough_time(entry.clock),
        place=entry.party_place,
        text=as_shown(words or entry.party_text),
    )


def publish(recorder: Recorder, entries: Collection[Entry], words: str = "") -> None:
    """Entries that are not yet shared."""
    make_room(recorder, {entry.session for entry in entries})
    recorder.create_all([as_published(entry, words) for entry in entries])


def withdraw(recorder: Recorder, entry_ids: Collection[int]) -> None:
    """With them go the creatures, and the sessions, that the party knew of by them alone."""
    shared = list(SharedEntry.objects.filter(pk__in=entry_ids))
    if not shared:
        return
    sightings = list(Sighting.objects.filter(entry__in=entry_ids))
    recorder.delete_all(sightings)
    seen = CreatureMet.objects.filter(pk__in={one.creature_id for one in sightings})
    recorder.delete_all(list(seen.filter(sightings=None)))
    recorder.delete_all(shared)
    drop_empty(recorder, {one.session_id for one in shared})


def make_room(recorder: Recorder, sessions: Collection[Session]) -> None:
    recorder.create_all(
        [
            SharedSession(session=one, link_id=one.campaign_id, **_known_of(one))
            for one in sessions
            if not _copy_of(one.pk)
        ]
    )


def republish(recorder: Recorder, session: Session) -> None:
    """Call it after changing a session."""
    known = _known_of(session)
    if copy := SharedSession.objects.filter(session=session).first():
        recorder.change(copy, **known)
        if not copy.recap:
            drop_empty(recorder, [session.pk])
    elif known["recap"]:
        make_room(recorder, [session])


def drop_empty(recorder: Recorder, session_ids: Collection[int]) -> None:
    if session_ids:
        empty = SharedSession.objects.filter(pk__in=session_ids, recap="", entries=None)
        recorder.delete_all(list(empty))


@compiled
def _copy_of(session_id: int) -> QuerySet[SharedSession, int]:
    return SharedSession.objects.filter(session=session_id).values_list("pk", flat=True)


def _known_of(session: Session) -> dict[str, object]:
    told = session.recap_shared and bool(session.recap)
    return {
        "ordinal": session.ordinal,
        "date": session.date,
        "title": session.title * told,
        "recap": as_shown(session.recap) * told,
        "experience": session.experience * told,
    }
