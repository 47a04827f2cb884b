"""Changes made between sessions. Play's own go through its door, and can be undone."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain, count
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F
from django.dispatch import Signal
from django.utils import timezone

from campaign.limits import NAME_LENGTH
from campaign.models import Area, Campaign, PartyLink
from campaign.models.removable import Removable

prepped = Signal()
"""Sent with `campaign_id` as a save ends, so that play can bring the party's view up to date."""


@contextmanager
def prep(campaign: Campaign) -> Iterator[None]:
    """One transaction that holds the campaign's row, and tells the GM's other screens."""
    with transaction.atomic():
        Campaign.objects.filter(pk=campaign.pk).update(revision=F("revision") + 1)
        yield
        prepped.send(Campaign, campaign_id=campaign.pk)


@transaction.atomic
def start_campaign(*, owner: User, name: str) -> Campaign:
    campaign = Campaign.objects.create(owner=owner, name=name)
    PartyLink.objects.create(campaign=campaign, title=name)
    return campaign


def rename_campaign(campaign: Campaign, *, name: str, first_session: int) -> None:
    with prep(campaign):
        Campaign.objects.filter(pk=campaign.pk).update(name=name, first_session=first_session)
        seen_by_party = {"title": name, "first_session": first_session}
        PartyLink.objects.filter(pk=campaign.pk).exclude(**seen_by_party).announce(**seen_by_party)


def free_campaign_name(campaign: Campaign) -> str:
    """Its own, with a number after it if its owner has another of that name."""
    others = Campaign.objects.filter(owner=campaign.owner_id, deleted_at=None).exclude(
        pk=campaign.pk
    )
    return free_name(campaign.name, others.values_list("name", flat=True))


def free_name(wanted: str, taken: Iterable[str]) -> str:
    used = {name.casefold() for name in taken}
    return next(name for name in numbered(wanted) if name.casefold() not in used)


def numbered(name: str) -> Iterator[str]:
    """`name`, then `name 2`, `name 3` and so on."""
    return chain([name], (f"{name[: NAME_LENGTH - 6]} {number}" for number in count(2)))


@transaction.atomic
def set_campaign_removed(campaign: Campaign, *, removed: bool) -> None:
    """Its party link goes off with it, and stays off until the GM turns it on."""
    set_removed(campaign, removed=removed)
    if removed:
        PartyLink.objects.filter(pk=campaign.pk).update(is_on=False)
    else:
        name = free_campaign_name(campaign)
        rename_campaign(campaign, name=name, first_session=campaign.first_session)


def change_rules(campaign: Campaign, **changes: Any) -> None:
    with prep(campaign):
        campaign.refresh_from_db(fields=["rules"])
        campaign.rules = replace(campaign.rules, **changes)
        campaign.save(update_fields=["rules"])


def settle_party(area: Area) -> None:
    """A party that is nowhere yet starts in the first area made."""
    Campaign.objects.filter(pk=area.campaign_id, area=None).update(area=area)


def hand_down(area: Area) -> None:
    """Call it after changing an area, to bring those within it up to date."""
    for child in area.children.defer("notes"):
        if child.inherited != area.handed_down:
            child.inherited = area.handed_down
            child.save(update_fields=["inherited"])
            hand_down(child)


def set_removed(row: Removable, *, removed: bool) -> None:
    row.deleted_at = timezone.now() if removed else None
    row.save(update_fields=["deleted_at"])
