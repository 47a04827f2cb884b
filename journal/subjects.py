"""Everything in a campaign that has a name, and so can be linked to or looked for."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from django.db.models import QuerySet
from django.urls import reverse

from bestiary.catalogue import catalogue_of
from campaign.compiled import compiled
from campaign.models import Campaign, Individual, Session
from campaign.models.area import area_names
from campaign.models.log import session_heading
from campaign.names import aliases, ranked
from encounters.models import Placed
from encounters.models.roll_table import own_tables
from rulebook.text import fold

Role = Individual.Role
LINKED_TO = ("area", "card", "session", "species")
_KIND_OF: dict[str, str] = {
    Role.CARD: "card",
    Role.COMPANION: "card",
    Role.CHARACTER: "character",
    Role.MOUNT: "mount",
}
Named = tuple[str, int, str]
"""A row's kind, id and name."""


class Subject(NamedTuple):
    kind: str
    pk: int | str
    name: str
    excerpt: str = ""

    @property
    def key(self) -> str:
        return f"{self.kind}/{self.pk}"

    def address(self, campaign_id: int) -> str:
        if self.kind == "character":
            return reverse("party", args=[campaign_id])
        page = "own-table" if self.kind == "table" else self.kind
        return reverse(page, args=[campaign_id, self.pk])


def by_name(campaign: Campaign, words: str, *, most: int, linkable: bool = False) -> list[Subject]:
    """The exact name first, then names that begin so, then names with every word in them."""
    phrase = fold(words)
    if not phrase:
        return []
    (own, every), catalogue = _as_of(campaign, campaign.revision), catalogue_of(campaign)
    own_ranks = ranked(every, phrase)

    def in_order() -> Iterator[Subject]:
        for things, species in zip(own_ranks, ranked(catalogue.names, phrase), strict=True):
            yield from (Subject(*own[n]) for n in things if own[n][0] in LINKED_TO or not linkable)
            for listing in (catalogue.listings[n] for n in species):
                if not listing.hidden:
                    yield Subject("species", listing.slug, listing.species.name)

    return list(islice(in_order(), most))


def called(campaign: Campaign, names: set[str]) -> dict[str, Subject]:
    """What each folded name means today. The campaign's own things outrank species."""
    found: dict[str, Subject] = {}
    for kind, pk, name in _own(campaign):
        if kind in LINKED_TO and not names.isdisjoint(known_as := _aliases(name).split("|")):
            found = dict.fromkeys(names.intersection(known_as), Subject(kind, pk, name)) | found
            if len(found) == len(names):
                return found
    known = catalogue_of(campaign).by_name
    for name in names & known.keys():
        found.setdefault(name, Subject("species", known[name][0], known[name][1].name))
    return found


def with_key(campaign: Campaign, key: str) -> Subject | None:
    """Under the name that it has now. None, if it has gone."""
    kind, _, pk = key.partition("/")
    if kind == "species":
        listing = catalogue_of(campaign).by_slug.get(pk)
        return Subject(kind, pk, listing.species.name) if listing else None
    if kind not in LINKED_TO or not pk.isdecimal() or len(pk) > 18:
        return None
    if kind == "session":
        session = campaign.sessions.filter(pk=pk).first()
        return Subject(kind, pk, session.heading_in(campaign)) if session else None
    rows = campaign.areas if kind == "area" else campaign.individuals.exclude(card=None)
    name = rows.filter(pk=pk, deleted_at=None).values_list("name", flat=True).first()
    return Subject(kind, pk, name) if name else None


@lru_cache(maxsize=2)
def _as_of(campaign: Campaign, revision: int) -> tuple[list[Named], list[str]]:
    """Read for the first letter typed, and kept for the rest."""
    own = list(_own(campaign))
    return own, [_aliases(name) for _, _, name in own]


def _own(campaign: Campaign) -> Iterator[Named]:
    for pk, name in area_names(campaign.pk):
        yield "area", pk, name
    for role, pk, name in _individuals(campaign.pk):
        yield _KIND_OF[role], pk, name
    for pk, ordinal, title in _sessions(campaign.pk):
        yield "session", pk, session_heading(campaign.first_session + ordinal, title)
    for pk, name in _placed(campaign.pk):
        yield "placed", pk, name
    for table in own_tables(campaign):
        yield "table", table.pk, str(table)


@compiled
def _individuals(campaign_id: int) -> QuerySet[Individual, tuple[str, int, str]]:
    kept = Individual.objects.filter(campaign=campaign_id, role__in=_KIND_OF, deleted_at=None)
    return kept.values_list("role", "pk", "name")


@compiled
def _placed(campaign_id: int) -> QuerySet[Placed, tuple[int, str]]:
    return Placed.objects.filter(campaign=campaign_id, deleted_at=None).values_list("pk", "name")


@compiled
def _sessions(campaign_id: int) -> QuerySet[Session, tuple[int, int, str]]:
    return Session.objects.filter(campaign=campaign_id).values_list("pk", "ordinal", "title")


@lru_cache(maxsize=16_384)
def _aliases(name: str) -> str:
    """`Session 3: The ford` is also called by either half."""
    halves = re.fullmatch(r"(Session \d+): (.+)", name)
    return aliases([name, *(halves.groups() if halves else ())])
