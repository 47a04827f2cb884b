"""What the party knows besides the log: creatures met, handouts and the map."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from campaign import handouts
from campaign.access import gm_view
from campaign.bin import Kind, put_in_bin
from campaign.models import Campaign, CreatureMet
from campaign.pages import page
from campaign.paging import leaf_of
from campaign.prep import prep
from campaign.refusals import form_refusal, refusal
from journal.forms import HandoutForm
from play.undo import latest_step


@gm_view
def known(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    met = CreatureMet.objects.filter(link_id=campaign.pk).defer("species").order_by("-pk")
    pinned = campaign.areas.filter(deleted_at=None, pin_x__isnull=False).order_by("name")
    return page(
        request,
        campaign,
        "journal/known.html",
        met=leaf_of(request, met, 20),
        levels=CreatureMet.Known.choices,
        handouts=list(handouts.handouts_of(campaign).defer("text").order_by("-pk")),
        pinned=pinned.values_list("pk", "name", "party_name", "on_party_map", named=True),
        undo=latest_step(campaign),
    )


@gm_view
@require_POST
def hand_out(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    form = HandoutForm(request.POST, request.FILES)
    if not form.is_valid():
        return form_refusal(form)
    title, text, webp, kept = form.cleaned_data.values()
    if kept:
        webp = bytes(get_object_or_404(campaign.pictures, pk=kept).webp)
    if not (text or webp):
        return refusal("Write something, or choose a picture.", field="text")
    handouts.hand_out(
        campaign, title=title or ("A handout" if text else "A picture"), text=text, webp=webp
    )
    return redirect("known", campaign.pk)


@gm_view
@require_POST
def share_map(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    handouts.share_map(campaign)
    return redirect("known", campaign.pk)


@gm_view
@require_POST
def take_back(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    held = handouts.handouts_of(campaign)
    with prep(campaign):
        handout = get_object_or_404(held.defer(None), pk=pk)
        if handout.pins is None:
            put_in_bin(campaign, Kind.HANDOUT, handout.title, [handout])
        handouts.take_back(campaign, held.filter(pk=pk))
    return redirect("known", campaign.pk)
