"""A picture. It lives in the database, so one transaction and one backup cover it."""

from django.db import models


class Picture(models.Model):
    campaign = models.ForeignKey("Campaign", models.CASCADE, related_name="pictures")
    webp = models.BinaryField()

    def __str__(self) -> str:
        return f"Picture {self.pk}"
