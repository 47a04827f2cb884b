"""A campaign's species, read once and kept in memory until they change."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property, lru_cache
from uuid import UUID

from bestiary.models import Homebrew
from bestiary.word_index import WordIndex, words_in
from campaign.models import Campaign
from rulebook.builtin import builtin_species
from rulebook.powers import PowerKind
from rulebook.species import OtherName, Species
from rulebook.text import fold


class Origin(StrEnum):
    BUILT_IN = "Built in"
    EDITED = "Edited"
    HOMEBREW = "Homebrew"


@dataclass(frozen=True, eq=False)
class Listing:
    slug: str
    species: Species
    origin: Origin = Origin.BUILT_IN
    hidden: bool = False
    picture_id: int | None = None
    token: str = ""
    """Changes whenever the campaign changes it."""

    @cached_property
    def names(self) -> str:
        """Its names and their plurals, folded: `|wolf|wolves|`."""
        every: tuple[Species | OtherName, ...] = (self.species, *self.species.other_names)
        names = "".join(f"{fold(one.name)}|{fold(one.plural)}|" for one in every)
        return f"|{names}{names.replace(' ', '') if ' ' in names else ''}"  # `warhorse` too

    @cached_property
    def sort_name(self) -> str:
        return fold(self.species.name)

    @cached_property
    def words(self) -> tuple[str, ...]:
        species = self.species
        texts = [species.family, *species.habitats, species.description]
        return words_in(" ".join(texts + [power.text for power in species.powers]))

    @cached_property
    def known_as(self) -> dict[str, tuple[str, Species]]:
        """Its own name and plural, folded."""
        return dict.fromkeys(
            map(fold, (self.species.plural, self.species.name)), (self.slug, self.species)
        )

    @cached_property
    def also_known_as(self) -> dict[str, tuple[str, Species]]:
        """Its other names and their plurals, folded, with the species as each has it."""
        return {
            fold(word): (self.slug, self.species.known_as(other))
            for other in self.species.other_names
            for word in (other.plural, other.name)
        }


class Catalogue:
    def __init__(self, listings: Iterable[Listing]) -> None:
        self.by_slug = {listing.slug: listing for listing in listings}
        self.species = {slug: one.species for slug, one in self.by_slug.items() if not one.hidden}
        """Those that can be met."""

    @cached_property
    def listings(self) -> list[Listing]:
        """In order of name, the hidden too."""
        return sorted(self.by_slug.values(), key=lambda one: one.sort_name)

    @cached_property
    def by_name(self) -> dict[str, tuple[str, Species]]:
        """Every name and plural, folded, with its slug and the species as that name has it."""
        own: dict[str, tuple[str, Species]] = {}
        others: dict[str, tuple[str, Species]] = {}
        for listing in self.by_slug.values():
            if not listing.hidden:
                own |= listing.known_as
                others |= listing.also_known_as
        return others | own

    @cached_property
    def undead(self) -> dict[str, Species]:
        return {slug: one for slug, one in self.species.items() if one.has(PowerKind.UNDEAD)}

    @cached_property
    def for_the_stable(self) -> dict[str, tuple[str, Species]]:
        """Those that borrow a mount's figures, under each of their names."""
        return {one.name: (slug, one) for slug, one in self.by_name.values() if one.breed}

    @cached_property
    def games(self) -> list[str]:
        return sorted({one.species.system for one in self.listings})

    def search(self, query: str) -> list[Listing]:
        """Those with every word in their names, then those with each in their names or text."""
        phrase = fold(query)
        named = found = set(range(len(self.listings)))
        for word in set(phrase.split()):
            in_names = {place for place, names in enumerate(self._names) if word in names}
            named = named & in_names
            found = found & (in_names | self._index.starting(word))
        begins = {place for place in named if f"|{phrase}" in self._names[place]}
        exact = {place for place in begins if f"|{phrase}|" in self._names[place]}
        ranks = (exact, begins - exact, named - begins, found - named)
        return [self.listings[place] for rank in ranks for place in sorted(rank)]

    @cached_property
    def _names(self) -> list[str]:
        return [listing.names for listing in self.listings]

    @cached_property
    def _index(self) -> WordIndex:
        return WordIndex(listing.words for listing in self.listings)


def catalogue_of(campaign: Campaign) -> Catalogue:
    """The stamp is in the campaign's row, so every process sees a change at once."""
    if campaign.homebrew_stamp is None:
        return _builtin()
    return _with_homebrew(campaign.pk, campaign.homebrew_stamp)


@cache
def _builtin() -> Catalogue:
    return Catalogue(Listing(slug, species) for slug, species in builtin_species().items())


@lru_cache(maxsize=16)
def _with_homebrew(campaign_id: int, stamp: UUID) -> Catalogue:
    """Reads only the rows that this process has not seen as they now are."""
    rows = Homebrew.objects.filter(campaign_id=campaign_id)
    seen = _seen(campaign_id)
    current = {token: seen.get(token) for token in rows.values_list("token", flat=True)}
    unseen = [token for token, listing in current.items() if listing is None]
    for row in rows if len(unseen) > 100 else rows.filter(token__in=unseen):
        current[row.token] = _listing(row)
    seen.clear()
    seen.update(current)
    return Catalogue([*_builtin().by_slug.values(), *filter(None, current.values())])


@lru_cache(maxsize=16)
def _seen(campaign_id: int) -> dict[str, Listing | None]:
    return {}


def _listing(row: Homebrew) -> Listing | None:
    builtin = builtin_species().get(row.slug)
    origin = Origin.HOMEBREW if not builtin else Origin.EDITED if row.species else Origin.BUILT_IN
    species = row.species or builtin
    return (
        Listing(row.slug, species, origin, row.hidden, row.picture_id, row.token)
        if species
        else None
    )
