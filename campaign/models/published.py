"""What has been published to the party. Its pages read these rows and no others."""

import secrets
from datetime import timedelta
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaign.fields import RulesField
from campaign.limits import NAME_LENGTH
from campaign.live import Live, Pin
from rulebook.species import Species

IDLE_FIGHT = timedelta(minutes=10)


def new_token() -> str:
    return secrets.token_urlsafe(18)


class PartyLinkQuerySet(models.QuerySet["PartyLink"]):
    def announce(self, **changes: Any) -> None:
        """Call it only when what the party sees has changed, or phones would learn of a secret."""
        self.update(revision=models.F("revision") + 1, changed_at=timezone.now(), **changes)


class PartyLink(models.Model):
    campaign = models.OneToOneField(
        "Campaign", models.CASCADE, primary_key=True, related_name="party_link"
    )
    token = models.CharField(max_length=32, unique=True, default=new_token)
    is_on = models.BooleanField(default=True)
    revision = models.BigIntegerField(
        default=0, help_text="Rises only when the party's view changes."
    )
    changed_at = models.DateTimeField(default=timezone.now)
    title = models.CharField(max_length=NAME_LENGTH)
    first_session = models.PositiveIntegerField(default=1)
    live = RulesField(Live, default=Live)

    objects = PartyLinkQuerySet.as_manager()

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("party-page", args=[self.token])

    @property
    def is_paused(self) -> bool:
        return bool(self.live.order) and timezone.now() - self.changed_at > IDLE_FIGHT

    @property
    def stamp(self) -> str:
        """What phones poll with. A fight falling idle changes the page too."""
        return f"{self.revision}{'-paused' * self.is_paused}"


class SharedSession(models.Model):
    """It exists only while something of the session is shared. Its title goes with its recap."""

    session = models.OneToOneField(
        "Session", models.RESTRICT, primary_key=True, related_name="shared"
    )
    link = models.ForeignKey(PartyLink, models.CASCADE, related_name="sessions", db_index=False)
    ordinal = models.PositiveIntegerField()
    date = models.DateField()
    title = models.CharField(max_length=NAME_LENGTH, blank=True)
    recap = models.TextField(blank=True)
    experience = models.TextField(blank=True)

    class Meta:
        indexes = [models.Index(fields=["link", "ordinal"], name="sessions_of_a_party")]

    def __str__(self) -> str:
        return self.title or str(self.date)


class SharedEntry(models.Model):
    entry = models.OneToOneField("Entry", models.RESTRICT, primary_key=True, related_name="shared")
    link = models.ForeignKey(PartyLink, models.CASCADE, related_name="entries", db_index=False)
    session = models.ForeignKey(SharedSession, models.RESTRICT, related_name="entries")
    when = models.CharField(max_length=40)
    place = models.CharField(max_length=NAME_LENGTH, blank=True)
    text = models.TextField()

    class Meta:
        verbose_name_plural = "shared entries"
        indexes = [models.Index(fields=["link", "entry"], name="log_of_a_party")]

    def __str__(self) -> str:
        return self.text


class CreatureMet(models.Model):
    """The party is shown `species`, which holds only as much as they know."""

    class Known(models.IntegerChoices):
        GLIMPSE = 0, "Only what they call it"
        LOOK = 1, "Its look"
        NAME = 2, "Its true name"
        LORE = 3, "Its ways and haunts"
        FIGURES = 4, "Its full stat block"

    link = models.ForeignKey(PartyLink, models.CASCADE, related_name="creatures", db_index=False)
    species = RulesField(Species)
    first_met = models.CharField(max_length=2 * NAME_LENGTH)
    # The GM's own: which creature this is, and how much of it `species` was given.
    kind = models.CharField(max_length=NAME_LENGTH)
    slug = models.CharField(max_length=NAME_LENGTH, blank=True)
    called = models.CharField(max_length=NAME_LENGTH)
    known = models.PositiveSmallIntegerField(choices=Known)

    class Meta:
        verbose_name_plural = "creatures met"
        constraints = [models.UniqueConstraint(fields=["link", "kind"], name="met_once_a_kind")]

    def __str__(self) -> str:
        return self.kind


class Sighting(models.Model):
    """A creature stays among those met while any entry that revealed it is shared."""

    entry = models.ForeignKey("Entry", models.RESTRICT, related_name="+")
    creature = models.ForeignKey(CreatureMet, models.CASCADE, related_name="sightings")

    def __str__(self) -> str:
        return f"A sighting of {self.creature}"


class Handout(models.Model):
    """Words, a picture or both. The map is one with pins."""

    link = models.ForeignKey(PartyLink, models.CASCADE, related_name="handouts")
    key = models.CharField(
        max_length=32, default=new_token, help_text="Names its picture, as an id would be telling."
    )
    title = models.CharField(max_length=NAME_LENGTH)
    text = models.TextField(blank=True)
    webp = models.BinaryField(default=b"")
    width = models.PositiveIntegerField(default=0)
    height = models.PositiveIntegerField(default=0)
    pins: RulesField[tuple[Pin, ...] | None] = RulesField(tuple[Pin, ...], null=True)

    def __str__(self) -> str:
        return self.title
