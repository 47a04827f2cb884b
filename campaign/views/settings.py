"""A campaign's name, the number of its first session, and its end."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaign.access import campaigns_of, gm_view
from campaign.forms import CampaignForm
from campaign.models import Campaign
from campaign.pages import page, posted
from campaign.prep import rename_campaign, set_campaign_removed
from campaign.refusals import refusal
from rulebook.text import fold


@gm_view
def edit(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    form = CampaignForm(
        posted(request),
        initial={"name": campaign.name, "first_session": campaign.first_session},
        others=campaigns_of(request).exclude(pk=campaign.pk),
    )
    if form.is_valid():
        rename_campaign(campaign, **form.cleaned_data)
        return redirect(campaign)
    return page(request, campaign, "campaign/settings.html", form=form)


@gm_view
@require_POST
def delete(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if fold(request.POST.get("confirm", "")) != fold(campaign.name):
        return refusal(f"Type “{campaign}” to confirm.", field="confirm")
    set_campaign_removed(campaign, removed=True)
    return redirect("home")
