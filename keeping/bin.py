"""What is in a campaign's bin, and what still names each thing."""

from collections.abc import Iterable
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from django.core import serializers
from django.utils.timesince import timesince

from bestiary.catalogue import catalogue_of
from campaign.bin import Kind, Replaced, emptied_before
from campaign.models import Binned, Campaign, Individual
from rulebook.outcomes import Holds
from rulebook.text import counted, sentence

ROLES = {Individual.Role.CARD: Kind.CARD, Individual.Role.CHARACTER: Kind.CHARACTER}
RESTORED_BY: dict[str, str] = {
    Kind.AREA: "restore-area",
    Kind.CARD: "restore-card",
    Kind.CHARACTER: "restore-character",
    Kind.PLACED: "restore-placed",
}


class Item(NamedTuple):
    deleted_at: datetime
    kind: str
    """A `Kind`, or a `Replaced`."""
    pk: int
    name: str

    @property
    def story(self) -> str:
        """`Card, replaced 2 days ago`."""
        fate = "replaced" if self.kind in set(Replaced) else "deleted"
        age = timesince(self.deleted_at, depth=1)
        when = "just now" if age.startswith("0") else f"{age} ago"
        return f"{sentence(self.kind.removeprefix('replaced '))}, {fate} {when}"

    @property
    def restored_by(self) -> str:
        """The name of a URL that takes `pk`."""
        return RESTORED_BY.get(self.kind, "restore-binned")


def items_in(campaign: Campaign) -> list[Item]:
    """The latest first."""
    lately, columns = {"deleted_at__gt": emptied_before()}, ("deleted_at", "pk", "name")
    removed: dict[Kind, Any] = {Kind.AREA: campaign.areas, Kind.PLACED: campaign.placed}
    removed |= {kind: campaign.individuals.filter(role=role) for role, kind in ROLES.items()}
    items = [
        Item(when, kind, pk, name)
        for kind, rows in removed.items()
        for when, pk, name in rows.filter(**lately).values_list(*columns)
    ]
    items += [
        Item(when, kind, pk, name)
        for kind, when, pk, name in campaign.binned.filter(**lately).values_list("kind", *columns)
    ]
    return sorted(items, reverse=True)


def rows_in(binned: Binned) -> list[Any]:
    return [
        one.object
        for one in serializers.deserialize("json", binned.contents, ignorenonexistent=True)
    ]


def empty_old_bins() -> None:
    Binned.objects.filter(deleted_at__lte=emptied_before()).delete()
    for campaign in Campaign.objects.filter(deleted_at__lte=emptied_before()):
        campaign.delete()


class Uses:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    def of(self, item: Item) -> list[str]:
        campaign, pk = self.campaign, item.pk
        placed = campaign.placed.filter(deleted_at=None).distinct()
        if item.kind == Kind.AREA:
            routes = [
                one for one in campaign.routes.all() if pk in (leg.area_id for leg in one.stages)
            ]
            homes = campaign.cards.in_use().filter(home=pk)
            return [
                *_named("the placed encounter", placed.filter(area=pk)),
                *_named("the card", homes),
                *[counted(len(routes), "remembered route")] * bool(routes),
            ]
        if item.kind == Kind.CARD:
            return [
                *self._tables_naming(Holds.CARD, pk),
                *_named("the placed encounter", placed.filter(stations__individual=pk)),
                *_named("the deck", campaign.decks.filter(places__card=pk)),
            ]
        if item.kind not in {Kind.DECK, Kind.SPECIES}:
            return []
        row = rows_in(campaign.binned.get(pk=pk))[0]
        if item.kind == Kind.DECK:
            return self._tables_naming(Holds.DECK, row.pk)
        if row.slug in catalogue_of(campaign).by_slug:
            return []
        waiting = placed.filter(stations__individual__species=row.slug)
        return [
            *self._tables_naming(Holds.SPECIES, row.slug),
            *_named("the placed encounter", waiting),
        ]

    def _tables_naming(self, holds: Holds, key: int | str) -> list[str]:
        return _named("the table", self._tables.get((holds, key), ()))

    @cached_property
    def _tables(self) -> dict[tuple[Holds, int | str], dict[str, None]]:
        naming: dict[tuple[Holds, int | str], dict[str, None]] = {}
        for row in self.campaign.tables.all():
            for part in (part for outcome in row.table.results for part in outcome.parts):
                for key in part.slugs or (part.pk,):
                    naming.setdefault((part.holds, key), {})[str(row)] = None
        return naming


def _named(kind: str, rows: Iterable[object]) -> list[str]:
    return [f"{kind} {row}" for row in rows]
