"""A campaign's name, and the number of its first session."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.access import campaigns_of, gm_view
from campaign.forms import CampaignForm
from campaign.models import Campaign
from campaign.pages import page, posted
from campaign.prep import rename_campaign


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
