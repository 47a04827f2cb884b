"""Changes made between sessions. Play's own go through its door, and can be undone."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F
from django.dispatch import Signal
from django.utils import timezone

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
