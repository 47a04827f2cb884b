"""An encounter built ahead, and those who wait in it."""

from django.db import models
from django.urls import reverse

from campaign.fields import RulesField
from campaign.limits import NAME_LENGTH
from campaign.models import Area, Campaign, Individual
from campaign.models.removable import Removable
from rulebook.clock import exact_time
from rulebook.finds import Find


class Placed(Removable):
    class Starts(models.TextChoices):
        ON_A_CLICK = "click", "When I start it"
        ON_ENTERING = "entering", "On entering its area"
        AT_A_TIME = "time", "At a set time"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="placed")
    area = models.ForeignKey(Area, models.RESTRICT, related_name="placed")
    name = models.CharField(max_length=2 * NAME_LENGTH)
    aloud = models.TextField(blank=True)
    notes = models.TextField(blank=True)
    reaction = models.CharField(max_length=40, blank=True)
    finds = RulesField(tuple[Find, ...], default=tuple)
    starts = models.CharField(max_length=20, choices=Starts, default=Starts.ON_A_CLICK)
    due = models.BigIntegerField(null=True, help_text="The set time, until it has come.")
    met = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("placed", args=[self.campaign_id, self.pk])

    @property
    def when(self) -> str:
        if self.starts != self.Starts.AT_A_TIME:
            return self.get_starts_display()
        return "No time is set" if self.due is None else exact_time(self.due)

    def members(self) -> list[Individual]:
        return list(
            Individual.objects.filter(stations__placed=self, deleted_at=None).order_by("pk")
        )

    def survivors(self) -> list[Individual]:
        """Less any who have gone over to the party."""
        living = (one for one in self.members() if not one.is_dead)
        return [one for one in living if one.role != Individual.Role.COMPANION]


class Station(models.Model):
    placed = models.ForeignKey(Placed, models.CASCADE, related_name="stations", db_index=False)
    individual = models.ForeignKey(Individual, models.RESTRICT, related_name="stations")
    species_token = models.CharField(
        max_length=32, blank=True, help_text="Its species', when it was rolled."
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["placed", "individual"], name="once_in_a_place")
        ]

    def __str__(self) -> str:
        return f"{self.individual} in {self.placed}"
