"""The play screen, its poll, and the parts of it that are fetched only when opened."""

from http import HTTPStatus
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404

from bestiary.catalogue import catalogue_of
from bestiary.views.cards import decks_of
from campaign.access import gm_view, own_or_404
from campaign.compiled import compiled, first
from campaign.models import Campaign, Entry
from campaign.models.area import danger_levels, grounds
from campaign.models.log import latest_lines
from campaign.pages import page
from campaign.paging import leaf_of
from encounters import routes
from encounters.cast import Cast
from encounters.folk import suggest_folk
from encounters.models import Encounter, Placed
from encounters.models.roll_table import own_tables
from play.fight_forms import picks_in
from play.recap import draft_recap
from play.scene import Scene, campaign_in_play
from play.tracker import rows_of
from play.turn import Turn
from play.undo import steps_around
from rulebook.animals import Provocation
from rulebook.clock import Season
from rulebook.fight.aftermath import fates
from rulebook.fight.situation import DARKNESS
from rulebook.fight.state import Light
from rulebook.text import signed

LOG_LINES = 25
SET_ASIDE_SHOWN = 4
RULES = {
    "cast_of": Cast,
    "grounds": grounds(),
    "danger_levels": danger_levels(),
    "seasons": list(Season),
    "lights": [
        (one, f"{one} {signed(DARKNESS[one])}" if one in DARKNESS else one) for one in Light
    ],
    "provocations": Provocation,
    "outcomes": Encounter.Outcome,
}


def render_screen(
    request: HttpRequest, scene: Scene, *, news: str = "", warning: str = ""
) -> HttpResponse:
    """`news` is read out to screen readers, and a `warning` is shown."""
    campaign = scene.campaign
    undo, redo = (scene.step, None) if scene.step else steps_around(campaign)
    return page(
        request,
        campaign,
        "play/play.html",
        scene=scene,
        log=_latest_lines(campaign.pk),
        set_aside=[] if scene.is_fighting else _lately_set_aside(campaign.pk),
        set_aside_shown=SET_ASIDE_SHOWN,
        undo=undo,
        redo=redo,
        placed=[] if scene.encounter else _placed_in(campaign.area_id or 0),
        stamp=_stamp(campaign),
        opening=_opening(campaign),
        news=news,
        warning=warning,
        **RULES,
        **_of_the_fight(scene, request.POST),
    )


def play(request: HttpRequest, campaign_id: int, *, warning: str = "") -> HttpResponse:
    campaign = own_or_404(request, first(campaign_in_play(campaign_id)))
    return render_screen(request, Scene(campaign), warning=warning)


@gm_view
def poll(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """Keeps a second tab or a tablet in step."""
    if request.GET.get("seen") == _stamp(campaign):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return render_screen(request, Scene(campaign))


@gm_view
def destinations(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    areas = routes.destinations(campaign, request.GET.get("q", ""), most=12)
    return page(request, campaign, "play/destinations.html", areas=areas)


@gm_view
def table_choices(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    return page(request, campaign, "play/table_choices.html", tables=own_tables(campaign))


@gm_view
def suggestions(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    typed = request.GET.get("who", "")[:200].replace("\0", "").strip()
    names = suggest_folk(catalogue_of(campaign), typed)
    if typed:
        cards = campaign.cards.in_use().filter(individual__name__icontains=typed)
        names += cards.values_list("individual__name", flat=True)[:10]
    return page(request, campaign, "play/suggestions.html", names=names)


@gm_view
def all_set_aside(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    return page(
        request,
        campaign,
        "play/all_set_aside.html",
        waiting=leaf_of(request, _set_aside(campaign.pk), 50),
    )


@gm_view
def deck_choices(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    return page(request, campaign, "play/deck_choices.html", decks=decks_of(campaign.pk))


@gm_view
def creature_editor(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    creature = get_object_or_404(campaign.individuals, pk=pk)
    return page(request, campaign, "play/creature_editor.html", creature=creature)


def _of_the_fight(scene: Scene, posted: QueryDict) -> dict[str, Any]:
    fight = scene.fight if scene.turn_stamp else None
    if fight is None:
        return {"fight": None}
    if fight.state.over:
        return {"fight": fight, "fates": fates(fight)}
    picked = {}
    if "picks" in posted and posted.get("turn") == scene.turn_stamp:
        picked = picks_in(QueryDict(posted.get("picks")))
        if (target := fight.by_id.get(picked["target"])) and not target.fights:
            del picked["target"]
    turn = fight.current and Turn(fight, fight.current, picked)
    return {"fight": fight, "rows": rows_of(fight), "turn": turn}


def _opening(campaign: Campaign) -> dict[str, Any] | None:
    """What an evening opens with, until its first action."""
    if campaign.session_id and not campaign.session_is_stale:
        return None
    last = campaign.sessions.order_by("ordinal").last()
    if last is None:
        return None
    waiting = campaign.encounters.filter(state=Encounter.State.SET_ASIDE, fight__isnull=False)
    return {
        "last": last,
        "recap": last.recap or draft_recap(last),
        "pinned": campaign.entries.filter(pinned=True).order_by("pk").as_lines(),
        "fights": [one for one in waiting.order_by("-pk")[:SET_ASIDE_SHOWN] if not one.fight.over],
    }


def _stamp(campaign: Campaign) -> str:
    """An evening going stale changes the screen too, with no action taken."""
    return f"{campaign.revision}{'-stale' if campaign.session_is_stale else ''}"


def _set_aside(campaign_id: int) -> QuerySet[Encounter, Any]:
    waiting = Encounter.objects.filter(campaign=campaign_id, state=Encounter.State.SET_ASIDE)
    return waiting.order_by("-pk").values_list("id", "title", "clock", named=True)


@compiled
def _lately_set_aside(campaign_id: int) -> QuerySet[Encounter, Any]:
    return _set_aside(campaign_id)[: SET_ASIDE_SHOWN + 1]


@compiled
def _latest_lines(campaign_id: int) -> QuerySet[Entry, Any]:
    return latest_lines(campaign_id)[:LOG_LINES]


@compiled
def _placed_in(area_id: int) -> QuerySet[Placed, Any]:
    placed = Placed.objects.filter(area=area_id, deleted_at=None)
    return placed.order_by("pk").values_list("pk", "name", "met", named=True)
