"""A campaign's species, read once and kept in memory until they change."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from uuid import UUID

from bestiary.models import Homebrew
from campaign.models import Campaign
from rulebook.builtin import builtin_species
from rulebook.species import Species
from rulebook.text import fold


@dataclass(frozen=True, slots=True)
class Listing:
    """A species with its words ready to be searched. Each word has a space before it."""

    slug: str
    species: Species
    names: str
    text: str


class Catalogue:
    def __init__(self, species: Mapping[str, Species]) -> None:
        self.species = species

    @cached_property
    def listings(self) -> list[Listing]:
        """In order of name."""
        return sorted((_listing(*pair) for pair in self.species.items()), key=lambda one: one.names)

    @cached_property
    def by_name(self) -> dict[str, tuple[str, Species]]:
        """Every name and plural, folded, with its slug and the species as that name has it."""
        own = list(self.species.items())
        other = [(slug, one.known_as(name)) for slug, one in own for name in one.other_names]
        return {
            fold(name): (slug, one) for slug, one in other + own for name in (one.plural, one.name)
        }

    def search(self, query: str) -> Iterator[Listing]:
        """Species with a word that starts with each word asked for. Matches by name come first."""
        in_names = in_text = self.listings
        for word in dict.fromkeys(fold(query).split()):
            start = f" {word}"
            in_text = [one for one in in_text if start in one.text]
            in_names = [one for one in in_names if word in one.names]
        whole = f" {fold(query)} "
        yield from sorted(in_names, key=lambda one: not one.names.startswith(whole))
        named = {one.slug for one in in_names}
        yield from (one for one in in_text if one.slug not in named)


def catalogue_of(campaign: Campaign) -> Catalogue:
    """The stamp is in the campaign's row, so every process sees a change at once."""
    if campaign.homebrew_stamp is None:
        return _builtin()
    return _with_homebrew(campaign.pk, campaign.homebrew_stamp)


@cache
def _builtin() -> Catalogue:
    return Catalogue(builtin_species())


@lru_cache(maxsize=16)
def _with_homebrew(campaign_id: int, stamp: UUID) -> Catalogue:
    own = Homebrew.objects.filter(campaign_id=campaign_id).values_list("slug", "species")
    return Catalogue({**builtin_species(), **dict(own)})


def _listing(slug: str, species: Species) -> Listing:
    others = [f"{other.name} {other.plural}" for other in species.other_names]
    names = " ".join([species.name, species.plural, *others])
    text = " ".join([names, species.family, species.description, *(p.text for p in species.powers)])
    return Listing(slug, species, f" {fold(names)} ", f" {fold(text)}")
