"""A session as a story: each encounter folds into one line."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any

from django.db.models import QuerySet

from campaign.compiled import compiled
from campaign.models import Entry, Session
from encounters.models import Encounter
from rulebook.coins import in_pennies
from rulebook.text import counted, sentence


@dataclass(slots=True)
class Passage:
    """One entry that stands alone, or all those of an encounter."""

    encounter: int | None
    entries: list[int] = field(default_factory=list)
    shared: int = 0
    clock: int = 0
    title: str = ""
    summary: str = ""
    lines: list[Any] = field(default_factory=list)


def passages_of(session: Session) -> list[Passage]:
    """In outline. An encounter that was set aside and taken up again stays in one piece."""
    passages: dict[object, Passage] = {}
    for pk, encounter, clock, shared in _outline(session.pk):
        passage = passages.setdefault(encounter or -pk, Passage(encounter, clock=clock))
        passage.entries.append(pk)
        passage.shared += shared is not None
    return list(passages.values())


@compiled
def _outline(session_id: int) -> QuerySet[Entry, Any]:
    entries = Entry.objects.filter(session=session_id, deleted_at=None).order_by("pk")
    return entries.values_list("pk", "encounter", "clock", "shared")


def fill_in(passages: Collection[Passage], *, opened: Collection[int]) -> None:
    """Only the encounters that are `opened` get their lines."""
    summaries = summaries_of(
        Encounter.objects.filter(pk__in=[one.encounter or 0 for one in passages])
    )
    shown = [one for one in passages if one.encounter is None or one.encounter in opened]
    found = Entry.objects.filter(pk__in=[pk for one in shown for pk in one.entries]).as_lines()
    lines = {line.id: line for line in found}
    for passage in passages:
        passage.title, passage.summary = summaries.get(passage.encounter or 0, ("", ""))
        passage.lines = [lines[pk] for pk in passage.entries if pk in lines]


def summaries_of(encounters: Any) -> dict[int, tuple[str, str]]:
    """Each one's title, and then its mood, fright, outcome and spoils."""
    columns = ("pk", "title", "reaction", "fright", "state", "outcome", "fight", "finds")
    return {
        row.pk: (row.title, " ".join(f"{sentence(part)}." for part in _parts(row) if part))
        for row in encounters.values_list(*columns, named=True)
    }


def _parts(row: Any) -> Iterable[str]:
    yield row.reaction
    yield row.fright
    if row.state != Encounter.State.ENDED:
        yield "Still open" if row.state == Encounter.State.OPEN else "Set aside"
    elif row.fight:
        fled = ", then fled" * (row.outcome == Encounter.Outcome.FLED)
        yield f"Fought for {counted(row.fight.pulse, 'Pulse')}{fled}"
    else:
        yield "Left behind" if row.outcome == Encounter.Outcome.ENDED else row.outcome
    if spoils := sum(find.farthings for find in row.finds if find.taken):
        yield f"Spoils: {in_pennies(spoils)}"
