"""The bestiary's list and its stat blocks."""

from django.http import Http404, HttpRequest, HttpResponse

from bestiary.catalogue import catalogue_of
from campaign.access import gm_view
from campaign.models import Campaign
from campaign.pages import leaf_of, page


@gm_view
def species_list(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    catalogue = catalogue_of(campaign)
    query = request.GET.get("q", "")[:200]
    found = catalogue.search(query) if query else catalogue.listings
    return page(
        request,
        campaign,
        "bestiary/list.html",
        query=query,
        total=len(found),
        listings=leaf_of(request, found, 100),
    )


@gm_view
def stat_block(request: HttpRequest, campaign: Campaign, slug: str) -> HttpResponse:
    species = catalogue_of(campaign).species.get(slug)
    if species is None:
        raise Http404
    return page(request, campaign, "bestiary/stat_block.html", slug=slug, species=species)
