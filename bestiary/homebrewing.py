"""Making, changing, hiding, resetting and copying a campaign's species."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from uuid import uuid4

from django.utils.text import slugify

from bestiary.catalogue import Catalogue, Listing, Origin, carry_over, catalogue_of
from bestiary.models import Homebrew
from campaign.bin import Kind, put_in_bin
from campaign.models import Campaign, Picture
from campaign.models.published import new_token
from campaign.prep import prep
from rulebook.builtin import builtin_species
from rulebook.errors import RuleError
from rulebook.species import Species
from rulebook.text import fold


@contextmanager
def brewing(campaign: Campaign) -> Iterator[Catalogue]:
    """Prep that changes the bestiary. It yields the catalogue as it was."""
    with prep(campaign):
        campaign.refresh_from_db(fields=["homebrew_stamp"])
        yield catalogue_of(campaign)
        campaign.homebrew_stamp = uuid4()
        campaign.save(update_fields=["homebrew_stamp"])


def save_species(
    campaign: Campaign,
    catalogue: Catalogue,
    species: Species,
    *,
    slug: str = "",
    picture_id: int | None,
) -> str:
    """Returns its slug. A built-in that is saved unchanged goes on following upgrades."""
    taken = catalogue.by_name.get(fold(species.name))
    if taken and taken[0] != slug:
        raise RuleError(
            f"{campaign}’s bestiary already has a {taken[1].name}. Choose another name."
        )
    slug = slug or _new_slug(catalogue, species.name)
    own = None if species == builtin_species().get(slug) else species
    _write(campaign, slug, species=own, picture_id=picture_id)
    return slug


def set_hidden(campaign: Campaign, listing: Listing, *, hidden: bool) -> None:
    with brewing(campaign) as before:
        _write(campaign, listing.slug, hidden=hidden)
    carry_over(campaign, before, listing.slug)


def reset(campaign: Campaign, listing: Listing) -> None:
    """A built-in goes back to the book's. Whatever was the campaign's own goes to the bin."""
    with brewing(campaign) as before:
        own = campaign.homebrew.filter(slug=listing.slug)
        picture = campaign.pictures.filter(pk=listing.picture_id or 0)
        put_in_bin(campaign, Kind.SPECIES, listing.species.name, [*own, *picture])
        own.delete()
        picture.delete()
    carry_over(campaign, before, listing.slug)


def copy_to(other: Campaign, listing: Listing) -> str:
    with brewing(other) as catalogue:
        slug = "" if listing.origin is Origin.HOMEBREW else listing.slug
        if slug and catalogue.by_slug[slug].origin is Origin.EDITED:
            raise RuleError(f"{other} has its own {listing.species.name}. Reset it there first.")
        picture = Picture.objects.filter(pk=listing.picture_id or 0).first()
        copy = picture and Picture.objects.create(campaign=other, webp=picture.webp)
        return save_species(
            other, catalogue, listing.species, slug=slug, picture_id=copy.pk if copy else None
        )


def _write(campaign: Campaign, slug: str, **fields: object) -> None:
    Homebrew.objects.update_or_create(
        campaign=campaign, slug=slug, defaults=fields | {"token": new_token()}
    )


def _new_slug(catalogue: Catalogue, name: str) -> str:
    """The prefix keeps it from shadowing a species that a later version adds."""
    base = f"own-{slugify(name)[:60]}".rstrip("-")
    slugs = (base if n == 1 else f"{base}-{n}" for n in count(1))
    return next(slug for slug in slugs if slug not in catalogue.by_slug)
