"""What a campaign has added to the bestiary, or changed in it."""

from django.db import models

from campaign.fields import RulesField
from campaign.limits import NAME_LENGTH
from campaign.models import Campaign, Picture
from campaign.models.published import new_token
from rulebook.builtin import builtin_species
from rulebook.species import Species


class Homebrew(models.Model):
    """One with a built-in species' slug takes its place, in this campaign alone."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="homebrew", db_index=False)
    slug = models.CharField(max_length=NAME_LENGTH)
    species = RulesField(Species, null=True, help_text="None leaves the built-in one as it is.")
    hidden = models.BooleanField(default=False)
    picture = models.ForeignKey(Picture, models.SET_NULL, null=True, related_name="+")
    token = models.CharField(
        max_length=32, default=new_token, help_text="New whenever the row changes."
    )

    class Meta:
        indexes = [models.Index(fields=["campaign", "token"], name="homebrew_as_it_stands")]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "slug"], name="one_species_a_slug")
        ]

    def __str__(self) -> str:
        species = self.species or builtin_species().get(self.slug)
        return species.name if species else self.slug
