"""Game sessions, and the log of each."""

from typing import TYPE_CHECKING, Any

from django.db import models

from campaign.fields import RulesField
from campaign.limits import NAME_LENGTH
from rulebook.dice import Roll
from rulebook.toll import Toll

if TYPE_CHECKING:
    from campaign.models.campaign import Campaign


class Session(models.Model):
    campaign = models.ForeignKey(
        "Campaign", models.CASCADE, related_name="sessions", db_index=False
    )
    ordinal = models.PositiveIntegerField(help_text="From 0. The campaign says what 0 is called.")
    date = models.DateField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "ordinal"], name="one_session_a_number")
        ]

    def __str__(self) -> str:
        return self.name_in(self.campaign)

    def name_in(self, campaign: "Campaign") -> str:
        return f"Session {campaign.first_session + self.ordinal}"


class EntryQuerySet(models.QuerySet["Entry"]):
    def as_lines(self) -> "models.QuerySet[Entry, Any]":
        """What a log shows of each. `told` is what the party reads, if it is shared."""
        lines = self.annotate(told=models.F("shared__text"))
        return lines.values_list(
            "id",
            "session_id",
            "clock",
            "text",
            "rolls",
            "quiet",
            "toll",
            "corrected",
            "told",
            named=True,
        )


class Entry(models.Model):
    campaign = models.ForeignKey("Campaign", models.CASCADE, related_name="entries", db_index=False)
    session = models.ForeignKey(Session, models.RESTRICT, related_name="entries", db_index=False)
    clock = models.BigIntegerField()
    text = models.TextField()
    rolls = RulesField(tuple[Roll, ...], default=tuple)
    quiet = models.BooleanField(default=False, help_text="Further quiet checks fold into it.")
    toll = RulesField(Toll, default=Toll, help_text="What correcting it would reverse.")
    corrected = models.BooleanField(default=False)
    # Sharing publishes these two and never `text`, which may name a secret.
    party_text = models.TextField()
    party_place = models.CharField(max_length=NAME_LENGTH, blank=True)

    objects = EntryQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "entries"
        indexes = [
            models.Index(fields=["campaign", "id"], name="log_of_a_campaign"),
            models.Index(fields=["session", "id"], name="log_of_a_session"),
        ]

    def __str__(self) -> str:
        return self.text
