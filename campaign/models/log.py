"""Game sessions, and the log of each."""

from typing import TYPE_CHECKING, Any

from django.db import models
from django.urls import reverse

from campaign.fields import RulesField
from campaign.indexes import SQLiteIndex
from campaign.limits import NAME_LENGTH
from campaign.models.removable import Removable
from rulebook.dice import Roll
from rulebook.experience import Award
from rulebook.toll import Toll

if TYPE_CHECKING:
    from campaign.models.campaign import Campaign


def session_heading(number: int, title: str) -> str:
    return f"Session {number}: {title}" if title else f"Session {number}"


class Session(models.Model):
    campaign = models.ForeignKey(
        "Campaign", models.CASCADE, related_name="sessions", db_index=False
    )
    ordinal = models.PositiveIntegerField(help_text="From 0. The campaign says what 0 is called.")
    date = models.DateField()
    title = models.CharField(max_length=NAME_LENGTH, blank=True)
    notes = models.TextField(blank=True)
    recap = models.TextField(blank=True)
    recap_shared = models.BooleanField(default=False)
    awards = RulesField(tuple[Award, ...], default=tuple, help_text="One for each who attended.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "ordinal"], name="one_session_a_number")
        ]

    def __str__(self) -> str:
        return self.name_in(self.campaign)

    def get_absolute_url(self) -> str:
        return reverse("session", args=[self.campaign_id, self.pk])

    @property
    def writing(self) -> tuple[object, ...]:
        return self.title, self.date, self.notes, self.recap

    @property
    def experience(self) -> str:
        return ", ".join(f"{one.name} {one.points:,}" for one in self.awards if one.points)

    def name_in(self, campaign: "Campaign") -> str:
        return session_heading(campaign.first_session + self.ordinal, "")

    def heading_in(self, campaign: "Campaign") -> str:
        return session_heading(campaign.first_session + self.ordinal, self.title)


class EntryQuerySet(models.QuerySet["Entry"]):
    def as_lines(self) -> "models.QuerySet[Entry, Any]":
        """What a log shows of each. `told` is what the party reads, if it is shared."""
        lines = self.filter(deleted_at=None).annotate(told=models.F("shared__text"))
        return lines.values_list(
            "id",
            "session_id",
            "clock",
            "text",
            "rolls",
            "quiet",
            "toll",
            "corrected",
            "pinned",
            "encounter",
            "told",
            named=True,
        )


class Entry(Removable):
    campaign = models.ForeignKey("Campaign", models.CASCADE, related_name="entries", db_index=False)
    session = models.ForeignKey(Session, models.RESTRICT, related_name="entries", db_index=False)
    clock = models.BigIntegerField()
    text = models.TextField()
    rolls = RulesField(tuple[Roll, ...], default=tuple)
    quiet = models.BooleanField(default=False, help_text="Further quiet checks fold into it.")
    toll = RulesField(Toll, default=Toll, help_text="What correcting it would reverse.")
    corrected = models.BooleanField(default=False)
    pinned = models.BooleanField(default=False, help_text="Each session opens with it.")
    encounter = models.BigIntegerField(null=True, help_text="The id of the one that was open.")
    blow = models.BooleanField(default=False, help_text="Part of a fight's blow by blow.")
    unseen = models.BooleanField(default=False, help_text="Of those whom the party has not seen.")
    reworded = models.BooleanField(default=False, help_text="The party's words are the GM's own.")
    # Sharing publishes these two and never `text`, which may name a secret.
    party_text = models.TextField()
    party_place = models.CharField(max_length=NAME_LENGTH, blank=True)

    objects = EntryQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "entries"
        indexes = [
            models.Index(fields=["campaign", "id"], name="log_of_a_campaign"),
            models.Index(fields=["session", "id"], name="log_of_a_session"),
            models.Index(fields=["campaign"], condition=models.Q(pinned=True), name="pinned_notes"),
            # A search reads this in a third of the time that it would take over whole rows.
            SQLiteIndex(fields=["campaign", "id", "deleted_at", "text"], name="words_of_the_log"),
        ]

    def __str__(self) -> str:
        return self.text

    @property
    def wordings(self) -> tuple[str, str]:
        """The GM's, and what the party reads or would."""
        return self.text, self.shared.text if hasattr(self, "shared") else self.party_text


def latest_lines(campaign_id: int) -> models.QuerySet[Entry, Any]:
    return Entry.objects.filter(campaign=campaign_id).order_by("-pk").as_lines()
