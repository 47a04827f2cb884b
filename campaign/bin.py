"""Puts what prep deletes or replaces in the bin. `keeping.bin.restoring` takes it out again."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields
from datetime import datetime, timedelta
from enum import StrEnum

from django.core import serializers
from django.db.models import Model
from django.dispatch import Signal
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from pydantic_core import to_json

from campaign.models import Campaign
from campaign.prep import prep
from rulebook.house_rules import HouseRules
from rulebook.reading import adapter

KEPT_FOR = timedelta(days=30)
deleted = Signal()
"""Sent with `campaign`. The answer is whether the last thing that it deleted is still in use."""


class Kind(StrEnum):
    AREA = "area"
    CARD = "card"
    CHARACTER = "character"
    DECK = "deck"
    HANDOUT = "handout"
    MEMBER = "placed creature"
    PLACED = "placed encounter"
    ROUTE = "route"
    RULES = "house rules"
    SPECIES = "species"
    TABLE = "table"


class Replaced(StrEnum):
    """Restoring one of these swaps it with what took its place."""

    AREA = "replaced area"
    CARD = "replaced card"
    CHARACTER = "replaced character"
    PICTURE = "replaced picture"
    SESSION = "replaced session"
    SPECIES = "replaced species"
    TABLE = "replaced table"


def emptied_before() -> datetime:
    return timezone.now() - KEPT_FOR


def put_in_bin(campaign: Campaign, kind: Kind | Replaced, name: str, rows: Sequence[Model]) -> None:
    """Call it in the transaction that deletes them."""
    if rows:
        campaign.binned.create(kind=kind, name=name, contents=serializers.serialize("json", rows))


@contextmanager
def replacing(campaign: Campaign, kind: Replaced, name: str, row: Model) -> Iterator[None]:
    """Keeps `row` and any `parts` that it has as they were, if they are changed within it."""

    def contents() -> str:
        return str(serializers.serialize("json", [row, *getattr(row, "parts", ())]))

    before = None if row._state.adding else contents()
    yield
    if before and before != contents():
        campaign.binned.create(kind=kind, name=name, contents=before)


@contextmanager
def binning_rules(campaign: Campaign, name: str) -> Iterator[None]:
    """Keeps whichever house rules and rule tables are changed within it, as they were."""
    with prep(campaign):
        campaign.refresh_from_db(fields=["rules"])
        before = campaign.rules
        yield
        changed = {
            field.name
            for field in fields(HouseRules)
            if getattr(before, field.name) != getattr(campaign.rules, field.name)
        }
        if changed:
            was = adapter(HouseRules).dump_python(before, mode="json", include=changed)
            if tables := was.get("own_hit_tables"):
                kept = campaign.rules.own_hit_tables or {}
                was["own_hit_tables"] = {one: tables[one] for one in tables if one not in kept}
            campaign.binned.create(kind=Kind.RULES, name=name, contents=to_json(was).decode())


def after_deleting(campaign: Campaign, screen: str) -> HttpResponse:
    """Leads to that screen, or to the bin if what was deleted is still in use."""
    answers = deleted.send(Campaign, campaign=campaign)
    return redirect("bin" if any(in_use for _, in_use in answers) else screen, campaign.pk)
