"""The buttons that pass time or move the party."""

from encounters.routes import destinations, read_plan
from play.action import Action, still_there
from play.actions import party, time, watch
from play.forms import ClockForm, MoveForm, PlanForm, TimerForm, TravelForm, WaitForm
from play.views.posting import Typed, action_view, by_character
from rulebook.clock import DAY, clock_at, parse_duration
from rulebook.errors import RuleError
from rulebook.text import sentence


@action_view("travel", TravelForm)
def travel(action: Action, typed: Typed) -> None:
    day = DAY if typed["push_on"] else action.campaign.rules.days_march
    seconds = parse_duration(typed["duration"], day=day, bare_unit="h")
    time.travel(action, seconds=seconds, push_on=typed["push_on"])


@action_view("journey", PlanForm)
def set_out(action: Action, typed: Typed) -> None:
    plan = read_plan(action.campaign, typed["grid"], typed["pace"], mounted=typed["mounted"])
    if plan is None:
        raise RuleError(typed["grid"].first_fault)
    time.set_out(action, plan)


@action_view("timer", TimerForm)
def start_timer(action: Action, typed: Typed) -> None:
    if typed["duration"] is None:
        raise RuleError("Say how long it lasts, such as 10m or 2h.")
    time.start_timer(action, name=sentence(typed["name"]), seconds=typed["duration"])


@action_view("timer", TimerForm)
def stop_timer(action: Action, typed: Typed) -> None:
    time.stop_timer(action, name=typed["name"])


@action_view("camp")
def camp(action: Action, typed: Typed) -> None:
    time.camp(action)


@action_view("wait", WaitForm)
def wait(action: Action, typed: Typed) -> None:
    time.wait(action, seconds=typed["duration"])


@action_view("resume")
def resume(action: Action, typed: Typed) -> None:
    time.resume(action)


@action_view("stop")
def give_up(action: Action, typed: Typed) -> None:
    time.give_up(action)


@action_view("check")
def check_now(action: Action, typed: Typed) -> None:
    time.check_now(action)


@action_view("move", MoveForm)
def move(action: Action, typed: Typed) -> None:
    if typed["pk"]:
        area = still_there(action.campaign.areas.filter(pk=typed["pk"], deleted_at=None).first())
    elif typed["q"] and (found := destinations(action.campaign, typed["q"], most=1)):
        area, _ = found[0]
    else:
        raise RuleError("Pick an area from the list, or type part of its name.")
    time.move(action, area=area)


@action_view("clock", ClockForm)
def set_clock(action: Action, typed: Typed) -> None:
    time.set_clock(action, clock=clock_at(typed["day"], typed["time"]), season=typed["season"])


@action_view("surprise", on_encounter=True)
def test_the_watch(action: Action, typed: Typed) -> None:
    watch.test_again(action)


@action_view("watches")
def set_watches(action: Action, typed: Typed) -> None:
    places = by_character(typed, "watch").items()
    party.set_watches(
        action, {pk: int(n[:3]) or None if n.isdecimal() else None for pk, n in places}
    )
