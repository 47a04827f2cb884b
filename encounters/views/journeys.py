"""Planning a journey, and the routes remembered."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from campaign.access import gm_view
from campaign.bin import Kind, put_in_bin
from campaign.models import Campaign
from campaign.pages import page
from campaign.parameters import choice_in, number_in
from campaign.prep import prep
from campaign.refusals import refusal
from encounters.editing.grid import Grid
from encounters.routes import COLUMNS, forecast, new_route, read_plan
from rulebook.travel import Pace

ROUTES_SHOWN = 30


@gm_view
def planner(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """A post reads the plan, and may remember it. Setting out is one of play's actions."""
    names = dict(campaign.areas_matching().values_list("pk", "name"))
    routes = list(campaign.routes.order_by("-pk")[:ROUTES_SHOWN])
    pace = choice_in(request.POST, "pace", Pace.MEDIUM)
    mounted = (
        bool(request.POST.get("mounted")) if request.POST else campaign.company().cavalcade.mounted
    )
    grid = Grid.of(COLUMNS, [(names[campaign.area_id], "8h")] if campaign.area_id in names else [])
    if request.method == "POST":
        grid = Grid.posted(COLUMNS, request.POST)
    elif route := next((one for one in routes if one.pk == number_in(request.GET, "route")), None):
        stages = route.stages[::-1] if "back" in request.GET else route.stages
        grid = Grid.of(
            COLUMNS, ((names.get(stage.area_id, "?"), stage.distance) for stage in stages)
        )
        pace, mounted = Pace(route.pace), route.mounted
    plan = read_plan(campaign, grid, pace, mounted=mounted)
    if request.POST.get("do") == "remember":
        if plan is None:
            return refusal(grid.first_fault)
        with prep(campaign):
            if route := new_route(campaign, plan):
                route.save()
                routes.insert(0, route)
    ahead = plan and forecast(campaign, plan)
    return page(
        request,
        campaign,
        "encounters/journeys.html",
        grid=grid,
        pace=pace,
        paces=Pace,
        mounted=mounted,
        ahead=ahead,
        routes=routes,
        names=names,
    )


@gm_view
@require_POST
def forget(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    with prep(campaign):
        route = get_object_or_404(campaign.routes, pk=pk)
        names = dict(campaign.areas.values_list("pk", "name"))
        way = " → ".join(names.get(stage.area_id, "?") for stage in route.stages)
        put_in_bin(campaign, Kind.ROUTE, way, [route])
        route.delete()
    return redirect("journeys", campaign.pk)
