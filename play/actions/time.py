"""What the GM can do with time: travel, camp, wait, move, check, set the clock or a timer."""

from dataclasses import replace

from campaign.models import Area
from encounters.routes import Plan, new_route
from play.action import Action, StaleScreen
from play.actions import encounters, fright, healing, passing
from rulebook import journey as journeys
from rulebook.clock import Season, day_of, days_into_year_for, duration, exact_time
from rulebook.errors import RuleError
from rulebook.timers import Timer

MOST_TIMERS = 20


def travel(action: Action, *, seconds: int, push_on: bool = False) -> None:
    campaign = action.campaign
    journey = campaign.journey.setting_out(
        seconds, push_on=push_on, days_march=campaign.rules.days_march
    )
    journey = replace(journey, mounted=action.company.cavalcade.mounted)
    encounters.set_aside(action)
    passing.pass_time(action, journeys.march, journey, setting_out=True)


def set_out(action: Action, plan: Plan) -> None:
    """On a journey of several legs, whose route is remembered."""
    campaign = action.campaign
    if route := new_route(campaign, plan):
        action.recorder.create(route)
    campaign.journey = plan.as_journey(campaign)
    encounters.set_aside(action)
    passing.follow_the_route(action, setting_out=True)


def camp(action: Action) -> None:
    encounters.set_aside(action)
    passing.pass_time(action, journeys.camp, action.campaign.journey)


def wait(action: Action, *, seconds: int) -> None:
    passing.pass_time(action, journeys.wait, replace(action.campaign.journey, to_wait=seconds))


def resume(action: Action) -> None:
    """Takes up whatever was broken off."""
    journey = action.campaign.journey
    if not journey.unfinished:
        raise StaleScreen
    encounters.set_aside(action)
    if journey.left and not journey.to_wait:
        passing.follow_the_route(action)
    else:
        passing.pass_time(action, journeys.wait if journey.to_wait else journeys.camp, journey)


def give_up(action: Action) -> None:
    action.campaign.journey = action.campaign.journey.given_up()


def move(action: Action, *, area: Area) -> None:
    encounters.set_aside(action)
    passing.enter(action, area)


def check_now(action: Action) -> None:
    campaign = action.campaign
    if action.area.country(campaign.rules).at(campaign.clock).chance is None:
        raise RuleError(f"{action.area} has no random encounters. Stage one instead.")
    passing.pass_time(action, journeys.check_now, campaign.journey)


def set_clock(action: Action, *, clock: int, season: Season) -> None:
    """No checks are made for the time skipped, and it neither tires nor rests the party."""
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
    healing.outlast(action)
    passing.ring_timers(action)


def start_timer(action: Action, *, name: str, seconds: int) -> None:
    """One of the same name starts again."""
    campaign = action.campaign
    others = [timer for timer in campaign.timers if timer.name.casefold() != name.casefold()]
    if len(others) >= MOST_TIMERS:
        raise RuleError(f"At most {MOST_TIMERS} timers can run at once.")
    campaign.timers = tuple(
        sorted([*others, Timer(name, campaign.clock + seconds)], key=lambda timer: timer.ends)
    )
    words = f"{name}: {duration(seconds)}"
    action.log(words, party_text=words, unseen=True)


def stop_timer(action: Action, *, name: str) -> None:
    action.campaign.timers = tuple(timer for timer in action.campaign.timers if timer.name != name)
