"""The homebrew form, and the buttons that hide, reset and copy a species."""

from uuid import uuid4

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from bestiary import homebrewing
from bestiary.catalogue import Origin, carry_over
from bestiary.shapes import Control
from bestiary.species_form import SPECIES_PARTS, FieldError, as_typed, panels, read_species
from bestiary.views.species import listing_or_404
from campaign.access import campaigns_of, gm_view
from campaign.bin import after_deleting
from campaign.models import Campaign
from campaign.pages import page
from campaign.parameters import number_in
from campaign.pictures import PictureForm
from campaign.refusals import fingerprint, form_refusal, overtaken, refusal
from rulebook.errors import RuleError


@gm_view
def edit(request: HttpRequest, campaign: Campaign, slug: str = "") -> HttpResponse:
    listing = listing_or_404(campaign, slug) if slug else None
    picture_id = listing.picture_id if listing else None
    seen = fingerprint(listing and listing.token)
    if request.method == "POST":
        return overtaken(request, seen) or _save(request, campaign, slug, picture_id)
    typed = as_typed(listing.species if listing else None)
    if original := request.GET.get("copy"):
        # Other names would clash with the original's.
        typed = as_typed(listing_or_404(campaign, original).species) | {
            "name": "",
            "plural": "",
            "other_names": [],
        }
    return page(
        request,
        campaign,
        "bestiary/edit_species.html",
        slug=slug,
        seen=seen,
        picture_id=picture_id,
        panels=panels(),
        typed=typed,
    )


def _save(
    request: HttpRequest, campaign: Campaign, slug: str, picture_id: int | None
) -> HttpResponse:
    picture = PictureForm(request.POST, request.FILES)
    if not picture.is_valid():
        return form_refusal(picture)
    try:
        species = read_species(request.POST)
        with homebrewing.brewing(campaign) as catalogue:
            picture_id = picture.save_picture(campaign, picture_id)
            slug = homebrewing.save_species(
                campaign, catalogue, species, slug=slug, picture_id=picture_id
            )
    except RuleError as error:
        return refusal(str(error), field=error.field if isinstance(error, FieldError) else "name")
    carry_over(campaign, catalogue, slug)
    return redirect("species", campaign.pk, slug)


@gm_view
def blank_row(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """For a list such as `gurps.attacks`, or `other_names.0.attacks`."""
    field, parts = request.GET.get("of", "attacks"), SPECIES_PARTS
    names = iter(field.split("."))
    for name in names:
        if name not in parts:
            raise Http404
        if parts[name].control is Control.ROWS:
            next(names, None)  # the key of a row
        parts = parts[name].parts
    return page(
        request,
        campaign,
        "bestiary/blank_row.html",
        parts=parts,
        prefix=f"{field}.{uuid4().hex[:8]}.",
    )


@gm_view
@require_POST
def hide(request: HttpRequest, campaign: Campaign, slug: str, *, hidden: bool) -> HttpResponse:
    homebrewing.set_hidden(campaign, listing_or_404(campaign, slug), hidden=hidden)
    return redirect("species", campaign.pk, slug)


@gm_view
@require_POST
def reset(request: HttpRequest, campaign: Campaign, slug: str) -> HttpResponse:
    listing = listing_or_404(campaign, slug)
    homebrewing.reset(campaign, listing)
    return (
        after_deleting(campaign, "bestiary")
        if listing.origin is Origin.HOMEBREW
        else redirect("species", campaign.pk, slug)
    )


@gm_view
@require_POST
def copy(request: HttpRequest, campaign: Campaign, slug: str) -> HttpResponse:
    listing = listing_or_404(campaign, slug)
    if not (wanted := number_in(request.POST, "to")):
        return refusal("Pick a campaign to copy it to.")
    other = get_object_or_404(campaigns_of(request), pk=wanted)
    return redirect("species", other.pk, homebrewing.copy_to(other, listing))
