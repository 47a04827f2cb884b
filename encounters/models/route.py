"""A journey that has been set out on, remembered for next time."""

from dataclasses import dataclass

from django.db import models

from campaign.fields import RulesField
from campaign.models import Campaign
from rulebook.travel import Pace


@dataclass(frozen=True, slots=True)
class Stage:
    """A leg as it was typed, since its miles take longer at another pace."""

    area_id: int
    distance: str


class Route(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="routes")
    stages = RulesField(tuple[Stage, ...])
    pace = models.CharField(max_length=20, default=Pace.MEDIUM)
    mounted = models.BooleanField(default=False)

    def __str__(self) -> str:
        return "a remembered route"
