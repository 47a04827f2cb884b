"""Reads what has been published, for the party's pages and the files made from them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any

from django.db.models import QuerySet
from django.urls import reverse
from markupsafe import Markup

from campaign.links import linked, names_linked
from campaign.models.log import session_heading
from campaign.models.published import PartyLink, SharedEntry
from campaign.notes import render_published
from rulebook.text import fold

CREATURES_A_PAGE = 20


@dataclass(slots=True)
class Chapter:
    """A session, as the party knows it."""

    pk: int
    number: int
    date: date
    title: str
    recap: str
    experience: str
    lines: list[Any] = field(default_factory=list)

    def __str__(self) -> str:
        return session_heading(self.number, self.title)


class PartySite:
    """With `one_file`, everything is on one page, and links lead within it."""

    def __init__(self, link: PartyLink, *, one_file: bool = False) -> None:
        self.link, self.one_file = link, one_file

    @property
    def sessions(self) -> QuerySet[Any, Any]:
        """The newest first."""
        columns = ("pk", "ordinal", "date", "title", "recap", "experience")
        return self.link.sessions.order_by("-ordinal").values_list(*columns)

    @property
    def entries(self) -> QuerySet[Any, Any]:
        return _as_lines(self.link.entries.all())

    def entries_of(self, sessions: Iterable[int]) -> QuerySet[Any, Any]:
        """The ids must come from `sessions`. Asking for the link too would read its whole log."""
        return _as_lines(SharedEntry.objects.filter(session__in=sessions))

    @property
    def creatures(self) -> QuerySet[Any, Any]:
        """The latest met first."""
        return self.link.creatures.order_by("-pk").values_list("species", "first_met", named=True)

    @property
    def handouts(self) -> QuerySet[Any, Any]:
        columns = ("key", "title", "text", "width", "height", "pins")
        return self.link.handouts.order_by("-pk").values_list(*columns, named=True)

    def chapters(self, sessions: Iterable[Any], entries: Iterable[Any] = ()) -> list[Chapter]:
        first = self.link.first_session
        found = {pk: Chapter(pk, first + ordinal, *rest) for pk, ordinal, *rest in sessions}
        for entry in entries:
            found[entry.session_id].lines.append(entry)
        return list(found.values())

    def markdown(self, text: str) -> Markup:
        return render_published(
            text, frozenset((one, self._address(one)) for one in names_linked(text))
        )

    def linked(self, text: str) -> Markup:
        return linked(text, self._address)

    def _address(self, name: str) -> str | None:
        return self._addresses.get(fold(name))

    @cached_property
    def _addresses(self) -> dict[str, str]:
        """Every name that has been published. Any other is plain text."""

        def at(tab: str, query: str, part: str) -> str:
            page = "" if self.one_file else reverse(tab, args=[self.link.token]) + query
            return f"{page}#{part}"

        found: dict[str, str] = {}
        for ordinal, title in self.link.sessions.values_list("ordinal", "title"):
            number = self.link.first_session + ordinal
            address = at("party-page", f"?session={number}", f"session-{number}")
            found |= {f"session {number}": address, fold(title): address}
        for handout in self.handouts:
            names = (handout.title, *(pin.name for pin in handout.pins or ()))
            found |= dict.fromkeys(map(fold, names), at("party-handouts", "", handout.key))
        for place, (species, _) in enumerate(self.creatures):
            page, number = divmod(place, CREATURES_A_PAGE)
            part = f"creature-{place if self.one_file else number}"
            address = at("party-creatures", f"?page={page + 1}", part)
            found |= {fold(species.name): address, fold(species.plural): address}
        found.pop("", None)
        return found


def _as_lines(entries: QuerySet[SharedEntry]) -> QuerySet[SharedEntry, Any]:
    return entries.order_by("pk").values_list("session_id", "when", "place", "text", named=True)
