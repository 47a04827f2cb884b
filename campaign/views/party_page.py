"""The party's pages. They need no account, and read only what was published."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any, Concatenate
from urllib.parse import urlencode

from django.contrib.auth.decorators import login_not_required
from django.core.cache import cache
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from campaign.access import View
from campaign.compiled import compiled, first
from campaign.models.published import PartyLink
from campaign.paging import leaf_for
from campaign.parameters import number_in
from campaign.party_site import CREATURES_A_PAGE, PartySite
from campaign.refusals import fingerprint

PRIVATE = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Robots-Tag": "noindex, nofollow, noarchive",
}
SESSIONS_A_PAGE, ENTRIES_A_PAGE, HANDOUTS_A_PAGE = 5, 60, 10
Tab = Callable[[QueryDict, PartySite], dict[str, Any]]


def party_view(view: Callable[Concatenate[HttpRequest, PartyLink, ...], HttpResponse]) -> View:
    """Hands the view its link in place of the token."""

    @login_not_required
    @require_safe
    @wraps(view)
    def with_link(request: HttpRequest, token: str, **arguments: Any) -> HttpResponse:
        if link := first(_link_that_is_on(token)):
            response = view(request, link, **arguments)
        else:
            response = render(request, "party/closed.html", status=HTTPStatus.NOT_FOUND)
        for header, value in PRIVATE.items():
            response.headers.setdefault(header, value)
        return response

    return with_link


@compiled
def _link_that_is_on(token: str) -> QuerySet[PartyLink]:
    return PartyLink.objects.filter(token=token, is_on=True)


@party_view
def show(request: HttpRequest, link: PartyLink, tab: str) -> HttpResponse:
    return _page(request, link, tab)


@party_view
def poll(request: HttpRequest, link: PartyLink) -> HttpResponse:
    if request.GET.get("seen") == link.stamp:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    tab = request.GET.get("tab", "")
    return _page(request, link, tab if tab in TABS else "log")


@party_view
def picture(request: HttpRequest, link: PartyLink, key: str) -> HttpResponse:
    webp = bytes(get_object_or_404(link.handouts, key=key).webp)
    if not webp:
        raise Http404
    return HttpResponse(webp, "image/webp", headers={"Cache-Control": "private, max-age=86400"})


@gzip_page
def _page(request: HttpRequest, link: PartyLink, tab: str) -> HttpResponse:
    """Every phone asks for the same page at once, so it is drawn once for each revision."""
    names = [name for name in ("page", "session") if name in request.GET]
    asked = QueryDict(urlencode({name: number_in(request.GET, name) for name in names}))

    def draw() -> str:
        site = PartySite(link)
        context = {"link": link, "site": site, "tab": tab, "latest": site.entries.last()}
        context |= {"asked": asked.dict(), "has_handouts": link.handouts.exists()}
        return render_to_string(f"party/{tab}.html", context | TABS[tab](asked, site), request)

    key = fingerprint(link.token, link.stamp, tab, asked, request.headers.get("HX-Request"))
    return HttpResponse(cache.get_or_set(key, draw))


def _log(asked: QueryDict, site: PartySite) -> dict[str, Any]:
    """The latest sessions: the newest entry by entry, and each earlier one by its recap."""
    if "session" in asked:
        ordinal = number_in(asked, "session") - site.link.first_session
        sessions = list(site.sessions.filter(ordinal=ordinal))
        lines = site.entries_of([pk for pk, *_ in sessions])
        leaf = leaf_for(asked, lines, ENTRIES_A_PAGE)
        return {"chapters": site.chapters(sessions, leaf.rows), "leaf": leaf, "whole": True}
    leaf = leaf_for(asked, site.sessions, SESSIONS_A_PAGE)
    told = [one.pk for one in site.chapters(leaf.rows) if not one.recap]
    told += [pk for pk, *_ in leaf.rows[: leaf.number == 1]]
    lines = site.entries_of(told).reverse()[:ENTRIES_A_PAGE]
    return {"chapters": site.chapters(leaf.rows, lines), "leaf": leaf, "whole": False}


TABS: dict[str, Tab] = {
    "log": _log,
    "creatures": lambda asked, site: {"leaf": leaf_for(asked, site.creatures, CREATURES_A_PAGE)},
    "members": lambda asked, site: {},
    "handouts": lambda asked, site: {"leaf": leaf_for(asked, site.handouts, HANDOUTS_A_PAGE)},
}
