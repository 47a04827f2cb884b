"""The list of areas, an area's page, and the prep sheet."""

from django.db.models import Q
from django.db.models.functions import Lower
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from campaign.access import gm_view
from campaign.bin import after_deleting
from campaign.models import Area, Campaign
from campaign.models.area import climates, danger_levels, grounds
from campaign.pages import page
from campaign.paging import leaf_of
from campaign.parameters import number_in, numbers_in
from campaign.prep import free_name, hand_down, prep, set_removed, settle_party
from campaign.refusals import fingerprint, form_refusal, overtaken, refusal
from encounters.cast import Cast
from encounters.editing.row_text import RowReader
from encounters.forms import AreaForm
from encounters.models import RollTable
from encounters.tables import Shelf
from encounters.views.odds import odds_for
from rulebook.outcomes import Outcome
from rulebook.tables import Table

MOST_ON_A_SHEET = 30


@gm_view
def area_list(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    query = request.GET.get("q", "")
    return page(
        request,
        campaign,
        "encounters/areas.html",
        query=query,
        grounds=grounds(),
        levels=danger_levels(),
        areas=leaf_of(request, campaign.areas_matching(query).defer("notes"), 30),
        removed=campaign.areas.exclude(deleted_at=None)
        .order_by("-deleted_at")
        .only("name", "campaign")[:10],
    )


@gm_view
def area_page(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    area = get_object_or_404(campaign.areas, pk=pk)
    span = request.GET.get("span", "3d")[:100]
    placed = list(area.placed.order_by("pk"))
    return page(
        request,
        campaign,
        "encounters/area.html",
        area=area,
        children=area.children.filter(deleted_at=None)
        .order_by(Lower("name"))
        .values_list("pk", "name"),
        span=span,
        odds=odds_for(campaign, area, span=span),
        reader=RowReader(campaign),
        placed=[one for one in placed if not one.deleted_at],
        removed=[one for one in placed if one.deleted_at],
    )


@gm_view
def edit(request: HttpRequest, campaign: Campaign, pk: int | None = None) -> HttpResponse:
    area = (
        get_object_or_404(campaign.areas, pk=pk)
        if pk
        else Area(campaign=campaign, parent_id=number_in(request.GET, "within") or None)
    )
    seen = fingerprint(model_to_dict(area, AreaForm.Meta.fields)) if pk else ""
    others = campaign.areas.exclude(pk=area.pk)
    if request.method != "POST":
        parents = (
            others.filter(Q(deleted_at=None) | Q(pk=area.parent_id or 0))
            .order_by(Lower("name"))
            .values_list("pk", "name")
        )
        return page(
            request,
            campaign,
            "encounters/edit_area.html",
            area=area,
            seen=seen,
            parents=parents,
            grounds=grounds(),
            levels=danger_levels(),
            climates=climates(),
        )
    if stale := overtaken(request, seen):
        return stale
    with prep(campaign):
        form = AreaForm(request.POST, instance=area, others=others.filter(deleted_at=None))
        if not form.is_valid():
            return form_refusal(form)
        settle_party(form.save())
        hand_down(area)
    if "from_list" in request.POST:
        return redirect("areas", campaign.pk)
    return redirect(area if campaign.area_id else campaign)


@gm_view
@require_POST
def copy(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    """With its notes and its own table. Its pin, party name and placed encounters stay behind."""
    with prep(campaign):
        area = get_object_or_404(campaign.areas, pk=pk)
        table = campaign.tables.filter(area=area).first()
        area.name = free_name(area.name, campaign.areas.values_list("name", flat=True))
        area.pk = area.pin_x = area.pin_y = area.deleted_at = None
        area.party_name, area.on_party_map = "", False
        area.save(force_insert=True)
        if table:
            RollTable.objects.create(campaign=campaign, area=area, table=table.table)
    return redirect("edit-area", campaign.pk, area.pk)


@gm_view
@require_POST
def remove(request: HttpRequest, campaign: Campaign, pk: int, *, removed: bool) -> HttpResponse:
    area = get_object_or_404(campaign.areas, pk=pk)
    if removed and area.pk == campaign.area_id:
        return refusal(f"The party is in {area}. Move it elsewhere first.")
    if removed and (child := area.children.filter(deleted_at=None).first()):
        return refusal(f"{child} lies within {area}. Move or remove that first.")
    with prep(campaign):
        set_removed(area, removed=removed)
    return after_deleting(campaign, "areas") if removed else redirect("areas", campaign.pk)


@gm_view
def prep_sheet(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """For the areas chosen, or else for where the party is. A shared table is printed once."""
    chosen = numbers_in(request.GET, "area")
    areas = campaign.areas.filter(
        pk__in=chosen[:MOST_ON_A_SHEET] or [campaign.area_id or 0]
    ).order_by(Lower("name"))
    shelf = Shelf(campaign)
    printed_under: dict[Table[Outcome], Area] = {}
    sheets = []
    for area in areas:
        tables = [
            (source.table, printed_under.setdefault(source.table, area))
            for source in shelf.sources_for(area)[:1]
        ]
        waiting = [(one, Cast(one.members())) for one in area.placed.filter(deleted_at=None)]
        sheets.append((area, tables, waiting))
    return page(
        request, campaign, "encounters/prep_sheet.html", sheets=sheets, reader=RowReader(campaign)
    )
