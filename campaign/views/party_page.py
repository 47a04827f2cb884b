"""The party's page. It needs no account, and reads only what was published."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign.access import View
from campaign.models.published import PartyLink
from campaign.pages import leaf_of

PRIVATE = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Robots-Tag": "noindex, nofollow, noarchive",
}


def party_view(view: Callable[[HttpRequest, PartyLink], HttpResponse]) -> View:
    """Hands the view its link in place of the token."""

    @login_not_required
    @require_safe
    @wraps(view)
    def with_link(request: HttpRequest, token: str) -> HttpResponse:
        try:
            link = PartyLink.objects.get(token=token, is_on=True)
        except PartyLink.DoesNotExist:
            response = render(request, "party/closed.html", status=HTTPStatus.NOT_FOUND)
        else:
            response = view(request, link)
        for header, value in PRIVATE.items():
            response[header] = value
        return response

    return with_link


def _log(request: HttpRequest, link: PartyLink) -> HttpResponse:
    newest_first = link.entries.order_by("-pk").values(
        "session_ordinal", "session_date", "when", "place", "text"
    )
    return render(
        request, "party/log.html", {"link": link, "lines": leaf_of(request, newest_first, 60)}
    )


log = party_view(_log)


@party_view
def poll(request: HttpRequest, link: PartyLink) -> HttpResponse:
    if request.GET.get("seen") == str(link.revision):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return _log(request, link)
