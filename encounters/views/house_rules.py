"""The house rules, on one page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.access import gm_view
from campaign.bin import binning_rules
from campaign.models import Campaign
from campaign.pages import page, posted
from campaign.prep import change_rules
from encounters.forms import HouseRulesForm
from rulebook.house_rules import HouseRules


@gm_view
def edit(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    names = HouseRulesForm.base_fields
    defaults = {name: getattr(HouseRules(), name) for name in names}
    form = HouseRulesForm(
        posted(request), initial={name: getattr(campaign.rules, name) for name in names}
    )
    if "reset" in request.POST:
        with binning_rules(campaign, "The house rules"):
            change_rules(campaign, **defaults)
        return redirect("tables", campaign.pk)
    if form.is_valid():
        change_rules(campaign, **form.cleaned_data)
        return redirect("tables", campaign.pk)
    return page(request, campaign, "encounters/house_rules.html", form=form, defaults=defaults)
