"""The box of cards, one card, and cards on paper."""

from typing import Any

from django.db.models import Count, Q, QuerySet
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from bestiary.catalogue import catalogue_of
from bestiary.forms import CardForm
from bestiary.models import Card, Deck
from campaign.access import gm_view
from campaign.bin import after_deleting
from campaign.compiled import compiled
from campaign.models import Campaign, Individual
from campaign.pages import page
from campaign.paging import leaf_of
from campaign.parameters import number_in
from campaign.prep import prep, set_removed
from campaign.refusals import fingerprint, form_refusal, overtaken, refusal

PAPERS = {"stock": "3×5 card stock", "letter": "Letter", "a4": "A4", "list": "Master list"}


@compiled
def decks_of(campaign_id: int) -> QuerySet[Deck]:
    """Each with its `size`, and how many are `left` to draw."""
    in_use = Q(places__card__individual__deleted_at=None)
    left = in_use & Q(places__drawn=False)
    return (
        Deck.objects.filter(campaign=campaign_id)
        .annotate(size=Count("places", filter=in_use), left=Count("places", filter=left))
        .order_by(Lower("name"))
    )


@compiled
def _lately_removed(campaign_id: int) -> QuerySet[Individual]:
    removed = Individual.objects.filter(
        campaign=campaign_id, role=Individual.Role.CARD, deleted_at__isnull=False
    )
    return removed.order_by("-deleted_at").only("name", "campaign")[:10]


def _chosen(request: HttpRequest, campaign: Campaign) -> QuerySet[Card]:
    cards = campaign.cards.in_use().matching(request.GET.get("q", ""))
    for name, lookup in {"deck": "places__deck", "home": "home", "card": "pk"}.items():
        if pk := number_in(request.GET, name):
            cards = cards.filter(**{lookup: pk})
    return cards.select_related("home").defer("home__notes")


@gm_view
def box(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    decks = decks_of(campaign.pk)
    return page(
        request,
        campaign,
        "bestiary/cards.html",
        query=request.GET.get("q", ""),
        cards=leaf_of(request, _chosen(request, campaign).order_by("-pk"), 24),
        decks=decks,
        deck=next((deck for deck in decks if deck.pk == number_in(request.GET, "deck")), None),
        removed=_lately_removed(campaign.pk),
    )


@gm_view
def on_paper(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    paper = request.GET.get("paper", "")
    cards = leaf_of(request, _chosen(request, campaign).order_by(Lower("individual__name")), 48)
    return page(
        request,
        campaign,
        "bestiary/print.html",
        cards=cards,
        papers=PAPERS,
        paper=paper if paper in PAPERS else "letter",
    )


@gm_view
def card_page(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    card = get_object_or_404(campaign.cards.in_use().select_related("home"), pk=pk)
    meetings: Any = card.individual.appearances.select_related(
        "encounter__area", "encounter__entry"
    )
    return page(
        request,
        campaign,
        "bestiary/card.html",
        card=card,
        has_stat_block=card.individual.species in catalogue_of(campaign).by_slug,
        places=card.places.select_related("deck"),
        meetings=leaf_of(request, meetings.order_by("-encounter"), 30),
    )


@gm_view
def edit(request: HttpRequest, campaign: Campaign, pk: int | None = None) -> HttpResponse:
    if request.method == "POST":
        with prep(campaign):
            card = get_object_or_404(campaign.cards.in_use(), pk=pk) if pk else None
            if stale := overtaken(request, _fingerprint(card)):
                return stale
            form = CardForm(request.POST, request.FILES, campaign=campaign)
            return redirect(form.save(card)) if form.is_valid() else form_refusal(form)
    card = (
        get_object_or_404(campaign.cards.in_use(), pk=pk) if pk else Card(individual=Individual())
    )
    in_decks = (
        card.places.values_list("deck", flat=True) if pk else [number_in(request.GET, "deck")]
    )
    return page(
        request,
        campaign,
        "bestiary/edit_card.html",
        card=card,
        seen=_fingerprint(card if pk else None),
        areas=campaign.areas.filter(Q(deleted_at=None) | Q(pk=card.home_id or 0))
        .order_by(Lower("name"))
        .values_list("pk", "name"),
        decks=campaign.decks.order_by(Lower("name")),
        in_decks=set(in_decks),
    )


@gm_view
@require_POST
def remove(request: HttpRequest, campaign: Campaign, pk: int, *, removed: bool) -> HttpResponse:
    with prep(campaign):
        who = get_object_or_404(campaign.cards, pk=pk).individual
        if who.role == Individual.Role.COMPANION:
            return refusal(f"{who} is with the party. Have them leave it first.")
        set_removed(who, removed=removed)
    return after_deleting(campaign, "cards") if removed else redirect("cards", campaign.pk)


def _fingerprint(card: Card | None) -> str:
    if card is None:
        return ""
    who = card.individual
    return fingerprint(
        who.name,
        who.count,
        who.sheet,
        card.gear,
        card.notes,
        card.tags,
        card.home_id,
        card.attitude,
    )
