"""The one search, and the links between notes."""

from collections import Counter
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from bestiary.catalogue import catalogue_of
from campaign.access import gm_view
from campaign.models import Campaign, Individual
from campaign.pages import page
from campaign.paging import Leaf
from campaign.parameters import number_in
from journal import mentions
from journal.search import in_writing
from journal.subjects import Subject, by_name
from play.scene import Scene
from rulebook.text import fold

NAMES_AT_ONCE, PASSAGES_AT_ONCE, ON_A_PAGE = 8, 4, 15


@gm_view
def search_page(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """Each page has the next few names, and the next few passages of each kind."""
    query, number = _query(request), min(number_in(request.GET, "page") or 1, 10**4)
    skip = (number - 1) * ON_A_PAGE
    named = by_name(campaign, query, most=skip + ON_A_PAGE)[skip:]
    written = list(in_writing(campaign, query, most=ON_A_PAGE, skip=skip))
    has_more = ON_A_PAGE in {len(named), *Counter(one.kind for one in written).values()}
    found = Leaf([*named, *written], number, has_more, request.GET)
    return page(request, campaign, "journal/search.html", query=query, found=found)


@gm_view
def names(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """As it is typed. Names are what the table waits for, so passages follow in a second reply."""
    query = _query(request)
    found = by_name(campaign, query, most=NAMES_AT_ONCE)
    return page(request, campaign, "journal/names.html", query=query, found=found)


@gm_view
def passages(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    query = _query(request)
    found = list(in_writing(campaign, query, most=PASSAGES_AT_ONCE))
    return page(request, campaign, "journal/passages.html", query=query, found=found)


@gm_view
def best_match(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """Enter. Any creature opens in place, so that a fight stays on the screen."""
    query, scene = _query(request), Scene(campaign)
    creature = next((one for one in scene.creatures if fold(one.name) == fold(query)), None)
    if creature and not creature.is_card:
        listing = scene.catalogue.by_slug.get(creature.species)
        kind = Subject("species", listing.slug, listing.species.name) if listing else None
        return _glance(request, campaign, kind, creature)
    best = next(iter(by_name(campaign, query, most=NAMES_AT_ONCE)), None)
    if creature:
        best = Subject("card", creature.pk, creature.name)
    if best and best.kind in {"species", "card"}:
        return _glance(request, campaign, best)
    if best is None and scene.is_fighting:
        return names(request, campaign.pk)
    return HttpResponseClientRedirect(
        best.address(campaign.pk) if best else _searching(campaign, query)
    )


@gm_view
def completions(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    found = by_name(campaign, _query(request), most=NAMES_AT_ONCE, linkable=True)
    return page(request, campaign, "journal/completions.html", found=found)


@gm_view
def follow(request: HttpRequest, campaign: Campaign, kind: str, slug: str) -> HttpResponse:
    """A link to nothing leads to a search for its name."""
    name = _query(request, "to")
    subject = mentions.follow(campaign, f"{kind}/{slug}", name)
    return redirect(subject.address(campaign.pk) if subject else _searching(campaign, name))


@gm_view
def backlinks(request: HttpRequest, campaign: Campaign, kind: str, slug: str) -> HttpResponse:
    found = list(mentions.backlinks(campaign, f"{kind}/{slug}"))
    return page(request, campaign, "journal/backlinks.html", found=found)


def _glance(
    request: HttpRequest,
    campaign: Campaign,
    subject: Subject | None,
    creature: Individual | None = None,
) -> HttpResponse:
    shown: dict[str, object] = {"species": None, "card": None}
    if subject and subject.kind == "card":
        shown["card"] = campaign.cards.filter(pk=int(subject.pk)).first()
    elif subject:
        shown["species"] = catalogue_of(campaign).by_slug[str(subject.pk)].species
    return page(
        request, campaign, "journal/glance.html", subject=subject, creature=creature, **shown
    )


def _query(request: HttpRequest, name: str = "q") -> str:
    return request.GET.get(name, "")[:200].replace("\0", "").strip()


def _searching(campaign: Campaign, query: str) -> str:
    return f"{reverse('search', args=[campaign.pk])}?{urlencode({'q': query})}"
