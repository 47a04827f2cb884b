"""The Journal: the sessions played, and the log of each."""

from django.db.models import OuterRef, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaign.access import gm_view
from campaign.models import Campaign, Entry
from campaign.pages import leaf_of, page


@gm_view
def sessions(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    clocks = Entry.objects.filter(session=OuterRef("pk")).values("clock")
    rows = campaign.sessions.order_by("-ordinal").values(
        "id",
        "ordinal",
        "date",
        began=Subquery(clocks.order_by("pk")[:1]),
        ended=Subquery(clocks.order_by("-pk")[:1]),
    )
    return page(request, campaign, "campaign/journal.html", sessions=leaf_of(request, rows, 20))


@gm_view
def session(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    played = get_object_or_404(campaign.sessions, pk=pk)
    lines = leaf_of(request, played.entries.order_by("pk").as_lines(), 100)
    return page(request, campaign, "campaign/session.html", session=played, lines=lines)
