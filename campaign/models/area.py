"""An area: a stretch of ground with one Danger Level."""

from django.db import models
from django.urls import reverse

from campaign.limits import NAME_LENGTH, NOTE_LENGTH
from campaign.models.removable import Removable
from rulebook.danger import DANGER_LEVELS, Danger
from rulebook.terrain import GROUNDS, Climate


def grounds() -> list[tuple[str, str]]:
    return [(slug, ground.name) for slug, ground in GROUNDS.items()]


def danger_levels() -> list[tuple[str, str]]:
    return [(slug, level.name) for slug, level in DANGER_LEVELS.items()]


def climates() -> list[tuple[str, str]]:
    return [(climate.value, climate.title()) for climate in Climate]


class Area(Removable):
    campaign = models.ForeignKey("Campaign", models.CASCADE, related_name="areas")
    name = models.CharField(max_length=NAME_LENGTH)
    terrain = models.CharField(max_length=20, choices=grounds, default="woods")
    danger_level = models.CharField(
        "Danger Level", max_length=20, choices=danger_levels, default="moderate"
    )
    climate = models.CharField(max_length=20, choices=climates, default="temperate")
    party_name = models.CharField(
        "the party knows it as",
        max_length=NAME_LENGTH,
        blank=True,
        help_text="Travel here is shared with the party, under this name, only if it is filled in.",
    )
    notes = models.TextField(
        max_length=NOTE_LENGTH, blank=True, help_text="GM only. Markdown works."
    )

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("area", args=[self.campaign_id, self.pk])

    @property
    def danger(self) -> Danger:
        return Danger(DANGER_LEVELS[self.danger_level], GROUNDS[self.terrain])
