"""One action in progress: its scene, its dice, its recorder and its log."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

from django.db.models import Max
from django.utils import timezone

from campaign.models import Area, Campaign, Entry, Individual, Session
from encounters.gathering import Gathering
from encounters.models import Encounter
from encounters.tables import Shelf
from play.publishing import publish
from play.recorder import Recorder
from play.scene import Scene
from rulebook.dice import Roll, Roller
from rulebook.errors import RuleError
from rulebook.fight.account import UNTOLD, Line
from rulebook.toll import Effect, Toll
from rulebook.wounds import Wounds

T = TypeVar("T")
NOTHING_TO_TELL = "Something changed"


class StaleScreen(Exception):
    """The screen that sent an action no longer matches the table."""


def still_there(found: T | None) -> T:
    """Whatever the screen named. If it has gone, the screen was stale."""
    if found is None:
        raise StaleScreen
    return found


class Action(Scene):
    """Change the campaign's play state directly, and every other row through `recorder`."""

    def __init__(self, campaign: Campaign, roller: Roller) -> None:
        super().__init__(campaign)
        self.roller = roller
        self.recorder = Recorder()
        self.entries: list[Entry] = []
        self.toll = Toll()
        """Of what has been done since the last entry."""

    def gathering(self, clock: int | None = None) -> Gathering:
        campaign = self.campaign
        return Gathering(
            self._shelf, campaign.area, self.roller, campaign.clock if clock is None else clock
        )

    @cached_property
    def _shelf(self) -> Shelf:
        return Shelf(self.campaign)

    @property
    def area(self) -> Area:
        if self.campaign.area is None:
            raise RuleError("The party is nowhere yet. Make an area first.")
        return self.campaign.area

    @property
    def open_encounter(self) -> Encounter:
        return still_there(self.encounter)

    def log(
        self,
        text: str,
        *,
        party_text: str = "",
        shared: bool = False,
        rolls: tuple[Roll, ...] | None = None,
        quiet: bool = False,
        unseen: bool = False,
    ) -> Entry:
        """`party_text` is what sharing would publish. With none, it is left out when many are.

        `rolls` defaults to those not yet logged.
        """
        rolls = self.roller.take_rolls() if rolls is None else rolls
        line = Line(text, party_text or NOTHING_TO_TELL, rolls, self.toll)
        entry = self._entry(line, quiet=quiet, unseen=unseen or not party_text)
        self.toll = Toll()
        self.entries.append(self.recorder.create(entry))
        if shared:
            publish(self.recorder, [entry])
        return entry

    def log_lines(self, lines: Sequence[Line]) -> None:
        entries = [self._entry(one, blow=True, unseen=one.party_text == UNTOLD) for one in lines]
        self.entries += self.recorder.create_all(entries)

    def wound(self, who: Individual, wounds: Wounds, *, fallen: int = 0) -> None:
        """For better or worse. The next entry answers for it, so that it can be corrected."""
        was = who.wounds_at(self.campaign.clock)
        if effect := Effect.between(who.pk, was, wounds, fallen=fallen):
            self.toll = replace(self.toll, effects=(*self.toll.effects, effect))
        self.recorder.change(who, wounds=wounds, count=max(1, who.count - fallen))

    def _entry(self, line: Line, **marks: bool) -> Entry:
        campaign = self.campaign
        if campaign.session_id is None or campaign.session_is_stale:
            self.open_session()
        campaign.played_at = timezone.now()
        return Entry(
            campaign=campaign,
            session=campaign.session,
            clock=campaign.clock,
            text=line.text,
            rolls=line.rolls,
            encounter=self.encounter.pk if self.encounter else None,
            toll=line.toll,
            party_text=line.party_text,
            party_place=campaign.area.party_name if campaign.area else "",
            **marks,
        )

    def open_session(self) -> None:
        last = self.campaign.sessions.aggregate(last=Max("ordinal", default=-1))["last"]
        session = Session(campaign=self.campaign, ordinal=last + 1, date=timezone.localdate())
        self.campaign.session = self.recorder.create(session)
        self.campaign.played_at = timezone.now()
