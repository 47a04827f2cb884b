"""The one place where time passes. Whatever the clock drives is called from here, in order."""

from dataclasses import replace

from campaign.models import Area
from encounters.gathering import Gathering
from play.action import Action
from play.actions import encounters, fright, healing, placed, watch
from rulebook import journey as journeys
from rulebook.clock import duration
from rulebook.consulting import Source
from rulebook.danger import Danger
from rulebook.dice import Roll
from rulebook.errors import RuleError
from rulebook.journey import Activity, Going, Journey, Stretch
from rulebook.span import Span
from rulebook.text import counted, listed
from rulebook.travel import Doing

MOST_CHECKS_IN_A_LINE = 100


class Checks:
    """Makes each check, and rolls the table when one succeeds, since it may yet give nothing."""

    def __init__(self, action: Action) -> None:
        self.action = action
        self.quiet: list[Roll] = []
        self.met: Gathering | None = None
        self._sources: list[Source] | None = None

    def __call__(self, danger: Danger, clock: int) -> bool:
        action = self.action
        if not danger.check(action.roller):
            self.quiet += action.roller.take_rolls()
            return False
        gathering = action.gathering(clock)
        self._sources = self._sources or gathering.shelf.sources_for(action.area)
        gathering.consult(self._sources)
        if gathering or gathering.finds:
            self.met = gathering
        else:
            self.quiet += gathering.rolls
        return self.met is not None


def pass_time(
    action: Action, activity: Activity, journey: Journey, *, setting_out: bool = False
) -> bool:
    """Returns whether something interrupted it."""
    campaign, area, checks = action.campaign, action.area, Checks(action)
    rules, began = campaign.rules, campaign.clock
    timed = placed.waiting_for_their_time(action)
    interruptions = [*(one.ends for one in campaign.timers), *(one.due or 0 for one in timed)]
    going = Going(
        area.country(rules),
        checks,
        rules.days_march,
        until=min(interruptions, default=None),
        next_check_percent=lambda: (
            action.roller.figure(Span(75, 125)) if rules.vary_checks else 100
        ),
    )
    stretch = activity(journey, began, going)
    campaign.clock, campaign.journey = stretch.now, stretch.journey

    if stretch.now > began:
        _log_the_stretch(action, stretch, setting_out=setting_out)
    if checks.quiet:
        _log_quiet_checks(action, tuple(checks.quiet))
    fright.let_time_work(action, passed=stretch.now - began, slept=stretch.slept)
    healing.live_through_it(action, stretch, began=began)
    ring_timers(action)
    if checks.met is not None:
        encounters.meet(action, checks.met)
        if stretch.met_in_camp is not None and action.creatures:
            watch.raise_the_alarm(action, stretch.met_in_camp)
    for one in reversed(timed):
        if (one.due or 0) <= stretch.now:
            placed.begin(action, one)
    return stretch.stopped


def follow_the_route(action: Action, *, setting_out: bool = False) -> None:
    """Leg after leg, until the end or the first interruption."""
    campaign = action.campaign
    while campaign.journey.left:
        if not campaign.journey.to_march:
            leg, *later = campaign.journey.legs
            campaign.journey = replace(campaign.journey, to_march=leg.seconds, legs=tuple(later))
            if leg.area_id != campaign.area_id:
                setting_out = True
                area = campaign.areas.filter(pk=leg.area_id, deleted_at=None).first()
                if area is None:
                    raise RuleError(
                        "The next area on the route has been removed. Stop here, or bring it back."
                    )
                if enter(action, area):
                    return
        if pass_time(action, journeys.march, campaign.journey, setting_out=setting_out):
            return


def enter(action: Action, area: Area) -> bool:
    """Returns whether something happened. A placed encounter puts off an overdue check."""
    campaign, known = action.campaign, area.party_name
    campaign.area = area
    campaign.journey = replace(campaign.journey, camped_at=None, to_wait=0)
    if known:
        action.recorder.change(area, on_party_map=True)
    action.log(
        f"Moved to {area}",
        party_text=f"Came to {known}" if known else "Moved on",
        shared=bool(known),
    )
    return placed.begin_on_entering(action) or pass_time(action, journeys.arrive, campaign.journey)


def ring_timers(action: Action) -> None:
    campaign = action.campaign
    if over := [timer.name for timer in campaign.timers if timer.ends <= campaign.clock]:
        campaign.timers = tuple(timer for timer in campaign.timers if timer.ends > campaign.clock)
        action.alert = f"{listed(over)} {'runs' if len(over) == 1 else 'run'} out"
        action.log(action.alert, party_text=action.alert, unseen=True)


def _log_the_stretch(action: Action, stretch: Stretch, *, setting_out: bool) -> None:
    area = action.area
    if marched := stretch.time_spent(Doing.MARCHING):
        text = f"Travelled {duration(marched, in_days=False)} in {area}"
        text += f", with {counted(stretch.nights, 'night')} in camp" if stretch.nights else ""
        text += ", then made camp" if stretch.journey.camped_at is not None else ""
        words = (
            f"Travelled {'' if setting_out else 'on '}through {area.party_name}"
            if area.party_name
            else "Travelled on"
        )
        action.log(text, party_text=words, shared=bool(area.party_name))
        if area.party_name:
            action.recorder.change(area, on_party_map=True)
    elif camped := stretch.time_spent(Doing.CAMPING, Doing.SLEEPING):
        action.log(f"Camped {duration(camped, in_days=False)} in {area}", party_text="Made camp")
    else:
        action.log(f"Waited {duration(stretch.time_spent(Doing.WAITING))}", party_text="Waited")


def _log_quiet_checks(action: Action, rolls: tuple[Roll, ...]) -> None:
    def words(rolls: tuple[Roll, ...]) -> str:
        return counted(sum(roll.against is not None for roll in rolls), "quiet check")

    campaign, last = action.campaign, None
    if not action.entries and not campaign.session_is_stale:
        last = campaign.entries.filter(session=campaign.session_id).last()
    if last and last.quiet and len(last.rolls) < MOST_CHECKS_IN_A_LINE:
        action.recorder.change(last, rolls=last.rolls + rolls, text=words(last.rolls + rolls))
        action.entries.append(last)
    else:
        action.log(words(rolls), party_text="All was quiet", rolls=rolls, quiet=True)
