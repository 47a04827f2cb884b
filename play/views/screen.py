"""The play screen, its poll, and the parts of it that are fetched only when opened."""

from functools import cached_property
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from bestiary.catalogue import catalogue_of
from campaign.access import campaigns_of, gm_view
from campaign.models import Campaign, Individual
from campaign.models.area import danger_levels, grounds
from campaign.pages import page
from encounters.folk import suggest_folk
from encounters.models import Encounter
from encounters.views.areas import areas_matching
from play.door import with_place
from play.scene import Scene
from rulebook.clock import Season, day_of
from rulebook.dice import Modifier
from rulebook.fright import FRIGHTS
from rulebook.groups import as_prose
from rulebook.reaction import REACTIONS, class_modifier
from rulebook.sheet import Kind
from rulebook.wounds import COMMON_CONDITIONS, POOLS

LOG_LINES = 25
SET_ASIDE_SHOWN = 6
RULES = {
    "reactions": REACTIONS,
    "frights": FRIGHTS,
    "conditions": COMMON_CONDITIONS,
    "pools": POOLS,
    "seasons": list(Season),
    "outcomes": Encounter.Outcome,
}


class Screen(Scene):
    """The scene, and what else the GM sees beside it."""

    @cached_property
    def log(self) -> list[dict[str, Any]]:
        return list(self.campaign.entries.order_by("-pk").as_lines()[:LOG_LINES])

    @cached_property
    def set_aside(self) -> list[Any]:
        waiting = self.campaign.encounters.filter(state=Encounter.State.SET_ASIDE)
        return list(waiting.order_by("-pk").values("id", "title", "clock")[:SET_ASIDE_SHOWN])

    @cached_property
    def steps(self) -> dict[str, Any]:
        """What `undo` and `redo` would act on, if anything."""
        at = self.campaign.step
        near = self.campaign.steps.filter(number__in=[at, at + 1]).values("id", "number", "label")
        return {"undo" if step["number"] == at else "redo": step for step in near}

    @property
    def groups(self) -> dict[Kind, list[Individual]]:
        groups: dict[Kind, list[Individual]] = {}
        for creature in self.creatures:
            groups.setdefault(creature.sheet.kind, []).append(creature)
        return groups

    @property
    def as_prose(self) -> str:
        return as_prose(self.heads)

    @property
    def class_modifier(self) -> Modifier:
        return class_modifier(self.heads)

    @property
    def day(self) -> int:
        return day_of(self.campaign.clock)


def render_screen(
    request: HttpRequest, campaign: Campaign, *, news: str = "", warning: str = ""
) -> HttpResponse:
    """`news` is read out to screen readers, and a `warning` is shown."""
    return page(
        request,
        campaign,
        "play/play.html",
        screen=Screen(campaign),
        stamp=_stamp(campaign),
        news=news,
        warning=warning,
        grounds=grounds,
        danger_levels=danger_levels,
        **RULES,
    )


def play(request: HttpRequest, campaign_id: int, **notices: str) -> HttpResponse:
    return render_screen(
        request, get_object_or_404(with_place(campaigns_of(request)), pk=campaign_id), **notices
    )


@gm_view
def poll(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """Keeps a second tab or a tablet in step."""
    if request.GET.get("seen") == _stamp(campaign):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return render_screen(request, campaign)


@gm_view
def destinations(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    areas = areas_matching(campaign, request.GET.get("q", "")).exclude(pk=campaign.area_id)
    return page(request, campaign, "play/destinations.html", areas=areas[:12])


@gm_view
def suggestions(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    names = suggest_folk(catalogue_of(campaign), request.GET.get("who", "")[:200])
    return page(request, campaign, "play/suggestions.html", names=names)


@gm_view
def creature_editor(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    creature = get_object_or_404(campaign.individuals, pk=pk)
    return page(request, campaign, "play/creature_editor.html", creature=creature)


def _stamp(campaign: Campaign) -> str:
    """An evening going stale changes the screen too, with no action taken."""
    return f"{campaign.revision}{'-stale' if campaign.session_is_stale else ''}"
