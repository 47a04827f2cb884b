"""What still names each thing in the bin."""

from collections.abc import Iterable
from functools import cached_property

from django.db.models import QuerySet

from bestiary.catalogue import catalogue_of
from bestiary.models import Card, Deck
from campaign.bin import Kind
from campaign.compiled import compiled
from campaign.models import Binned, Campaign
from encounters.models import Placed, RollTable, Route
from keeping.bin.items import Item, items_in, rows_in
from rulebook.outcomes import Holds
from rulebook.text import counted


class Uses:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    def of(self, item: Item) -> list[str]:
        if item.kind == Kind.AREA:
            return self._of_area(item.pk)
        if item.kind == Kind.CARD:
            return self._of_card(item.pk)
        if item.kind not in {Kind.DECK, Kind.SPECIES}:
            return []
        row = rows_in(_contents(item.pk)[0])[0]
        if item.kind == Kind.DECK:
            return self._tables_naming(Holds.DECK, row.pk)
        return self._of_species(row.slug)

    def _of_area(self, pk: int) -> list[str]:
        routes = sum(pk in (leg.area_id for leg in one.stages) for one in _routes(self.campaign.pk))
        return [
            *_named("the placed encounter", _placed_in(pk)),
            *_named("the card", _living_in(pk)),
            *[counted(routes, "remembered route")] * bool(routes),
        ]

    def _of_card(self, pk: int) -> list[str]:
        return [
            *self._tables_naming(Holds.CARD, pk),
            *_named("the placed encounter", _placed_with_card(pk)),
            *_named("the deck", _decks_with(pk)),
        ]

    def _of_species(self, slug: str) -> list[str]:
        if slug in catalogue_of(self.campaign).by_slug:
            return []
        return [
            *self._tables_naming(Holds.SPECIES, slug),
            *_named("the placed encounter", _placed_with_species(self.campaign.pk, slug)),
        ]

    def _tables_naming(self, holds: Holds, key: int | str) -> list[str]:
        return _named("the table", self._naming.get((holds, key), ()))

    @cached_property
    def _naming(self) -> dict[tuple[Holds, int | str], dict[str, None]]:
        naming: dict[tuple[Holds, int | str], dict[str, None]] = {}
        for row in _tables(self.campaign.pk):
            for part in (part for outcome in row.table.results for part in outcome.parts):
                for key in part.slugs or (part.pk,):
                    naming.setdefault((part.holds, key), {})[str(row)] = None
        return naming


def _named(kind: str, names: Iterable[str]) -> list[str]:
    return [f"{kind} {name}" for name in names]


def _placed(**lookups: object) -> QuerySet[Placed, str]:
    waiting = Placed.objects.filter(deleted_at=None, **lookups)
    return waiting.values_list("name", flat=True).distinct()


@compiled
def _placed_in(area_id: int) -> QuerySet[Placed, str]:
    return _placed(area=area_id)


@compiled
def _placed_with_card(card_id: int) -> QuerySet[Placed, str]:
    return _placed(stations__individual=card_id)


@compiled
def _placed_with_species(campaign_id: int, slug: str) -> QuerySet[Placed, str]:
    return _placed(campaign=campaign_id, stations__individual__species=slug)


@compiled
def _living_in(area_id: int) -> QuerySet[Card, str]:
    return Card.objects.in_use().filter(home=area_id).values_list("individual__name", flat=True)


@compiled
def _decks_with(card_id: int) -> QuerySet[Deck, str]:
    return Deck.objects.filter(places__card=card_id).values_list("name", flat=True)


@compiled
def _routes(campaign_id: int) -> QuerySet[Route]:
    return Route.objects.filter(campaign=campaign_id)


@compiled
def _tables(campaign_id: int) -> QuerySet[RollTable]:
    return RollTable.objects.filter(campaign=campaign_id)


@compiled
def _contents(binned_id: int) -> QuerySet[Binned, str]:
    return Binned.objects.filter(pk=binned_id).values_list("contents", flat=True)


def is_latest_in_use(campaign: Campaign, **_: object) -> bool:
    return any(Uses(campaign).of(item) for item in items_in(campaign)[:1])
