"""The map, and the pins on it."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from campaign.access import gm_view
from campaign.form_fields import IdField
from campaign.handouts import shared_map, take_back
from campaign.models import Campaign
from campaign.pages import page
from campaign.pictures import MapForm
from campaign.prep import prep
from campaign.refusals import form_refusal


class PinForm(forms.Form):
    """With no place, the pin comes out."""

    area = IdField()
    pin_x = forms.FloatField(min_value=0, max_value=1, required=False)
    pin_y = forms.FloatField(min_value=0, max_value=1, required=False)


@gm_view
def map_page(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if request.method == "POST":
        form = MapForm(request.POST, request.FILES)
        if not form.is_valid():
            return form_refusal(form)
        with prep(campaign):
            campaign.map_id = form.save_picture(campaign, campaign.map_id)
            campaign.save(update_fields=["map"])
            take_back(campaign, shared_map(campaign))  # its pins would be in the wrong places
        return redirect("map", campaign.pk)
    columns = ("pk", "name", "danger_level", "inherited", "pin_x", "pin_y")
    return page(
        request,
        campaign,
        "encounters/map.html",
        areas=campaign.areas_matching().values_list(*columns, named=True),
    )


@gm_view
@require_POST
def pin(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    form = PinForm(request.POST)
    if not form.is_valid():
        return form_refusal(form)
    area = get_object_or_404(campaign.areas, pk=form.cleaned_data["area"])
    place = form.cleaned_data["pin_x"], form.cleaned_data["pin_y"]
    area.pin_x, area.pin_y = (None, None) if None in place else place
    with prep(campaign):
        area.save(update_fields=["pin_x", "pin_y"])
    return redirect("map", campaign.pk)
