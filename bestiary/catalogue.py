"""A campaign's species, read once and kept in memory until they change."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property, lru_cache, wraps
from itertools import chain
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
_BY_NAME = attrgetter("sort_name")


class Catalogue:
    def __init__(self, by_slug: dict[str, Listing], index: WordIndex | None = None) -> None:
        """Earlier catalogues will have filled most of the `index`."""
        self.by_slug, self.index = by_slug, index or WordIndex()
        self.worked_out: dict[object, Any] = {}

    @cached_property
    def species(self) -> dict[str, Species]:
        """Those that can be met."""
        return {slug: one.species for slug, one in self.by_slug.items() if not one.hidden}

    @cached_property
    def listings(self) -> list[Listing]:
        """In order of name, the hidden too."""
        return sorted(self.by_slug.values(), key=_BY_NAME)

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

    @cached_property
    def names(self) -> list[str]:
        """Of each of the `listings`."""
        return [one.names for one in self.listings]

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
        """The key of each of the `listings` in the index, once it is there."""
        keys = [one.token or one.slug for one in self.listings]
        self.index.add(
            (key, one.text)
            for key, one in zip(keys, self.listings, strict=True)
            if key not in self.index.keys
        )
        return keys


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
    campaign: Campaign, before: Catalogue, gone: Iterable[str], rows: Iterable[Homebrew]
) -> Catalogue:
    by_slug, builtin = before.by_slug.copy(), _builtin()
    for slug in gone:
        if slug in builtin.by_slug:
            by_slug[slug] = builtin.by_slug[slug]
        else:
            by_slug.pop(slug, None)
    # In order, so that the next catalogue is quick to sort.
    by_slug |= {one.slug: one for one in sorted(filter(None, map(_listing, rows)), key=_BY_NAME)}
    catalogue = Catalogue(by_slug, None if before is builtin else before.index)
    lately = _lately(campaign.pk)
    lately[campaign.homebrew_stamp] = catalogue
    for stamp in list(lately)[:-STAMPS_KEPT]:
        lately.pop(stamp, None)
    return catalogue


@cache
def _builtin() -> Catalogue:
    return Catalogue({slug: Listing(slug, one) for slug, one in builtin_species().items()})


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
