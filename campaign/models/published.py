"""What has been published to the party. Its pages read these rows and no others."""

import secrets

from django.db import models
from django.urls import reverse

from campaign.limits import NAME_LENGTH


def new_token() -> str:
    return secrets.token_urlsafe(18)


class PartyLink(models.Model):
    campaign = models.OneToOneField(
        "Campaign", models.CASCADE, primary_key=True, related_name="party_link"
    )
    token = models.CharField(max_length=32, unique=True, default=new_token)
    is_on = models.BooleanField(default=True)
    revision = models.BigIntegerField(
        default=0, help_text="Rises only when the party's view changes."
    )
    title = models.CharField(max_length=NAME_LENGTH)
    first_session = models.PositiveIntegerField(default=1)

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("party-page", args=[self.token])


class SharedEntry(models.Model):
    entry = models.OneToOneField("Entry", models.RESTRICT, primary_key=True, related_name="shared")
    link = models.ForeignKey(PartyLink, models.CASCADE, related_name="entries", db_index=False)
    session_ordinal = models.PositiveIntegerField()
    session_date = models.DateField()
    when = models.CharField(max_length=40)
    place = models.CharField(max_length=NAME_LENGTH, blank=True)
    text = models.TextField()

    class Meta:
        verbose_name_plural = "shared entries"
        indexes = [models.Index(fields=["link", "entry"], name="log_of_a_party")]

    def __str__(self) -> str:
        return self.text
