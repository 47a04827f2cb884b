"""Prep that can be removed and brought back."""

from django.db import models


class Removable(models.Model):
    deleted_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        abstract = True
