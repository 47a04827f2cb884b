"""Publishes handouts and the map. Each keeps its own copy of its picture."""

from io import BytesIO
from typing import Any

from django.db.models import QuerySet
from PIL import Image

from campaign.compiled import compiled, first
from campaign.links import as_shown
from campaign.live import Pin
from campaign.models import Campaign, Handout, PartyLink
from campaign.pictures import as_webp
from campaign.prep import prep
from rulebook.errors import RuleError

MOST_HANDOUTS = 200
LONGEST_SIDE = 2_000


def hand_out(
    campaign: Campaign,
    *,
    title: str,
    text: str = "",
    webp: bytes | None = None,
    pins: tuple[Pin, ...] | None = None,
) -> None:
    handout = Handout(link_id=campaign.pk, title=title, text=as_shown(text), pins=pins)
    if webp:
        with Image.open(BytesIO(webp)) as image:
            large = max(image.size) > LONGEST_SIDE
            handout.webp = as_webp(image, LONGEST_SIDE) if large else webp
            handout.width, handout.height = image.size
    with prep(campaign):
        if handouts_of(campaign).count() >= MOST_HANDOUTS:
            raise RuleError(f"The party holds at most {MOST_HANDOUTS} handouts. Take one back.")
        if pins is not None:
            shared_map(campaign).delete()
        handout.save()
        PartyLink.objects.filter(pk=campaign.pk).announce()


def share_map(campaign: Campaign) -> None:
    if campaign.map is None:
        raise RuleError("There is no map yet. Upload one under Areas.")
    hand_out(campaign, title="The map", webp=bytes(campaign.map.webp), pins=())


def take_back(campaign: Campaign, handouts: QuerySet[Handout]) -> None:
    with prep(campaign):
        if handouts.delete()[0]:
            PartyLink.objects.filter(pk=campaign.pk).announce()


def handouts_of(campaign: Campaign) -> QuerySet[Handout]:
    return Handout.objects.filter(link_id=campaign.pk).defer("webp")


def shared_map(campaign: Campaign) -> QuerySet[Handout]:
    return handouts_of(campaign).filter(pins__isnull=False)


def move_pins(campaign: Campaign) -> bool:
    """Brings the shared map up to date, and says whether that changed it."""
    shown = first(_pins_shown(campaign.pk))
    if shown is None:
        return False
    known = campaign.areas.filter(on_party_map=True, deleted_at=None, pin_x__isnull=False)
    rows = known.exclude(party_name="").values_list("party_name", "pin_x", "pin_y")
    pins = tuple(Pin(name, x or 0, y or 0) for name, x, y in sorted(rows))
    return pins != shown and bool(shared_map(campaign).update(pins=pins))


@compiled
def _pins_shown(campaign_id: int) -> QuerySet[Handout, Any]:
    maps = Handout.objects.filter(link=campaign_id, pins__isnull=False)
    return maps.values_list("pins", flat=True)
