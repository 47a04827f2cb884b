"""The one door that every change to play state goes through."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet

from campaign.models import Campaign
from play.action import Action
from play.actions.fight import keep_up
from play.actions.revealing import keep_watch
from play.live import announce
from play.models import FormKey
from play.recorder import values_of
from play.scene import campaign_in_play
from play.undo import UNDO_DEPTH, remember
from rulebook.dice import Roller


class AlreadyDone(Exception):
    """This very request has been carried out before."""


@contextmanager
def door(campaigns: QuerySet[Campaign], pk: int, *, key: str = "") -> Iterator[Campaign]:
    """One transaction, in which nobody else can change the campaign."""
    with transaction.atomic():
        # Raising the revision is what locks the row, on either database.
        if not campaigns.filter(pk=pk).update(revision=F("revision") + 1):
            raise Campaign.DoesNotExist
        (campaign,) = campaign_in_play(pk)
        if key:
            _spend_key(campaign, key)
        yield campaign


@contextmanager
def acting(campaign: Campaign, label: str, roller: Roller) -> Iterator[Action]:
    """One step that can be undone, as "Undo <label>". Use it inside the door."""
    before = values_of(campaign, Campaign.PLAY_STATE)
    action = Action(campaign, roller)
    yield action
    keep_up(action)
    if action.is_fighting:
        keep_watch(action)
    changed = action.recorder.note_changes(campaign, before)
    if changes := action.recorder.changes:
        action.step = remember(campaign, label, changes)
        campaign.save(update_fields=[*changed, "step", "last_step"])
        announce(action, changes)


def _spend_key(campaign: Campaign, key: str) -> None:
    try:
        FormKey.objects.create(campaign=campaign, key=key, revision=campaign.revision)
    except IntegrityError:
        raise AlreadyDone from None
    if campaign.revision % 100 == 0:
        FormKey.objects.filter(
            campaign=campaign, revision__lt=campaign.revision - UNDO_DEPTH
        ).delete()
