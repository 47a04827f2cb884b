"""Publishing: the only way that words reach the party's page."""

from collections.abc import Iterable

from django.db.models import F

from campaign.models import Campaign, Entry, PartyLink, SharedEntry
from play.recorder import Change, Recorder
from rulebook.clock import rough_time


def as_published(entry: Entry, words: str = "") -> SharedEntry:
    """The party's copy of an entry: its own wording, a rough time, and no dice."""
    return SharedEntry(
        entry=entry,
        link_id=entry.campaign_id,
        session_ordinal=entry.session.ordinal,
        session_date=entry.session.date,
        when=rough_time(entry.clock),
        place=entry.party_place,
        text=words or entry.party_text,
    )


def share(recorder: Recorder, entry: Entry, words: str = "") -> None:
    if shared := SharedEntry.objects.filter(entry=entry).first():
        recorder.change(shared, text=words or shared.text)
    else:
        recorder.create(as_published(entry, words))


def withdraw(recorder: Recorder, entry_id: int) -> None:
    recorder.delete_all(list(SharedEntry.objects.filter(pk=entry_id)))


def announce(campaign: Campaign, changes: Iterable[Change]) -> None:
    """Phones poll the link's revision. A secret action leaves it alone, so they learn nothing."""
    if any(change.model == SharedEntry._meta.label for change in changes):
        PartyLink.objects.filter(pk=campaign.pk).update(revision=F("revision") + 1)
