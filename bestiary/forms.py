"""Forms for a card and a deck."""

import re
from dataclasses import replace
from typing import Any

from django import forms

from bestiary.models import Card, Deck, InDeck
from campaign.form_fields import CountField, NoteField, UniquelyNamed
from campaign.forms import SheetForm
from campaign.limits import NOTE_LENGTH
from campaign.models import Campaign, Individual
from campaign.pictures import PictureForm


class CardForm(SheetForm, PictureForm):
    count = CountField(required=False)
    gear = NoteField(max_length=2_000, required=False)
    notes = NoteField(max_length=NOTE_LENGTH, required=False)
    tags = forms.CharField(max_length=500, required=False)
    attitude = forms.CharField(max_length=40, required=False)

    def __init__(self, *args: Any, campaign: Campaign, **options: Any) -> None:
        super().__init__(*args, **options)
        self.campaign = campaign
        self.fields["home"] = forms.ModelChoiceField(campaign.areas.all(), required=False)
        self.fields["decks"] = forms.ModelMultipleChoiceField(campaign.decks.all(), required=False)

    def clean_tags(self) -> str:
        tags = (tag.strip().lower() for tag in re.split(r"[,;#]", self.cleaned_data["tags"]))
        return ", ".join(dict.fromkeys(filter(None, tags)))

    def save(self, card: Card | None) -> Card:
        typed, campaign = self.cleaned_data, self.campaign
        who = card.individual if card else Individual(campaign=campaign, role=Individual.Role.CARD)
        who.name, who.count, who.sheet = (
            typed["name"],
            typed["count"] or 1,
            self.written_on(who.sheet),
        )
        if card is None:
            who.wounds = replace(who.wounds, resting_since=campaign.clock)
        who.save()
        card = card or Card(campaign=campaign, individual=who)
        for name in ("gear", "notes", "tags", "attitude", "home"):
            setattr(card, name, typed[name])
        card.picture_id = self.save_picture(campaign, card.picture_id)
        card.save()
        card.places.exclude(deck__in=typed["decks"]).delete()
        InDeck.objects.bulk_create(
            (InDeck(campaign=campaign, deck=deck, card=card) for deck in typed["decks"]),
            ignore_conflicts=True,
        )
        return card


class DeckForm(UniquelyNamed, forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Deck
        fields = ["name", "replaces"]
