"""The Stable screen, one mount's page, its cards on paper, and hit locations on their own."""

from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from bestiary.catalogue import catalogue_of
from bestiary.views.cards import PAPERS
from campaign.access import gm_view
from campaign.compiled import compiled, first
from campaign.models import Campaign, Entry, Individual
from campaign.models.campaign import stable_of
from campaign.models.log import latest_lines
from campaign.pages import gone_to, page
from campaign.paging import leaf_of
from play.undo import latest_step
from rulebook.coins import PENNY
from rulebook.games.hit_locations import Spot, spot_in
from rulebook.games.hit_tables import HitTable
from rulebook.mounts.keeping import burden, fitted, objections
from rulebook.mounts.quirks import QUIRKS
from rulebook.mounts.steed import BARDINGS, BREEDS, Size, Steed
from rulebook.sheet import Sheet


@dataclass(frozen=True, slots=True)
class Stall:
    """A mount as its card shows it."""

    mount: Individual
    sheet: Sheet
    steed: Steed
    burden: int
    objections: list[str]
    gold_coins: float


@gm_view
def stable(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    stalls = _stalls(campaign)
    return page(
        request,
        campaign,
        "stable/stable.html",
        owned=[one for one in stalls if one.mount.role == Individual.Role.MOUNT],
        for_sale=[one for one in stalls if one.mount.role != Individual.Role.MOUNT],
        gold_coins=_in_gold_coins(campaign.purse, campaign),
        breeds=BREEDS,
        species=catalogue_of(campaign).for_the_stable,
        **_latest(campaign),
    )


@gm_view
def mount_page(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    mount = campaign.individuals.select_related("rider").filter(pk=pk).first()
    if mount is None:
        return gone_to(request, reverse("stable", args=[campaign.pk]))
    if mount.sheet.steed is None or mount.deleted_at:
        return redirect("stable", campaign.pk)
    stall = _stall(campaign, mount)
    latest, table = _latest(campaign), stall.sheet.hit_table
    return page(
        request,
        campaign,
        "stable/mount.html",
        stall=stall,
        riders=campaign.party.order_by("pk").values_list("pk", "name"),
        bardings=BARDINGS,
        quirks=QUIRKS,
        sizes=Size,
        spot=table and _spot_in(latest["line"], mount.name, table),
        **latest,
    )


@gm_view
def on_paper(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    papers = {name: label for name, label in PAPERS.items() if name != "list"}
    paper = request.GET.get("paper", "")
    return page(
        request,
        campaign,
        "stable/print.html",
        cards=leaf_of(request, _stalls(campaign), 100),
        papers=papers,
        paper=paper if paper in papers else next(iter(papers)),
    )


@gm_view
def hit_locations(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    tables, latest = campaign.rules.hit_tables, _latest(campaign)
    table = tables.get(request.GET.get("table", "")) or next(iter(tables.values()))
    return page(
        request,
        campaign,
        "stable/hit_locations.html",
        tables=tables,
        table=table,
        spot=_spot_in(latest["line"], table.name, table),
        **latest,
    )


def _stalls(campaign: Campaign) -> list[Stall]:
    return [_stall(campaign, one) for one in _stabled(campaign.pk)]


@compiled
def _stabled(campaign_id: int) -> QuerySet[Individual]:
    return stable_of(campaign_id).select_related("rider").order_by("pk")


def _stall(campaign: Campaign, mount: Individual) -> Stall:
    rules, rider = campaign.rules, mount.rider.sheet if mount.rider else None
    sheet = fitted(mount.sheet.at(campaign.clock), rider, rules, now=campaign.clock)
    steed = sheet.steed
    assert steed, "Only what has a steed's figures is ever stabled"
    return Stall(
        mount,
        sheet,
        steed,
        burden(steed, rider),
        list(objections(steed, rider).values()),
        _in_gold_coins(steed.price, campaign),
    )


def _in_gold_coins(farthings: int, campaign: Campaign) -> float:
    return round(farthings / PENNY / campaign.rules.pennies_a_coin, 2)


def _spot_in(line: Any, name: str, table: HitTable) -> Spot | None:
    """Where the latest blow landed, unless it was on something else."""
    return spot_in(line.rolls, table) if line and line.text.startswith(f"{name} is hit") else None


def _latest(campaign: Campaign) -> dict[str, Any]:
    """What the last button did, since these screens have no log."""
    return {
        "line": first(_latest_line(campaign.pk)),
        "undo": latest_step(campaign),
    }


@compiled
def _latest_line(campaign_id: int) -> QuerySet[Entry, Any]:
    return latest_lines(campaign_id)[:1]
