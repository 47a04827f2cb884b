"""What an archive holds. Changing a column's meaning, or dropping one, needs a new `VERSION`."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import Field, Model, QuerySet

from bestiary.models import Card, Deck, Homebrew, InDeck
from campaign.models import (
    Area,
    Campaign,
    CreatureMet,
    Entry,
    Handout,
    Individual,
    PartyLink,
    Picture,
    Session,
    SharedEntry,
    SharedSession,
    Sighting,
)
from encounters.models import Appearance, Encounter, Placed, RollTable, Route, Station
from journal.models import Mention

FORMAT = "Danger Level campaign"
VERSION = 1
MANIFEST = "manifest.json"
MOST_BYTES = 500 * 2**20


@dataclass(frozen=True)
class Part:
    """One file of rows. `owner` is the lookup that leads from a row to its campaign's id."""

    name: str
    model: type[Model]
    owner: str = "campaign"
    made_anew: tuple[str, ...] = ()

    @property
    def file(self) -> str:
        return f"{self.name}.jsonl"

    @cached_property
    def columns(self) -> "list[Field[Any, Any]]":
        left_out = {"id", "webp", self.owner, *self.made_anew}
        return [one for one in self.model._meta.concrete_fields if one.name not in left_out]

    @property
    def has_pictures(self) -> bool:
        return self.model in {Picture, Handout}

    def picture_file(self, key: int) -> str:
        return f"{self.name}/{key}.webp"

    def rows_of(self, campaign: Campaign) -> QuerySet[Any]:
        return self.model._default_manager.filter(**{self.owner: campaign.pk}).order_by("pk")


# Each comes after those that it cannot exist without.
PARTS = (
    Part("campaign", Campaign, "id", ("owner", "revision", "step", "last_step", "homebrew_stamp")),
    Part("party-link", PartyLink, made_anew=("token", "revision", "changed_at")),
    Part("pictures", Picture),
    Part("areas", Area),
    Part("individuals", Individual),
    Part("species", Homebrew),
    Part("cards", Card),
    Part("decks", Deck),
    Part("cards-in-decks", InDeck),
    Part("tables", RollTable),
    Part("routes", Route),
    Part("placed-encounters", Placed),
    Part("placed-members", Station, "placed__campaign"),
    Part("sessions", Session),
    Part("entries", Entry),
    Part("encounters", Encounter),
    Part("appearances", Appearance, "encounter__campaign"),
    Part("links", Mention),
    Part("shared-sessions", SharedSession, "link"),
    Part("shared-entries", SharedEntry, "link"),
    Part("creatures-met", CreatureMet, "link"),
    Part("sightings", Sighting, "creature__link"),
    Part("handouts", Handout, "link", ("key",)),
)
