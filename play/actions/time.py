"""Passing time: travel, camp, waiting, moving, checks and the clock."""

from collections.abc import Callable
from dataclasses import replace

from campaign.models import Area
from play.action import Action, StaleScreen
from play.actions import encounters, fright
from rulebook import journey as journeys
from rulebook.clock import Season, day_of, days_into_year_for, duration, exact_time, is_night
from rulebook.danger import Danger
from rulebook.dice import Roll, Roller
from rulebook.errors import RuleError
from rulebook.journey import Journey, Stretch
from rulebook.text import counted
from rulebook.watches import Watch, on_watch

Activity = Callable[[Journey, int, Danger, Roller], Stretch]
MOST_CHECKS_IN_A_LINE = 100


def travel(action: Action, *, seconds: int, push_on: bool = False) -> None:
    journey = action.campaign.journey.setting_out(seconds, push_on=push_on)
    encounters.set_aside(action)
    _pass_time(action, journeys.march, journey, news=f"Travelled through {action.area.party_name}")


def camp(action: Action) -> None:
    encounters.set_aside(action)
    _pass_time(action, journeys.camp, action.campaign.journey)


def wait(action: Action, *, seconds: int) -> None:
    _pass_time(action, journeys.wait, replace(action.campaign.journey, to_wait=seconds))


def resume(action: Action) -> None:
    """Takes up whatever an encounter broke off."""
    journey = action.campaign.journey
    if not journey.unfinished:
        raise StaleScreen
    encounters.set_aside(action)
    activity = (
        journeys.wait if journey.to_wait else journeys.march if journey.to_march else journeys.camp
    )
    _pass_time(action, activity, journey)


def give_up(action: Action) -> None:
    action.campaign.journey = action.campaign.journey.given_up()


def move(action: Action, *, area: Area) -> None:
    action.campaign.area = area
    encounters.set_aside(action)
    known = area.party_name
    action.log(
        f"Moved to {area}",
        party_text=f"Came to {known}" if known else "Moved on",
        shared=bool(known),
    )
    _pass_time(action, journeys.arrive, action.campaign.journey)


def check_now(action: Action) -> None:
    area = action.area
    if area.danger.chance is None:
        raise RuleError(f"{area} has no random encounters. Stage one instead.")
    _pass_time(action, journeys.check_now, action.campaign.journey)


def set_clock(action: Action, *, clock: int, season: Season) -> None:
    """No checks are made for the time skipped."""
    campaign = action.campaign
    passed, journey = clock - campaign.clock, campaign.journey
    if passed:
        same_day = day_of(clock) == day_of(campaign.clock)
        campaign.journey = replace(
            journey, camped_at=None, marched=journey.marched if same_day else 0
        )
    campaign.clock = clock
    if season is not campaign.season:
        campaign.days_into_year = days_into_year_for(season, clock)
    action.log(f"Set the clock to {exact_time(clock)}, {season}", party_text="Time passed")
    fright.let_time_work(action, passed=passed, slept=False)


def _pass_time(action: Action, activity: Activity, journey: Journey, *, news: str = "") -> None:
    """The one place where time passes. Whatever the clock drives is called from here, in order."""
    campaign, area = action.campaign, action.area
    began = campaign.clock
    stretch = activity(journey, began, area.danger, action.roller)
    checks = action.roller.take_rolls()
    quiet, met = (checks[:-1], checks[-1:]) if stretch.met else (checks, ())
    campaign.clock, campaign.journey = stretch.now, stretch.journey

    if stretch.now > began:
        shared = bool(news and area.party_name and stretch.marched)
        text, party_text = _account_of(stretch, area)
        action.log(text, party_text=news if shared else party_text, shared=shared)
    if quiet:
        _log_quiet_checks(action, quiet)
    fright.let_time_work(action, passed=stretch.now - began, slept=stretch.slept)
    if stretch.met:
        encounters.from_table(action, check=met)
        if stretch.met_in_camp is not None:
            _raise_the_alarm(action, stretch.met_in_camp)


def _account_of(stretch: Stretch, area: Area) -> tuple[str, str]:
    """For the GM, and for the party."""
    if stretch.marched:
        camps = f", with {counted(stretch.nights, 'night')} in camp" if stretch.nights else ""
        if stretch.journey.camped_at is not None:
            camps += ", then made camp"
        return (
            f"Travelled {duration(stretch.marched, in_days=False)} in {area}{camps}",
            "Travelled on",
        )
    if stretch.camped:
        return f"Camped {duration(stretch.camped, in_days=False)} in {area}", "Made camp"
    return f"Waited {duration(stretch.waited)}", "Waited"


def _log_quiet_checks(action: Action, checks: tuple[Roll, ...]) -> None:
    campaign = action.campaign
    last = None
    if not action.entries and not campaign.session_is_stale:
        last = campaign.entries.filter(session=campaign.session_id).last()
    if last and last.quiet and len(last.rolls) < MOST_CHECKS_IN_A_LINE:
        rolls = last.rolls + checks
        action.recorder.change(last, rolls=rolls, text=counted(len(rolls), "quiet check"))
        action.entries.append(last)
    else:
        action.log(
            counted(len(checks), "quiet check"),
            party_text="All was quiet",
            rolls=checks,
            quiet=True,
        )


def _raise_the_alarm(action: Action, camped_at: int) -> None:
    if not any(one.present for one in action.party):
        return
    now = action.campaign.clock
    order = [one for one in action.watch_order if one in action.able]
    keeper = on_watch(order, camped_at=camped_at, now=now) if order else None
    sleepers = [one.name for one in action.party if one.present and one != keeper and is_night(now)]
    watch = Watch(sleepers=tuple(sleepers))
    if keeper:
        watch = replace(watch, keeper=keeper.name, perception=keeper.sheet.figures.get("PC"))
    action.recorder.change(action.open_encounter, watch=watch)
    test_the_watch(action)


def test_the_watch(action: Action) -> None:
    encounter = action.open_encounter
    if encounter.watch is None:
        raise StaleScreen
    watch = encounter.watch.tested(action.roller)
    action.recorder.change(encounter, watch=watch)
    action.log(str(watch), party_text=str(watch))
