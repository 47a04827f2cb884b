"""The buttons that pass time or move the party."""

from play.action import Action, StaleScreen
from play.actions import party, time
from play.forms import ClockForm, MoveForm, TravelForm, WaitForm
from play.views.posting import Typed, action_view, by_character
from rulebook.clock import DAY, parse_duration
from rulebook.errors import RuleError
from rulebook.journey import DAYS_MARCH


@action_view("travel", TravelForm)
def travel(action: Action, typed: Typed) -> None:
    seconds = parse_duration(typed["duration"], day=DAY if typed["push_on"] else DAYS_MARCH)
    time.travel(action, seconds=seconds, push_on=typed["push_on"])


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
    areas = action.campaign.destinations("" if typed["pk"] else typed["q"])
    area = areas.filter(pk=typed["pk"]).first() if typed["pk"] else areas.first()
    if area is None and typed["pk"]:
        raise StaleScreen
    if area is None or not (typed["pk"] or typed["q"]):
        raise RuleError("Pick an area from the list, or type part of its name.")
    time.move(action, area=area)


@action_view("clock", ClockForm)
def set_clock(action: Action, typed: Typed) -> None:
    time.set_clock(action, clock=(typed["day"] - 1) * DAY + typed["time"], season=typed["season"])


@action_view("surprise", on_encounter=True)
def test_the_watch(action: Action, typed: Typed) -> None:
    time.test_the_watch(action)


@action_view("watches")
def set_watches(action: Action, typed: Typed) -> None:
    places = by_character(typed, "watch").items()
    party.set_watches(
        action, {pk: int(n[:3]) or None if n.isdecimal() else None for pk, n in places}
    )
