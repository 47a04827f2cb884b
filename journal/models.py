"""What each `[[link]]` meant when it was written."""

from django.db import models

from campaign.models import Campaign


class Mention(models.Model):
    """Both ends are keys such as `area/12`, and no foreign key, so undo never meets these rows.

    They are only ever added. One whose note no longer has the link is passed over when read.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="mentions", db_index=False)
    source = models.CharField(max_length=120)
    name = models.TextField(help_text="Folded.")
    target = models.CharField(max_length=120, blank=True, help_text="Blank until there is one.")

    class Meta:
        indexes = [models.Index(fields=["campaign", "target"], name="backlinks")]
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "source", "name"], name="one_meaning_a_name"
            )
        ]

    def __str__(self) -> str:
        return f"{self.name} in {self.source}"
