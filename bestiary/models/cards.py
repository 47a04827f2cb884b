"""Index cards, and the decks that they are drawn from."""

from typing import Self

from django.db import models
from django.urls import reverse

from campaign.limits import NAME_LENGTH
from campaign.models import Area, Campaign, Individual, Picture


class CardQuerySet(models.QuerySet["Card"]):
    def in_use(self) -> Self:
        return self.filter(individual__deleted_at=None).select_related("individual")

    def matching(self, words: str) -> Self:
        found = self
        for word in words.replace("\0", "").split()[:8]:
            places = ("individual__name", "individual__species", "tags", "notes", "gear")
            found = found.filter(
                models.Q(*[(f"{place}__icontains", word) for place in places], _connector="OR")
            )
        return found


class Card(models.Model):
    """What the GM writes about an individual who has been kept."""

    individual = models.OneToOneField(
        Individual, models.RESTRICT, primary_key=True, related_name="card"
    )
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="cards", db_index=False)
    gear = models.TextField(blank=True)
    notes = models.TextField(blank=True)
    tags = models.TextField(blank=True, help_text="With a comma and a space between them.")
    picture = models.ForeignKey(Picture, models.SET_NULL, null=True, related_name="+")
    home = models.ForeignKey(Area, models.RESTRICT, null=True, related_name="residents")
    attitude = models.CharField(max_length=40, blank=True, help_text="A reaction.")

    objects = CardQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["campaign", "individual"], name="cards_in_order")]

    def __str__(self) -> str:
        return self.individual.name

    def get_absolute_url(self) -> str:
        return reverse("card", args=[self.campaign_id, self.pk])

    @property
    def parts(self) -> list[models.Model]:
        """The other rows that make it up."""
        return [self.individual, *self.places.order_by("deck")]

    @property
    def tag_list(self) -> list[str]:
        return self.tags.split(", ") if self.tags else []


class Deck(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="decks")
    name = models.CharField(max_length=2 * NAME_LENGTH)
    replaces = models.BooleanField("put a drawn card back", default=True)

    def __str__(self) -> str:
        return self.name


class InDeck(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    deck = models.ForeignKey(Deck, models.RESTRICT, related_name="places", db_index=False)
    card = models.ForeignKey(Card, models.RESTRICT, related_name="places")
    drawn = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deck", "card"], name="once_in_a_deck")]

    def __str__(self) -> str:
        return f"{self.card} in the deck {self.deck}"
