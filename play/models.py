"""What the door remembers. Neither table is part of a campaign's record."""

from django.db import models

from campaign.models import Campaign


class Step(models.Model):
    """One action's changes, for undo and redo."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="steps", db_index=False)
    number = models.BigIntegerField()
    label = models.CharField(max_length=40)
    changes = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="one_step_a_number")
        ]

    def __str__(self) -> str:
        return self.label


class FormKey(models.Model):
    """A request that has been carried out, so that a double click or a retry is not."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=64)
    revision = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_action_a_key")]

    def __str__(self) -> str:
        return self.key
