"""Everything in a campaign that has a name, and so can be linked to or looked for."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from django.urls import reverse

from bestiary.catalogue import catalogue_of
from campaign.models import Campaign, Individual
from campaign.models.log import session_heading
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
_folded = lru_cache(maxsize=16_384)(fold)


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
    longest, *others = sorted(phrase.split(), key=len, reverse=True)
    ranked: list[tuple[int, tuple[str, int | str, str]]] = []
    for row in _own(campaign):
        folded = _folded(row[2])
        if longest in folded and (not others or all(word in folded for word in others)):
            ranked.append((_rank(phrase, folded), row))
    exact, begun = f"|{phrase}|", f"|{phrase}"
    for listing in [one for one in catalogue_of(campaign).listings if longest in one.names]:
        if not listing.hidden and (not others or all(word in listing.names for word in others)):
            rank = 0 if exact in listing.names else 1 if begun in listing.names else 2
            ranked.append((rank, ("species", listing.slug, listing.species.name)))
    ranked.sort(key=itemgetter(0))
    wanted = (Subject(*row) for _, row in ranked if row[0] in LINKED_TO or not linkable)
    return list(islice(wanted, most))


def called(campaign: Campaign, names: set[str]) -> dict[str, Subject]:
    """What each folded name means today. The campaign's own things outrank species."""
    known = catalogue_of(campaign).by_name
    found: dict[str, Subject] = {}
    for kind, pk, name in _own(campaign):
        for alias in (name, *name.split(": ", 1)) if kind == "session" else (name,):
            if _folded(alias) in names and kind in LINKED_TO:
                found.setdefault(_folded(alias), Subject(kind, pk, name))
        if len(found) == len(names):
            return found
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


def _own(campaign: Campaign) -> Iterator[tuple[str, int, str]]:
    for pk, name in campaign.areas.filter(deleted_at=None).values_list("pk", "name"):
        yield "area", pk, name
    kept = campaign.individuals.filter(role__in=_KIND_OF, deleted_at=None)
    for pk, name, role in kept.values_list("pk", "name", "role"):
        yield _KIND_OF[role], pk, name
    for pk, ordinal, title in campaign.sessions.values_list("pk", "ordinal", "title"):
        yield "session", pk, session_heading(campaign.first_session + ordinal, title)
    for pk, name in campaign.placed.filter(deleted_at=None).values_list("pk", "name"):
        yield "placed", pk, name
    for table in own_tables(campaign):
        yield "table", table.pk, str(table)


def _rank(phrase: str, name: str) -> int:
    return 0 if name == phrase else 1 if name.startswith(phrase) else 2
