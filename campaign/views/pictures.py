"""Serves a campaign's pictures, to its GM alone."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaign.access import gm_view
from campaign.models import Campaign


@gm_view
def picture(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    webp = get_object_or_404(campaign.pictures, pk=pk).webp
    # A new picture is a new row, so this address never shows another.
    return HttpResponse(
        bytes(webp), "image/webp", headers={"Cache-Control": "private, max-age=31536000, immutable"}
    )
