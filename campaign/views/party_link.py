"""The GM's side of the party link: show it, replace it, turn it off."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from campaign.access import gm_view
from campaign.models import Campaign
from campaign.models.published import new_token
from campaign.pages import page

THIS_MACHINE = {"localhost", "127.0.0.1", "::1"}


@gm_view
def dialog(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    link = campaign.party_link
    if change := request.POST.get("change"):
        link.is_on = change != "off"
        link.token = new_token() if change == "replace" else link.token
        link.save(update_fields=["is_on", "token"])
    address = request.build_absolute_uri(settings.PUBLIC_URL + link.get_absolute_url())
    return page(
        request,
        campaign,
        "campaign/party_link.html",
        link=link,
        address=address,
        replaced=change == "replace",
        local_only=urlsplit(address).hostname in THIS_MACHINE,
    )
