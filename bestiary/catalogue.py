"""A campaign's species, read once and kept in memory until they change."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property, lru_cache, wraps
from itertools import chain, starmap
from operator import attrgetter
from typing import Any, Concatenate, ParamSpec, TypeVar, cast
from uuid import UUID

from django.db.models import QuerySet

from bestiary.models import Homebrew
from bestiary.word_index import WordIndex
from campaign.compiled import compiled
from campaign.models import Campaign
from campaign.names import aliases, ranked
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
        names = aliases(name for one in every for name in (one.name, one.plural))
        return names + names.replace(" ", "") * (" " in names)  # `warhorse` too

    @cached_property
    def sort_name(self) -> str:
        return fold(self.species.name)

    @property
    def text(self) -> str:
        species = self.species
        powers = (power.text for power in species.powers)
        return " ".join([species.family, *species.habitats, species.description, *powers])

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


P = ParamSpec("P")
T = TypeVar("T")
STAMPS_KEPT = 3
_BY_NAME = attrgetter("sort_name", "slug")


class Catalogue:
    def __init__(self) -> None:
        self.by_slug: dict[str, Listing] = {}
        self.listings: list[Listing] = []
        """In order of name, the hidden too."""
        self.names: list[str] = []
        """Of each of the `listings`."""
        self._keys: list[str] = []
        """Of each of the `listings`, in the `index`."""
        self._games: Counter[str] = Counter()
        self.index = WordIndex()
        self.worked_out: dict[object, Any] = {}

    def revised(self, *, gone: Iterable[str] = (), new: Iterable[Listing] = ()) -> "Catalogue":
        """A copy that shares this one's index, made without reading the species that stay."""
        after = Catalogue()
        after.by_slug, after._games = self.by_slug.copy(), self._games.copy()
        after.listings, after.names, after._keys = self.listings[:], self.names[:], self._keys[:]
        after.index = self.index
        for slug in gone:
            after._unlist(after.by_slug.pop(slug, None))
        for listing in new:
            after._list(listing)
        return after

    def _unlist(self, listing: Listing | None) -> None:
        if listing:
            place = bisect_left(self.listings, _BY_NAME(listing), key=_BY_NAME)
            del self.listings[place], self.names[place], self._keys[place]
            self._games[listing.species.system] -= 1

    def _list(self, listing: Listing) -> None:
        self._unlist(self.by_slug.get(listing.slug))
        self.by_slug[listing.slug] = listing
        place = bisect_left(self.listings, _BY_NAME(listing), key=_BY_NAME)
        self.listings.insert(place, listing)
        self.names.insert(place, listing.names)
        self._keys.insert(place, listing.token or listing.slug)
        self._games[listing.species.system] += 1

    @cached_property
    def species(self) -> dict[str, Species]:
        """Those that can be met."""
        return {slug: one.species for slug, one in self.by_slug.items() if not one.hidden}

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

    @property
    def games(self) -> list[str]:
        return sorted(+self._games)

    def search(self, query: str) -> list[Listing]:
        """Those with every word in their names, then those with each in their names or text."""
        phrase, keys, names = fold(query), self._indexed, self.names
        named = list(chain(*ranked(names, phrase)))
        found: Iterable[int] = range(len(keys))
        for word in set(phrase.split()):
            having = self.index.starting(word)
            found = [n for n in found if keys[n] in having or word in names[n]]
        return [self.listings[place] for place in dict.fromkeys(chain(named, found))]

    @cached_property
    def _indexed(self) -> list[str]:
        """The keys, once each is in the index. Earlier catalogues will have added most."""
        self.index.add(
            (key, one.text)
            for key, one in zip(self._keys, self.listings, strict=True)
            if key not in self.index.keys
        )
        return self._keys


def kept_with_it(
    work_out: Callable[Concatenate[Catalogue, P], T],
) -> Callable[Concatenate[Catalogue, P], T]:
    """Caches in the catalogue, where `lru_cache` would keep every old catalogue alive."""

    @wraps(work_out)
    def kept(catalogue: Catalogue, /, *arguments: P.args, **options: P.kwargs) -> T:
        key = work_out, arguments, *options.items()
        if (found := catalogue.worked_out.get(key)) is None:
            found = catalogue.worked_out[key] = work_out(catalogue, *arguments, **options)
        return cast(T, found)

    return kept


def catalogue_of(campaign: Campaign) -> Catalogue:
    """The stamp is in the campaign's row, so every process sees a change at once."""
    if campaign.homebrew_stamp is None:
        return _builtin()
    return _lately(campaign.pk).get(campaign.homebrew_stamp) or _catch_up(campaign)


def carry_over(campaign: Campaign, before: Catalogue, slug: str) -> None:
    """After a change to that one species, this saves looking through all the rest for it."""
    _revise(campaign, before, [slug], campaign.homebrew.filter(slug=slug))


def _catch_up(campaign: Campaign) -> Catalogue:
    """Reads only the rows that this process has not seen as they now are."""
    *_, before = [_builtin(), *_lately(campaign.pk).values()]
    seen = {one.token: slug for slug, one in before.by_slug.items() if one.token}
    tokens, rows = set(_tokens(campaign.pk)), campaign.homebrew.all()
    gone, unseen = [seen[token] for token in seen.keys() - tokens], tokens - seen.keys()
    return _revise(
        campaign,
        before,
        gone,
        rows.iterator(100) if len(unseen) > 100 else rows.filter(token__in=unseen),
    )


def _revise(
    campaign: Campaign, before: Catalogue, gone: Collection[str], rows: Iterable[Homebrew]
) -> Catalogue:
    builtin = _builtin()
    restored = [builtin.by_slug[slug] for slug in gone if slug in builtin.by_slug]
    catalogue = before.revised(
        gone=[slug for slug in gone if slug not in builtin.by_slug],
        # By name, or their order in `by_slug` would be whatever the database gave.
        new=restored + sorted(filter(None, map(_listing, rows)), key=_BY_NAME),
    )
    if before is builtin:
        catalogue.index = WordIndex()
    lately = _lately(campaign.pk)
    lately[campaign.homebrew_stamp] = catalogue
    for stamp in list(lately)[:-STAMPS_KEPT]:
        lately.pop(stamp, None)
    return catalogue


@cache
def _builtin() -> Catalogue:
    return Catalogue().revised(new=starmap(Listing, builtin_species().items()))


@lru_cache(maxsize=16)
def _lately(campaign_id: int) -> dict[UUID | None, Catalogue]:
    """Its last few catalogues, by stamp. Requests under way may still ask for an older one."""
    return {}


@compiled
def _tokens(campaign_id: int) -> QuerySet[Homebrew, str]:
    return Homebrew.objects.filter(campaign=campaign_id).values_list("token", flat=True)


def _listing(row: Homebrew) -> Listing | None:
    builtin = builtin_species().get(row.slug)
    origin = Origin.HOMEBREW if not builtin else Origin.EDITED if row.species else Origin.BUILT_IN
    species = row.species or builtin
    return (
        Listing(row.slug, species, origin, row.hidden, row.picture_id, row.token)
        if species
        else None
    )
