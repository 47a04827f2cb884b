"""Brings in species, through the same checks as the homebrew form."""

from collections.abc import Sequence
from dataclasses import replace

from bestiary.catalogue import Catalogue, Listing
from bestiary.homebrewing import brewing, save_species
from bestiary.models import Homebrew
from campaign.bin import Replaced, put_in_bin
from campaign.models import Campaign
from exchange.importing.arrival import Arrival, key_of
from exchange.reading.species import species_from
from rulebook.species import Species
from rulebook.text import plural_of


def bring_species(campaign: Campaign, arrivals: Sequence[Arrival]) -> None:
    with brewing(campaign) as before:
        slugs = {name: slug for name, (slug, _) in before.by_name.items()}
        saved = before.revised()
        for arrival in arrivals:
            with arrival.checked():
                old = saved.by_slug.get(slugs.get(arrival.settle_name(slugs), ""))
                if not arrival.name:
                    continue
                species = _read(arrival)
                if old:
                    arrival.replaces = old.species.name
                    _replace(campaign, saved, old, species)
                    slug = old.slug
                else:
                    slug = save_species(campaign, saved, species, picture_id=None)
                saved.by_slug[slug] = Listing(
                    slug, species, picture_id=old.picture_id if old else None
                )
                slugs[key_of(species.name)] = slug


def _read(arrival: Arrival) -> Species:
    """One that is kept beside its namesake gives up the names that would clash."""
    species, arrival.remarks = species_from(arrival.wanted_name, arrival.draft.cells)
    if arrival.name == arrival.wanted_name:
        return species
    return replace(species, name=arrival.name, plural=plural_of(arrival.name), other_names=())


def _replace(campaign: Campaign, catalogue: Catalogue, old: Listing, species: Species) -> None:
    if species != old.species:
        was = Homebrew(slug=old.slug, species=old.species)
        put_in_bin(campaign, Replaced.SPECIES, old.species.name, [was])
        save_species(campaign, catalogue, species, slug=old.slug, picture_id=old.picture_id)
