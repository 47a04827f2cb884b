"""The list of areas, and an area's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from bestiary.catalogue import catalogue_of
from campaign.access import gm_view
from campaign.models import Area, Campaign
from campaign.pages import form_refusal, leaf_of, page, posted, refusal
from campaign.prep import prep, set_removed, settle_party
from encounters.forms import AreaForm
from encounters.tables import area_table


@gm_view
def area_list(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    query = request.GET.get("q", "")
    return page(
        request,
        campaign,
        "encounters/areas.html",
        query=query,
        areas=leaf_of(request, campaign.areas_matching(query).defer("notes"), 30),
        removed=campaign.areas.exclude(deleted_at=None)
        .order_by("-deleted_at")
        .only("name", "campaign"),
    )


@gm_view
def area_page(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    area = get_object_or_404(campaign.areas, pk=pk, deleted_at=None)
    catalogue = catalogue_of(campaign)
    return page(
        request,
        campaign,
        "encounters/area.html",
        area=area,
        table=area_table(catalogue, area),
        bestiary=catalogue.species,
    )


@gm_view
def edit(request: HttpRequest, campaign: Campaign, pk: int | None = None) -> HttpResponse:
    area = get_object_or_404(campaign.areas, pk=pk) if pk else Area(campaign=campaign)
    form = AreaForm(
        posted(request), instance=area, others=campaign.areas_matching().exclude(pk=area.pk)
    )
    if not form.is_bound:
        return page(request, campaign, "encounters/edit_area.html", form=form, area=area)
    with prep(campaign):
        if not form.is_valid():
            return form_refusal(form)
        settle_party(form.save())
    return redirect(area if campaign.area_id else campaign)


@gm_view
@require_POST
def remove(request: HttpRequest, campaign: Campaign, pk: int, *, removed: bool) -> HttpResponse:
    area = get_object_or_404(campaign.areas, pk=pk)
    if removed and area.pk == campaign.area_id:
        return refusal(f"The party is in {area}. Move it elsewhere first.")
    with prep(campaign):
        set_removed(area, removed=removed)
    return redirect("areas", campaign.pk)
