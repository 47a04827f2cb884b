"""A table that the GM has written: an area's, a terrain's, or one of their own."""

from django.db import models
from django.urls import reverse

from campaign.compiled import compiled
from campaign.fields import RulesField
from campaign.models import Area, Campaign
from rulebook.consulting import Source
from rulebook.outcomes import Outcome
from rulebook.tables import Table


class RollTable(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="tables")
    area = models.OneToOneField(Area, models.RESTRICT, null=True, related_name="table")
    terrain = models.CharField(max_length=20, blank=True, help_text="It replaces that terrain's.")
    table = RulesField(Table[Outcome])
    spent = RulesField(
        tuple[str, ...], default=tuple, help_text="Its once-only rows that have come up."
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "terrain"],
                condition=~models.Q(terrain=""),
                name="one_table_a_terrain",
            )
        ]

    def __str__(self) -> str:
        return self.table.name

    def get_absolute_url(self) -> str:
        if self.area_id:
            return reverse("area-table", args=[self.campaign_id, self.area_id])
        if self.terrain:
            return reverse("terrain-table", args=[self.campaign_id, self.terrain])
        return reverse("own-table", args=[self.campaign_id, self.pk])

    @property
    def source(self) -> Source:
        return Source(self.table, self.pk, frozenset(self.spent))


def own_tables(campaign: Campaign) -> list[RollTable]:
    """Those that belong to no area or terrain, by name."""
    return sorted(_own_tables(campaign.pk), key=lambda one: str(one).casefold())


@compiled
def _own_tables(campaign_id: int) -> models.QuerySet[RollTable]:
    return RollTable.objects.filter(campaign=campaign_id, area=None, terrain="")
