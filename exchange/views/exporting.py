"""The Export screen, and its downloads."""

from collections.abc import Callable, Iterable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from bestiary.catalogue import Origin, catalogue_of
from campaign.access import gm_view
from campaign.models import Campaign
from campaign.pages import attachment, page
from encounters.editing.row_text import RowReader
from exchange.drafts import Kind
from exchange.reading.species import species_values
from exchange.writing import rosters, tables

TYPES = {"csv": "text/csv", "json": "application/json", "md": "text/markdown"}
TABLE_WRITERS: dict[str, Callable[..., str | bytes]] = {
    "csv": tables.table_as_csv,
    "json": tables.table_as_foundry,
    "md": tables.table_as_markdown,
}
ROSTER_WRITERS = {"csv": rosters.roster_as_csv, "json": rosters.roster_as_json}


@gm_view
def screen(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    rows = sorted(campaign.tables.all(), key=lambda row: str(row).casefold())
    return page(request, campaign, "exchange/exports.html", tables=rows)


@gm_view
def table(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    row, form = get_object_or_404(campaign.tables, pk=pk), _form(request, TABLE_WRITERS)
    return _download(TABLE_WRITERS[form](row.table, RowReader(campaign)), str(row), form)


@gm_view
def species(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    listings = catalogue_of(campaign).listings
    chosen = (one for one in listings if "all" in request.GET or one.origin is not Origin.BUILT_IN)
    roster = (species_values(one.species) for one in chosen)
    return _roster(request, Kind.SPECIES, roster, f"{campaign} species")


@gm_view
def cards(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    box = rosters.with_their_values(campaign.cards.in_use())
    roster = map(rosters.card_values, box.order_by("pk").iterator(200))
    return _roster(request, Kind.CARD, roster, f"{campaign} cards")


@gm_view
def characters(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    party = campaign.characters.filter(deleted_at=None).order_by("pk")
    roster = map(rosters.character_values, party)
    return _roster(request, Kind.CHARACTER, roster, f"{campaign} characters")


def _form(request: HttpRequest, offered: Iterable[str]) -> str:
    return next((form for form in offered if form == request.GET.get("as")), "csv")


def _roster(
    request: HttpRequest, kind: Kind, roster: Iterable[rosters.Values], name: str
) -> HttpResponse:
    form = _form(request, ROSTER_WRITERS)
    return _download(ROSTER_WRITERS[form](kind, roster), name, form)


def _download(content: str | bytes, name: str, form: str) -> HttpResponse:
    headers = attachment(name, form, unnamed="export")
    return HttpResponse(content, f"{TYPES[form]}; charset=utf-8", headers=headers)
