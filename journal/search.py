"""Looks for words in everything that the GM has written, and in the log."""

import re
from collections.abc import Iterator
from typing import Any

from django.db.models import Q, QuerySet

from bestiary.catalogue import catalogue_of
from campaign.excerpts import excerpt
from campaign.models import Campaign
from campaign.models.log import session_heading
from journal.subjects import Subject
from rulebook.text import fold

MOST_WORDS = 8


def in_writing(campaign: Campaign, query: str, *, most: int, skip: int = 0) -> Iterator[Subject]:
    """At most `most` of each kind, the latest first, each with the passage that was found."""
    words = re.findall(r"[^\W_]+", query)[:MOST_WORDS]
    if not words:
        return

    def having(rows: QuerySet[Any], names: tuple[str, ...], *texts: str) -> list[tuple[Any, ...]]:
        for word in words:
            rows = rows.filter(Q(*[(f"{one}__icontains", word) for one in texts], _connector="OR"))
        found = rows.order_by("-pk").values_list(*names, *texts)[skip : skip + most]
        return [
            (*row[: len(names)], excerpt(" · ".join(filter(None, row[len(names) :])), words[0]))
            for row in found
        ]

    for row in having(
        campaign.areas.filter(deleted_at=None), ("pk", "name"), "notes", "party_name"
    ):
        yield Subject("area", *row)
    for row in having(campaign.cards.in_use(), ("pk", "individual__name"), "notes", "gear", "tags"):
        yield Subject("card", *row)
    for row in having(campaign.placed.filter(deleted_at=None), ("pk", "name"), "aloud", "notes"):
        yield Subject("placed", *row)
    first = campaign.first_session
    for pk, ordinal, title, passage in having(
        campaign.sessions.all(), ("pk", "ordinal", "title"), "recap", "notes"
    ):
        yield Subject("session", pk, session_heading(first + ordinal, title), passage)
    for pk, passage in having(campaign.entries.filter(deleted_at=None), ("pk",), "text"):
        yield Subject("entry", pk, passage)
    for listing in catalogue_of(campaign).search(query)[skip : skip + most]:
        if not (listing.hidden or fold(query) in listing.names):
            species = listing.species
            text = " ".join([species.description, *(power.text for power in species.powers)])
            yield Subject("species", listing.slug, species.name, excerpt(text, words[0]))
