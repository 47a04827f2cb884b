"""Making, changing and breaking up a deck."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from bestiary.forms import DeckForm
from bestiary.models import Deck, InDeck
from campaign.access import gm_view
from campaign.bin import Kind, after_deleting, put_in_bin
from campaign.models import Campaign
from campaign.prep import prep
from campaign.refusals import form_refusal


@gm_view
@require_POST
def save(request: HttpRequest, campaign: Campaign, pk: int | None = None) -> HttpResponse:
    """A new deck can start with the cards that a search found."""
    with prep(campaign):
        deck = get_object_or_404(campaign.decks, pk=pk) if pk else Deck(campaign=campaign)
        form = DeckForm(request.POST, instance=deck, others=campaign.decks.exclude(pk=deck.pk))
        if not form.is_valid():
            return form_refusal(form)
        form.save()
        if not pk and (words := request.POST.get("q")):
            found = campaign.cards.in_use().matching(words).values_list("pk", flat=True)
            InDeck.objects.bulk_create(
                InDeck(campaign=campaign, deck=deck, card_id=card) for card in found
            )
    return redirect(reverse("cards", args=[campaign.pk], query={"deck": deck.pk}))


@gm_view
@require_POST
def break_up(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    """Its cards stay in the box."""
    with prep(campaign):
        deck = get_object_or_404(campaign.decks, pk=pk)
        put_in_bin(campaign, Kind.DECK, deck.name, [deck, *deck.places.all()])
        deck.places.all().delete()
        deck.delete()
    return after_deleting(campaign, "cards")
