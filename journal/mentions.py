"""Ties each `[[link]]` to a row when its note is saved, so that it survives a rename."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple

from django.db.models import Model, QuerySet

from bestiary.catalogue import catalogue_of
from bestiary.models import Card, Homebrew
from campaign.compiled import compiled
from campaign.links import names_linked
from campaign.models import Area, Campaign, Entry, Session
from encounters.models import Placed
from journal.models import Mention
from journal.subjects import Subject, called, with_key
from rulebook.text import fold

MOST_BACKLINKS = 50
_put_off: ContextVar[list[Any] | None] = ContextVar("put_off", default=None)


class Noted(NamedTuple):
    """A kind of row that has notes."""

    kind: str
    fields: set[str]
    """Those that its text and name are made from."""
    text: Callable[[Any], str]
    name: Callable[[Any], str] | None = None
    """Where it can be linked to by a name of its own."""


NOTED: dict[type[Model], Noted] = {
    Area: Noted("area", {"notes", "name"}, lambda row: row.notes, str),
    Card: Noted("card", {"notes"}, lambda row: row.notes, str),
    Placed: Noted("placed", {"notes"}, lambda row: row.notes),
    Session: Noted(
        "session",
        {"notes", "recap", "title"},
        lambda row: f"{row.notes}\n{row.recap}",
        lambda row: row.title,
    ),
    Entry: Noted("entry", {"text"}, lambda row: row.text),
    Homebrew: Noted(
        "species",
        {"species"},
        lambda row: row.species.description if row.species else "",
        lambda row: row.species.name if row.species else "",
    ),
}


def after_saving(
    sender: type[Model], instance: Any, update_fields: frozenset[str] | None, **_: object
) -> None:
    if update_fields and not update_fields & NOTED[sender].fields:
        return
    if (put_off := _put_off.get()) is not None:
        put_off.append(instance)
    else:
        _link(instance, lambda names: called(instance.campaign, names))


@contextmanager
def links_put_off() -> Iterator[list[Any]]:
    """Gathers the rows that are saved within it, for `link_all`."""
    rows: list[Any] = []
    token = _put_off.set(rows)
    try:
        yield rows
    finally:
        _put_off.reset(token)


def link_all(campaign: Campaign, rows: Sequence[Any]) -> None:
    """Goes through the campaign's names once, and not once for each note."""
    wanted = {name for row in rows for name in names_linked(NOTED[type(row)].text(row))}
    meant = called(campaign, wanted) if wanted else {}
    for row in rows:
        _link(row, lambda names: {name: meant[name] for name in names & meant.keys()})


def _link(instance: Any, meanings: Callable[[set[str]], dict[str, Subject]]) -> None:
    noted = NOTED[type(instance)]
    key = f"{noted.kind}/{instance.slug if isinstance(instance, Homebrew) else instance.pk}"
    name, names = (
        fold(noted.name(instance)) if noted.name else "",
        names_linked(noted.text(instance)),
    )
    if name and (waiting := _leading_nowhere(instance.campaign_id, name)):
        Mention.objects.filter(pk__in=waiting).update(target=key)
    if names := names and names - set(_names_in(instance.campaign_id, key)):
        targets = {name: one.key for name, one in meanings(names).items()}
        if unknown := names - targets.keys():
            # Text may have been moved here from a note that was written before a rename.
            alike = Mention.objects.filter(campaign=instance.campaign_id, name__in=unknown)
            targets |= dict(alike.exclude(target="").order_by("pk").values_list("name", "target"))
        Mention.objects.bulk_create(
            Mention(
                campaign_id=instance.campaign_id,
                source=key,
                name=name,
                target=targets.get(name, ""),
            )
            for name in names
        )


@compiled
def _leading_nowhere(campaign_id: int, name: str) -> QuerySet[Mention, int]:
    unmet = Mention.objects.filter(campaign=campaign_id, target="", name=name)
    return unmet.values_list("pk", flat=True)


@compiled
def _names_in(campaign_id: int, source: str) -> QuerySet[Mention, str]:
    made = Mention.objects.filter(campaign=campaign_id, source=source)
    return made.values_list("name", flat=True)


def follow(campaign: Campaign, source: str, name: str) -> Subject | None:
    """What the link meant when it was written or, if that has gone, what the name means now."""
    name = fold(name)
    mention = campaign.mentions.filter(source=source, name=name).first()
    meant = with_key(campaign, mention.target) if mention else None
    return meant or called(campaign, {name}).get(name)


def backlinks(campaign: Campaign, target: str) -> Iterator[tuple[str, Any]]:
    """The kind and row of each note that links here now, the latest of each kind first."""
    sources: dict[str, dict[str, set[str]]] = {}
    mentions = campaign.mentions.filter(target=target).exclude(source=target).order_by("-pk")
    for source, name in mentions.values_list("source", "name")[:MOST_BACKLINKS]:
        kind, _, pk = source.partition("/")
        sources.setdefault(kind, {}).setdefault(pk, set()).add(name)
    for model, noted in NOTED.items():
        names = sources.get(noted.kind, {})
        for pk, row in _rows(campaign, model, list(names)) if names else ():
            if names[pk] & names_linked(noted.text(row)):
                yield noted.kind, row


def _rows(campaign: Campaign, model: type[Model], pks: list[str]) -> list[tuple[str, Any]]:
    if model is Homebrew:
        listings = catalogue_of(campaign).by_slug
        return [(slug, listings[slug]) for slug in pks if slug in listings]
    rows = (
        campaign.cards.in_use()
        if model is Card
        else model._default_manager.filter(campaign=campaign)
    )
    found = rows.filter(pk__in=pks).order_by("-pk")
    return [(str(row.pk), row) for row in found if not getattr(row, "deleted_at", None)]
