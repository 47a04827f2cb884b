"""What is in a campaign's bin, and for how long."""

from datetime import datetime
from typing import Any, NamedTuple

from django.core import serializers
from django.utils.timesince import timesince

from campaign.bin import Kind, Replaced, emptied_before
from campaign.models import Binned, Campaign, Individual
from rulebook.text import sentence

ROLES = {Individual.Role.CARD: Kind.CARD, Individual.Role.CHARACTER: Kind.CHARACTER}
RESTORED_BY: dict[str, str] = {
    Kind.AREA: "restore-area",
    Kind.CARD: "restore-card",
    Kind.CHARACTER: "restore-character",
    Kind.PLACED: "restore-placed",
}


class Item(NamedTuple):
    deleted_at: datetime
    kind: str
    """A `Kind`, or a `Replaced`."""
    pk: int
    name: str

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
    lately, columns = {"deleted_at__gt": emptied_before()}, ("deleted_at", "pk", "name")
    removed: dict[Kind, Any] = {Kind.AREA: campaign.areas, Kind.PLACED: campaign.placed}
    removed |= {kind: campaign.individuals.filter(role=role) for role, kind in ROLES.items()}
    items = [
        Item(when, kind, pk, name)
        for kind, rows in removed.items()
        for when, pk, name in rows.filter(**lately).values_list(*columns)
    ]
    items += [
        Item(when, kind, pk, name)
        for kind, when, pk, name in campaign.binned.filter(**lately).values_list("kind", *columns)
    ]
    return sorted(items, reverse=True)


def rows_in(binned: Binned) -> list[Any]:
    return [
        one.object
        for one in serializers.deserialize("json", binned.contents, ignorenonexistent=True)
    ]


def empty_old_bins() -> None:
    Binned.objects.filter(deleted_at__lte=emptied_before()).delete()
    for campaign in Campaign.objects.filter(deleted_at__lte=emptied_before()):
        campaign.delete()
