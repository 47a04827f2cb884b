"""Editing the log: sharing, withdrawing, rewording and deleting entries. Never their rolls."""

from collections.abc import Iterator, Sequence

from django.utils import timezone

from campaign.links import as_shown
from campaign.models import Entry, Individual, SharedEntry
from encounters.models import Encounter
from play import publishing
from play.action import Action
from play.actions import revealing


def share(action: Action, entries: Sequence[Entry]) -> None:
    """Sharing the entry that opened an encounter reveals it."""
    shared = set(SharedEntry.objects.filter(entry__in=entries).values_list("pk", flat=True))
    secret = {entry.pk: entry for entry in entries if entry.pk not in shared}
    for encounter in _opened_by(action, list(secret)):
        entry = secret.pop(encounter.entry_id)
        if encounter is action.encounter and action.creatures and not entry.reworded:
            revealing.reveal(action)
        else:
            revealing.tell(action, encounter, entry.party_text)
            revealing.sight(action, encounter, _met_at_first(encounter))
    publishing.publish(action.recorder, secret.values())


def withdraw(action: Action, entries: Sequence[Entry]) -> None:
    pks = [entry.pk for entry in entries]
    publishing.withdraw(action.recorder, pks)
    for encounter in _opened_by(action, pks):
        revealing.conceal(action, encounter)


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
    for encounter in action.campaign.encounters.filter(entry__in=entry_ids):
        yield action.encounter if action.encounter and encounter == action.encounter else encounter


def _met_at_first(encounter: Encounter) -> list[Individual]:
    """Those whom its opening entry tells of: not any who came later, or stayed hidden."""
    seen = encounter.seen
    return [
        one
        for one in encounter.creatures()
        if one.pk in seen.at_first and one.pk not in seen.lurking
    ]
