"""Editing the log: sharing, withdrawing, rewording and deleting entries. Never their rolls."""

from collections.abc import Iterator, Sequence

from django.utils import timezone

from campaign.links import as_shown
from campaign.models import Entry, SharedEntry
from encounters.cast import Cast
from encounters.models import Encounter
from play import publishing
from play.action import Action
from play.actions import revealing
from play.actions.revealing import Known


def share(action: Action, entries: Sequence[Entry]) -> None:
    """Sharing the entry that opened an encounter reveals it."""
    shared = set(SharedEntry.objects.filter(entry__in=entries).values_list("pk", flat=True))
    secret = {entry.pk: entry for entry in entries if entry.pk not in shared}
    for encounter in _opened_by(action, list(secret)):
        entry = secret.pop(encounter.entry_id)
        if encounter is action.encounter and action.creatures and not entry.reworded:
            revealing.reveal(action)
        else:
            _tell_of(action, encounter, entry)
    publishing.publish(action.recorder, secret.values())


def withdraw(action: Action, entries: Sequence[Entry]) -> None:
    pks = [entry.pk for entry in entries]
    for encounter in _opened_by(action, pks):
        revealing.conceal(action, encounter)
    publishing.withdraw(action.recorder, pks)


def delete(action: Action, entries: Sequence[Entry]) -> None:
    """What an entry did stands. Its row is kept, since an encounter may hang on it."""
    withdraw(action, entries)
    action.recorder.change_all(entries, deleted_at=timezone.now(), quiet=False)


def reword(action: Action, entry: Entry, *, text: str, party_text: str) -> None:
    reworded = entry.reworded or party_text != entry.party_text
    action.recorder.change(entry, text=text, party_text=party_text, reworded=reworded, quiet=False)
    if shared := SharedEntry.objects.filter(entry=entry).first():
        action.recorder.change(shared, text=as_shown(party_text))
        for encounter in _opened_by(action, [entry.pk]):
            revealing.tell(action, encounter, party_text)


def _opened_by(action: Action, entry_ids: Sequence[int]) -> Iterator[Encounter]:
    for encounter in Encounter.objects.filter(entry__in=entry_ids):
        yield action.encounter if action.encounter and encounter == action.encounter else encounter


def _tell_of(action: Action, encounter: Encounter, opening: Entry) -> None:
    """Of those who were there at first: not any who came later, hid or were taken out."""
    seen, words = encounter.seen, opening.party_text
    met = [
        one
        for one in encounter.creatures()
        if one.pk in seen.at_first and one.pk not in seen.lurking
    ]
    encounter.entry = opening
    if (met or seen.lurking) and len(met) < len(seen.at_first) and not opening.reworded:
        words = f"Met {Cast(met).as_seen(seen.names)}" if met else "Something happened"
    revealing.tell(action, encounter, words)
    revealing.sight(action, encounter, met, Known.GLIMPSE if opening.reworded else Known.LOOK)
