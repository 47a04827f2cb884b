"""The demo's first evening, played through the same door as any other."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta

from django.utils import timezone

from campaign.models import Area, Campaign, SharedSession
from encounters.folk import find_folk
from encounters.gathering import Order
from encounters.models import Encounter
from play.action import Action
from play.actions import (
    cards,
    encounters,
    fright,
    party,
    reaction,
    record,
    revealing,
    sessions,
    time,
)
from play.door import acting, door
from rulebook.clock import DAWN, DAY, HOUR, Season
from rulebook.dice import Roller

RECAP = (
    "We left Saltmarket owing the ferryman, and he knows where we are going. Three grey figures "
    "in carters' smocks fell on us in the stubble, and at dawn we crossed into Greyfen."
)


def play_an_evening(campaign: Campaign, *, fields: Area, fen: Area) -> None:
    roller = Roller.seeded(12)

    @contextmanager
    def step(dice: str = "") -> Iterator[Action]:
        with (
            door(Campaign.objects.all(), campaign.pk) as held,
            acting(held, "demo", roller.using(dice)) as action,
        ):
            yield action

    def tell(words: str, *, shared: bool = True) -> None:
        with step() as action:
            record.note(action, words, shared=shared)

    def meet(who: str, number: int, *, mood: str, seen_as: str) -> None:
        with step() as action:
            encounters.stage(action, Order(*find_folk(action.catalogue, who), number))
        with step(mood) as action:
            reaction.roll(action)
            revealing.reveal(action)
            revealing.reveal(action, words=seen_as)

    with step() as action:
        time.set_clock(action, clock=10 * DAY + DAWN, season=Season.AUTUMN)
    tell("Odile Marsh hired us to find her salt wagons. We left Saltmarket owing the ferryman.")
    tell("+300sp Odile's advance", shared=False)
    with step("64") as action:
        time.move(action, area=fields)
        time.travel(action, seconds=8 * HOUR)
    meet(
        "Merchants", 7, mood="66", seen_as="Met a caravan hurrying the other way, with empty carts."
    )
    with step() as action:
        cards.keep_band(action)
        encounters.end(
            action, outcome=Encounter.Outcome.PARLEYED, note="They turned back at the fen."
        )
    tell("-40sp a mule", shared=False)
    tell("Bought a mule from them. She is loud.")
    with step("71") as action:
        time.wait(action, seconds=9 * HOUR)
    meet(
        "Ghouls",
        3,
        mood="14",
        seen_as="Three grey figures came out of the stubble at night, in carters' smocks.",
    )
    with step() as action:
        dice = dict(
            zip((one.pk for one in action.party), ("41", "77 52", "84", "63 9"), strict=True)
        )
        fright.check(action, dice=dice)
        party.set_pool(action, action.party[0], pool="FT", left=18)
        party.set_pool(action, action.party[1], pool="EN", left=12)
    with step() as action:
        encounters.end(action, outcome=Encounter.Outcome.FOUGHT, note="Aldith held the gate alone.")
    with step() as action:
        record.note(
            action, "The [[ghouls]] were Odile's carters, with barrow earth in their pockets."
        )
        action.recorder.change(action.entries[0], pinned=True)
    with step("58") as action:
        time.camp(action)
    with step("83") as action:
        time.move(action, area=fen)
    tell("Crossed into Greyfen by the drowned causeway.")
    with step() as action:
        session = action.campaign.sessions.get()
        sessions.end(action, session)
        sessions.edit(action, session, title="The ferryman's due", recap=RECAP, recap_shared=True)


def backdate(campaign: Campaign, *, weeks: int) -> date:
    """Returns the day that the evening is now said to have been played on."""
    day = timezone.localdate() - timedelta(weeks=weeks)
    campaign.sessions.update(date=day)
    SharedSession.objects.filter(link_id=campaign.pk).update(date=day)
    return day
