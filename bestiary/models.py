"""A campaign's own species."""

from django.db import models

from campaign.fields import RulesField
from campaign.limits import NAME_LENGTH
from campaign.models import Campaign
from rulebook.species import Species


class Homebrew(models.Model):
    """One with a built-in species' slug takes its place, in this campaign alone."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="homebrew", db_index=False)
    slug = models.CharField(max_length=NAME_LENGTH)
    species = RulesField(Species)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "slug"], name="one_species_a_slug")
        ]

    def __str__(self) -> str:
        return self.species.name
