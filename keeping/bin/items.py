"""What is in a campaign's bin, and for how long."""

from datetime import datetime
from typing import Any, NamedTuple, TypeVar

from django.core import serializers
from django.db.models import Model, QuerySet
from django.utils.timesince import timesince

from campaign.bin import Kind, Replaced, emptied_before
from campaign.compiled import compiled
from campaign.models import Area, Binned, Campaign, Individual
from encounters.models import Placed
from rulebook.text import sentence

M = TypeVar("M", bound=Model)
COLUMNS = ("deleted_at", "pk", "name")
RESTORED_BY: dict[str, str] = {
    Kind.AREA: "restore-area",
    Kind.CARD: "restore-card",
    Kind.CHARACTER: "restore-character",
    Kind.PLACED: "restore-placed",
}


class Item(NamedTuple):
    deleted_at: datetime
    pk: int
    name: str
    kind: str
    """A `Kind`, or a `Replaced`."""

    @property
    def story(self) -> str:
        """`Card, replaced 2 days ago`."""
        fate = "replaced" if self.kind in set(Replaced) else "deleted"
        age = timesince(self.deleted_at, depth=1)
        when = "just now" if age.startswith("0") else f"{age} ago"
        return f"{sentence(self.kind.removeprefix('replaced '))}, {fate} {when}"

    @property
    def restored_by(self) -> str:
        """The name of a URL that takes `pk`."""
        return RESTORED_BY.get(self.kind, "restore-binned")


def items_in(campaign: Campaign) -> list[Item]:
    """The latest first."""
    pk, too_old = campaign.pk, emptied_before()
    items = [
        *(Item._make((*row, Kind.AREA)) for row in _areas(pk)),
        *(Item._make((*row, Kind.PLACED)) for row in _placed(pk)),
        *map(Item._make, _individuals(pk) + _binned(pk)),
    ]
    return sorted((item for item in items if item.deleted_at > too_old), reverse=True)


@compiled
def _areas(campaign_id: int) -> QuerySet[Area, Any]:
    return _deleted(Area, campaign_id).values_list(*COLUMNS)


@compiled
def _placed(campaign_id: int) -> QuerySet[Placed, Any]:
    return _deleted(Placed, campaign_id).values_list(*COLUMNS)


@compiled
def _individuals(campaign_id: int) -> QuerySet[Individual, Any]:
    """Those two roles are also the names of their kinds."""
    kept = _deleted(Individual, campaign_id).filter(role__in=(Kind.CARD, Kind.CHARACTER))
    return kept.values_list(*COLUMNS, "role")


@compiled
def _binned(campaign_id: int) -> QuerySet[Binned, Any]:
    return _deleted(Binned, campaign_id).values_list(*COLUMNS, "kind")


def _deleted(model: type[M], campaign_id: int) -> QuerySet[M]:
    return model._default_manager.filter(campaign=campaign_id, deleted_at__isnull=False)


def rows_in(contents: str) -> list[Any]:
    return [one.object for one in serializers.deserialize("json", contents, ignorenonexistent=True)]


def empty_old_bins() -> None:
    Binned.objects.filter(deleted_at__lte=emptied_before()).delete()
    for campaign in Campaign.objects.filter(deleted_at__lte=emptied_before()):
        campaign.delete()
