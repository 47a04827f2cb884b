"""A placed encounter's page, and the buttons that build it."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from bestiary.views.species import listing_or_404, outdated_copies
from campaign.access import View, gm_view
from campaign.bin import Kind, put_in_bin
from campaign.models import Campaign, Individual
from campaign.pages import page
from campaign.parameters import number_in
from campaign.prep import prep, set_removed
from campaign.refusals import fingerprint, form_refusal, overtaken
from encounters import placing
from encounters.cast import Cast
from encounters.forms import FiguresForm, PlacedForm, PlacingForm
from encounters.models import Placed
from encounters.tables import Shelf
from rulebook.coins import read_payment
from rulebook.dice import Roller, with_dice_rolled
from rulebook.errors import RuleError
from rulebook.finds import Find
from rulebook.text import sentence


def builds(change: Callable[Concatenate[HttpRequest, Campaign, ...], HttpResponse]) -> View:
    """A post that is all or nothing."""

    @gm_view
    @require_POST
    @wraps(change)
    def view(request: HttpRequest, campaign: Campaign, **arguments: Any) -> HttpResponse:
        with prep(campaign):
            return change(request, campaign, **arguments)

    return view


def _placed(campaign: Campaign, pk: int) -> Placed:
    return get_object_or_404(campaign.placed.select_related("area"), pk=pk)


def _fingerprint(placed: Placed) -> str:
    return fingerprint(
        placed.name, placed.aloud, placed.notes, placed.reaction, placed.starts, placed.due
    )


@gm_view
def placed_page(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    placed = _placed(campaign, pk)
    return page(
        request,
        campaign,
        "encounters/placed.html",
        placed=placed,
        seen=_fingerprint(placed),
        cast=Cast(placed.members()),
        starts=Placed.Starts.choices,
    )


@builds
def create(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    area, form = get_object_or_404(campaign.areas, pk=pk), PlacingForm(request.POST)
    if not form.is_valid():
        return form_refusal(form)
    if seed := number_in(request.POST, "seed"):
        shelf = Shelf(campaign)
        kept = placing.sample(shelf, area, shelf.sources_for(area), seed)
        if kept.title != request.POST.get("title"):
            raise RuleError("The table has changed since these were rolled. Ask for ten more.")
        return redirect(placing.place(area, kept.gathering))
    return redirect(placing.place(area, placing.gather_named(campaign, area, **form.cleaned_data)))


@builds
def save(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    placed, form = _placed(campaign, pk), PlacedForm(request.POST)
    if not form.is_valid():
        return form_refusal(form)
    if stale := overtaken(request, _fingerprint(placed)):
        return stale
    form.save(placed)
    return redirect(placed)


@builds
def add(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    placed, form = _placed(campaign, pk), PlacingForm(request.POST)
    if not form.is_valid():
        return form_refusal(form)
    placing.station(placed, placing.gather_named(campaign, placed.area, **form.cleaned_data))
    return redirect(placed)


@gm_view
def edit_member(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    member = get_object_or_404(campaign.individuals, pk=pk, role=Individual.Role.PLACED)
    if request.method != "POST":
        return page(request, campaign, "encounters/member_editor.html", creature=member)
    form = FiguresForm(request.POST)
    if not form.is_valid():
        return form_refusal(form)
    typed = form.cleaned_data
    member.name, member.count = typed["name"], typed["count"]
    member.sheet = member.sheet.with_figures(typed["figures"])
    with prep(campaign):
        member.save(update_fields=["name", "count", "sheet"])
    return redirect(get_object_or_404(campaign.placed, stations__individual=member))


@builds
def add_treasure(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    placed, text = _placed(campaign, pk), request.POST.get("treasure", "").replace("\0", "").strip()
    if not 0 < len(text) <= 500:
        raise RuleError(
            "Type a thing or a sum, such as 250sp in a clay jar, in up to 500 characters."
        )
    text = with_dice_rolled(text, lambda dice: Roller().roll("Treasure", dice).shown)
    farthings, what = read_payment(f"+{text.lstrip('+')}") or (0, text)
    placed.finds += (Find(of="", text=sentence(what) or "Coins", farthings=farthings),)
    placed.save(update_fields=["finds"])
    return redirect(placed)


@builds
def take_out(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    """A member, or the find at a place counted from 1."""
    placed = _placed(campaign, pk)
    member = number_in(request.POST, "member")
    if station := placed.stations.filter(individual=member).first():
        who = station.individual
        placed.stations.filter(pk=station.pk).delete()
        never_met = {"role": Individual.Role.PLACED, "appearances": None, "stations": None}
        unwanted = campaign.individuals.filter(pk=member, **never_met)
        put_in_bin(campaign, Kind.MEMBER, f"{who}, of {placed}", [station, *unwanted])
        unwanted.delete()
    gone = number_in(request.POST, "find")
    placed.finds = tuple(find for place, find in enumerate(placed.finds, 1) if place != gone)
    placed.save(update_fields=["finds"])
    return redirect(placed)


@builds
def remove(request: HttpRequest, campaign: Campaign, pk: int, *, removed: bool) -> HttpResponse:
    placed = _placed(campaign, pk)
    set_removed(placed, removed=removed)
    return redirect(placed.area)


@builds
def update_copies(request: HttpRequest, campaign: Campaign, slug: str) -> HttpResponse:
    listing = listing_or_404(campaign, slug)
    placing.roll_afresh(list(outdated_copies(campaign.pk, listing.slug, listing.token)), listing)
    return redirect("species", campaign.pk, slug)
