"""A campaign, and where its party stands in time and place."""

from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.db import models
from django.db.models.functions import Lower
from django.urls import reverse
from django.utils import timezone

from campaign.compiled import compiled
from campaign.fields import RulesField
from campaign.limits import NAME_LENGTH
from campaign.models.area import Area, area_names
from campaign.models.individual import Individual
from campaign.models.removable import Removable
from campaign.names import folded
from rulebook.clock import DAWN, Season, day_of, is_night, part_of_day, season_of
from rulebook.experience import EXPERIENCE, Rates, Standing
from rulebook.house_rules import HouseRules
from rulebook.journey import Journey
from rulebook.mounts.keeping import Cavalcade
from rulebook.outcomes import Moment
from rulebook.text import fold
from rulebook.timers import Timer

IDLE_EVENING = timedelta(hours=8)


class Company(NamedTuple):
    """All who travel together."""

    party: list[Individual]
    """The players' characters, then their companions."""
    mounts: list[Individual]

    def mount_of(self, rider: Individual) -> Individual | None:
        return next((one for one in self.mounts if one.rider_id == rider.pk), None)

    @property
    def mounts_here(self) -> list[Individual]:
        """One whose rider is elsewhere has gone with them."""
        away = {one.pk for one in self.party if not one.present}
        return [one for one in self.mounts if one.rider_id not in away]

    @property
    def cavalcade(self) -> Cavalcade:
        mounts = (self.mount_of(one) for one in self.party if one.present and not one.is_dead)
        fit = (
            one.sheet.steed if one and not one.wounds.collapse(one.sheet) else None
            for one in mounts
        )
        return Cavalcade.of(list(fit))


def stable_of(campaign_id: int) -> models.QuerySet[Individual]:
    roles = (Individual.Role.MOUNT, Individual.Role.FOR_SALE)
    return Individual.objects.filter(campaign=campaign_id, role__in=roles, deleted_at=None)


@compiled
def _travelling(campaign_id: int) -> models.QuerySet[Individual]:
    roles = (Individual.Role.CHARACTER, Individual.Role.COMPANION, Individual.Role.MOUNT)
    return Individual.objects.filter(campaign=campaign_id, role__in=roles, deleted_at=None)


class Campaign(Removable):
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="campaigns")
    name = models.CharField(max_length=NAME_LENGTH)
    first_session = models.PositiveIntegerField("first session's number", default=1)
    rules = RulesField(HouseRules, default=HouseRules)
    experience = RulesField(dict[Standing, Rates], default=EXPERIENCE.copy)
    map = models.ForeignKey("Picture", models.SET_NULL, null=True, related_name="+")

    area = models.ForeignKey("Area", models.RESTRICT, null=True, related_name="+")
    clock = models.BigIntegerField(default=DAWN)
    days_into_year = models.PositiveSmallIntegerField(default=0)
    journey = RulesField(Journey, default=Journey)
    timers = RulesField(tuple[Timer, ...], default=tuple)
    purse = models.BigIntegerField(default=0, help_text="In farthings.")
    session = models.ForeignKey("Session", models.RESTRICT, null=True, related_name="+")
    played_at = models.DateTimeField(null=True)

    # Never undone: the GM's other screens poll the revision, and `step` is undo's own place.
    revision = models.BigIntegerField(default=0)
    step = models.BigIntegerField(default=0)
    last_step = models.BigIntegerField(default=0, help_text="Steps past `step` can be redone.")
    homebrew_stamp = models.UUIDField(null=True, help_text="Changes whenever its species do.")

    PLAY_STATE = (
        "area_id",
        "clock",
        "days_into_year",
        "journey",
        "timers",
        "purse",
        "session_id",
        "played_at",
    )

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("play", args=[self.pk])

    def areas_matching(self, part_of_name: str = "") -> models.QuerySet[Area]:
        """Case, accents and punctuation are ignored, which no database does by itself."""
        areas = self.areas.filter(deleted_at=None)
        if wanted := fold(part_of_name):
            found = [pk for pk, name in area_names(self.pk) if wanted in folded(name)]
            areas = areas.filter(pk__in=found)
        return areas.order_by(Lower("name"))

    def moment_at(self, clock: int) -> Moment:
        return Moment(is_night(clock), season_of(clock, self.days_into_year))

    @property
    def party(self) -> models.QuerySet[Individual]:
        roles = (Individual.Role.CHARACTER, Individual.Role.COMPANION)
        return self.individuals.filter(role__in=roles, deleted_at=None)

    @property
    def stable(self) -> models.QuerySet[Individual]:
        return stable_of(self.pk)

    def company(self) -> "Company":
        everyone = sorted(_travelling(self.pk), key=lambda one: (one.is_card, one.pk))
        mounts = [one for one in everyone if one.role == Individual.Role.MOUNT]
        return Company([one for one in everyone if one.role != Individual.Role.MOUNT], mounts)

    @property
    def characters(self) -> models.QuerySet[Individual]:
        return self.individuals.filter(role=Individual.Role.CHARACTER)

    @property
    def session_name(self) -> str:
        """The open session's, if there is one."""
        return self.session.name_in(self) if self.session else ""

    @property
    def day(self) -> int:
        return day_of(self.clock)

    @property
    def season(self) -> Season:
        return season_of(self.clock, self.days_into_year)

    @property
    def part_of_day(self) -> str:
        return part_of_day(self.clock)

    @property
    def is_night(self) -> bool:
        return is_night(self.clock)

    @property
    def session_is_stale(self) -> bool:
        """Whether the open session looks like an earlier evening's."""
        return bool(
            self.session_id and self.played_at and timezone.now() - self.played_at > IDLE_EVENING
        )
