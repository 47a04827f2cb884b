"""The Tables screen: each rule as the manual words it, beside the table that play uses."""

import re
from functools import cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.text import slugify

from campaign.access import gm_view
from campaign.models import Campaign
from campaign.pages import page
from campaign.parameters import choice_in
from encounters.editing.row_text import RowReader
from encounters.tables import built_table
from rulebook.terrain import Climate, Terrain


@gm_view
def tables(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    terrain = choice_in(request.GET, "terrain", Terrain.WOODS)
    climate = choice_in(request.GET, "climate", Climate.TEMPERATE)
    edited = campaign.tables.filter(terrain=terrain).first()
    reader = RowReader(campaign)
    built = built_table(reader.catalogue, terrain, climate, by_hours=campaign.rules.active_hours)
    return page(
        request,
        campaign,
        "encounters/tables.html",
        sections=_sections(),
        terrain=terrain,
        climate=climate,
        table=edited.table if edited else built,
        edited=edited,
        reader=reader,
        terrains=Terrain,
        climates=Climate,
    )


@cache
def _sections() -> list[tuple[str, str, str]]:
    """The anchor, heading and Markdown of each section of the manual's rules page."""
    manual = (settings.ASSETS / "docs" / "rules.md").read_text("utf-8")
    _, *parts = re.split(r"^## (.+)$", manual, flags=re.MULTILINE)
    return [
        (slugify(heading), heading, text)
        for heading, text in zip(parts[::2], parts[1::2], strict=True)
    ]
