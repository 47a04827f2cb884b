"""A campaign's species, read once and kept in memory until they change."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from uuid import UUID

from bestiary.models import Homebrew
from bestiary.word_index import WordIndex
from campaign.models import Campaign
from rulebook.builtin import builtin_species
from rulebook.species import Species
from rulebook.text import fold


@dataclass(frozen=True, slots=True)
class Listing:
    slug: str
    species: Species
    names: str
    """Its name and other names, folded."""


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

    def search(self, query: str) -> list[Listing]:
        """Those with every word in their names, then those with each in their names or text."""
        phrase = fold(query)
        named = found = set(range(len(self.listings)))
        for word in set(phrase.split()):
            in_names = {place for place, names in enumerate(self._names) if word in names}
            named = named & in_names
            found = found & (in_names | self._index.starting(word))
        best = {place for place in named if self._names[place].startswith(phrase)}
        return [
            self.listings[place]
            for rank in (best, named - best, found - named)
            for place in sorted(rank)
        ]

    @cached_property
    def _names(self) -> list[str]:
        return [listing.names for listing in self.listings]

    @cached_property
    def _index(self) -> WordIndex:
        return WordIndex(_text_of(listing.species) for listing in self.listings)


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
    others = (f"{other.name} {other.plural}" for other in species.other_names)
    return Listing(slug, species, fold(" ".join([species.name, species.plural, *others])))


def _text_of(species: Species) -> str:
    return " ".join(
        [species.family, species.description, *(power.text for power in species.powers)]
    )
