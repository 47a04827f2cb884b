"""What has been deleted in prep, for as long as it can be restored."""

from django.db import models
from django.utils import timezone


class Binned(models.Model):
    """Rows that are gone from their tables. Those that the log may name are `Removable` instead."""

    campaign = models.ForeignKey("Campaign", models.CASCADE, related_name="binned")
    kind = models.CharField(max_length=40)
    name = models.TextField()
    deleted_at = models.DateTimeField(default=timezone.now)
    contents = models.TextField(help_text="As JSON. The first row is the thing itself.")

    class Meta:
        verbose_name_plural = "binned"

    def __str__(self) -> str:
        return self.name
