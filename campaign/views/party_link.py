"""The GM's side of the party link: show it, replace it, turn it off, let phones reach it."""

from functools import lru_cache
from ipaddress import ip_address
from typing import Protocol
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from markupsafe import Markup

from campaign.access import gm_view
from campaign.models import Campaign
from campaign.models.published import new_token
from campaign.pages import page

THIS_MACHINE = {"localhost", "127.0.0.1", "::1"}
PHONES = "dangerlevel.phones"


class Phones(Protocol):
    """A server that can open itself to the local network puts this in each request's environ."""

    origin: str
    """Blank while they cannot connect."""

    def switch(self, *, on: bool) -> None: ...


@gm_view
def dialog(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    link, change = campaign.party_link, request.POST.get("change")
    phones: Phones | None = request.META.get(PHONES)
    switchable = phones and urlsplit(f"//{request.get_host()}").hostname in THIS_MACHINE
    if change in {"on", "off", "replace"}:
        link.is_on = change != "off"
        link.token = new_token() if change == "replace" else link.token
        link.save(update_fields=["is_on", "token"])
    elif change == "phones" and phones and switchable:
        phones.switch(on="on" in request.POST)
    origin = phones.origin if phones else settings.PUBLIC_URL
    address = request.build_absolute_uri(origin + link.get_absolute_url())
    return page(
        request,
        campaign,
        "campaign/party_link.html",
        link=link,
        address=address,
        replaced=change == "replace",
        reach=_reach(urlsplit(address).hostname or ""),
        phones=phones if switchable else None,
        qr_code=_qr_code,
    )


def _reach(host: str) -> str:
    try:
        on_a_home_network = ip_address(host).is_private
    except ValueError:
        on_a_home_network = host.endswith(".local")
    return (
        "this machine" if host in THIS_MACHINE else "network" if on_a_home_network else "anywhere"
    )


@lru_cache(maxsize=64)
def _qr_code(address: str) -> Markup:
    """A full QR code: phones cannot read the Micro kind."""
    return Markup(segno.make_qr(address).svg_inline(omitsize=True, light="#fff", svgclass="qr"))
