"""What still names each thing in the bin."""

from collections.abc import Iterable
from functools import cached_property

from bestiary.catalogue import catalogue_of
from campaign.bin import Kind
from campaign.models import Campaign
from keeping.bin.items import Item, rows_in
from rulebook.outcomes import Holds
from rulebook.text import counted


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
