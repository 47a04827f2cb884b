"""An area: a stretch of ground with one Danger Level."""

from dataclasses import dataclass, replace

from django.db import models
from django.urls import reverse

from campaign.compiled import compiled
from campaign.fields import RulesField
from campaign.limits import NAME_LENGTH, NOTE_LENGTH
from campaign.models.removable import Removable
from rulebook.danger import DANGER_LEVELS, Country, Danger
from rulebook.house_rules import HouseRules
from rulebook.terrain import GROUNDS, Climate, Ground


def grounds() -> list[tuple[str, str]]:
    return [(slug, ground.name) for slug, ground in GROUNDS.items()]


def danger_levels() -> list[tuple[str, str]]:
    return [(slug, level.name) for slug, level in DANGER_LEVELS.items()]


def climates() -> list[tuple[str, str]]:
    return [(climate.value, climate.title()) for climate in Climate]


@dataclass(frozen=True, slots=True, kw_only=True)
class Setting:
    """What an area sets for itself and for those within it."""

    terrain: str = ""
    danger_level: str = ""
    night_level: str = ""
    climate: str = "temperate"
    minutes: int | None = None
    table_of: int | None = None
    """The area whose own table is rolled here."""
    within: tuple[str, ...] = ()
    """The names of the areas around it, outermost first."""


class Area(Removable):
    """Whatever is left blank comes from the area that it lies within."""

    campaign = models.ForeignKey("Campaign", models.CASCADE, related_name="areas")
    parent = models.ForeignKey(
        "self",
        models.RESTRICT,
        null=True,
        blank=True,
        related_name="children",
        verbose_name="within",
    )
    name = models.CharField(max_length=NAME_LENGTH)
    terrain = models.CharField(max_length=20, choices=grounds, blank=True)
    danger_level = models.CharField(
        "Danger Level", max_length=20, choices=danger_levels, blank=True
    )
    night_level = models.CharField("by night", max_length=20, choices=danger_levels, blank=True)
    climate = models.CharField(max_length=20, choices=climates, blank=True)
    minutes = models.PositiveIntegerField("minutes between checks", null=True, blank=True)
    party_name = models.CharField("the party knows it as", max_length=NAME_LENGTH, blank=True)
    notes = models.TextField(max_length=NOTE_LENGTH, blank=True)
    pin_x = models.FloatField(null=True, help_text="From 0 at the map's left to 1 at its right.")
    pin_y = models.FloatField(null=True)
    on_party_map = models.BooleanField(default=False)
    # Kept up by prep, so that play reads one row however deep the area lies.
    has_table = models.BooleanField(default=False)
    inherited = RulesField(Setting, default=Setting)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("area", args=[self.campaign_id, self.pk])

    @property
    def setting(self) -> Setting:
        """Its own terrain brings that terrain's table, and its own Danger Level holds by night."""
        outer = self.inherited
        return Setting(
            terrain=self.terrain or outer.terrain,
            danger_level=self.danger_level or outer.danger_level,
            night_level=self.night_level or ("" if self.danger_level else outer.night_level),
            climate=self.climate or outer.climate,
            minutes=self.minutes or outer.minutes,
            table_of=self.pk
            if self.has_table
            else outer.table_of
            if self.terrain in {"", outer.terrain}
            else None,
            within=outer.within,
        )

    @property
    def handed_down(self) -> Setting:
        return replace(self.setting, within=(*self.inherited.within, self.name))

    @property
    def ground(self) -> Ground:
        return GROUNDS[self.setting.terrain]

    def country(self, rules: HouseRules) -> Country:
        setting = self.setting
        levels = (setting.danger_level, setting.night_level or setting.danger_level)
        ground, has_table = GROUNDS[setting.terrain], setting.table_of is not None
        return Country(
            *(
                Danger(rules.danger_levels[level], ground, setting.minutes, has_table)
                for level in levels
            )
        )


@compiled
def area_names(campaign_id: int) -> models.QuerySet[Area, tuple[int, str]]:
    """Each one's id and name, but for those in the bin."""
    return Area.objects.filter(campaign=campaign_id, deleted_at=None).values_list("pk", "name")
