"""The bestiary's list and its stat blocks."""

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse

from bestiary.browsing import COLUMNS, FILTERS, browse
from bestiary.catalogue import Listing, Origin, catalogue_of
from campaign.access import campaigns_of, gm_view
from campaign.compiled import compiled
from campaign.models import Campaign, Individual
from campaign.pages import page
from campaign.paging import leaf_of


def listing_or_404(campaign: Campaign, slug: str) -> Listing:
    try:
        return catalogue_of(campaign).by_slug[slug]
    except KeyError:
        raise Http404 from None


def outdated_copies(campaign_id: int, slug: str, token: str) -> QuerySet[Individual]:
    """Those rolled for placed encounters before the species' last edit, and not yet met."""
    waiting = Individual.objects.filter(
        campaign=campaign_id,
        role=Individual.Role.PLACED,
        species=slug,
        stations__placed__met=False,
        stations__placed__deleted_at=None,
    )
    return waiting.exclude(stations__species_token=token)


_outdated = compiled(outdated_copies)


@gm_view
def species_list(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    catalogue, asked = catalogue_of(campaign), request.GET.dict()
    found = browse(catalogue, asked)
    return page(
        request,
        campaign,
        "bestiary/list.html",
        catalogue=catalogue,
        asked=asked,
        filters=FILTERS,
        columns=COLUMNS,
        total=len(found),
        listings=leaf_of(request, found, 60),
    )


@gm_view
def stat_block(request: HttpRequest, campaign: Campaign, slug: str) -> HttpResponse:
    listing = listing_or_404(campaign, slug)
    others = campaigns_of(request).exclude(pk=campaign.pk).values_list("pk", "name")
    return page(
        request,
        campaign,
        "bestiary/stat_block.html",
        listing=listing,
        species=listing.species,
        outdated=len(_outdated(campaign.pk, slug, listing.token)),
        other_campaigns=() if listing.origin is Origin.BUILT_IN else others,
    )
