"""The Tables screen: each rule as the manual words it, beside the table that play uses."""

import re
from functools import cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.text import slugify

from bestiary.catalogue import catalogue_of
from campaign.access import gm_view
from campaign.models import Campaign
from campaign.pages import page
from encounters.tables import terrain_table
from rulebook.danger import DANGER_LEVELS
from rulebook.fright import FRIGHT_TABLE
from rulebook.humans import HUMANS_COLUMN
from rulebook.reaction import REACTION_TABLE
from rulebook.terrain import Climate, Terrain


@gm_view
def tables(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    catalogue = catalogue_of(campaign)
    terrain = next((one for one in Terrain if one == request.GET.get("terrain")), Terrain.WOODS)
    climate = next((one for one in Climate if one == request.GET.get("climate")), Climate.TEMPERATE)
    return page(
        request,
        campaign,
        "encounters/tables.html",
        sections=_sections(),
        terrain=terrain,
        climate=climate,
        table=terrain_table(catalogue, terrain, climate),
        bestiary=catalogue.species,
        terrains=Terrain,
        climates=Climate,
        levels=DANGER_LEVELS.values(),
        humans=HUMANS_COLUMN,
        reactions=REACTION_TABLE,
        frights=FRIGHT_TABLE,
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
