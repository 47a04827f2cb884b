"""Keeps one of the GM's screens in step with the others."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse

from campaign.access import gm_view
from campaign.models import Campaign
from campaign.pages import back_to


@gm_view
def poll(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    changed = request.GET.get("seen") != str(campaign.revision)
    return (back_to(request.GET) if changed else None) or HttpResponse(status=HTTPStatus.NO_CONTENT)
