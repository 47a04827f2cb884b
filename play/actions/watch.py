"""The watch, when something finds the camp."""

from dataclasses import replace

from play.action import Action, still_there
from rulebook.clock import is_night
from rulebook.watches import Watch, on_watch


def raise_the_alarm(action: Action, camped_at: int) -> None:
    if not any(one.present for one in action.party):
        return
    now = action.campaign.clock
    order = [one for one in action.watch_order if one.can_act(now)]
    keeper = on_watch(order, camped_at=camped_at, now=now) if order else None
    sleepers = [one.name for one in action.party if one.present and one != keeper and is_night(now)]
    watch = Watch(sleepers=tuple(sleepers))
    if keeper:
        watch = replace(watch, keeper=keeper.name, perception=keeper.sheet.figures.get("PC"))
    _test(action, watch)


def test_again(action: Action) -> None:
    watch = still_there(action.open_encounter.watch)
    _test(action, watch)


def _test(action: Action, watch: Watch) -> None:
    watch = watch.tested(action.roller, readiness=action.campaign.rules.readiness)
    action.recorder.change(action.open_encounter, watch=watch)
    action.log(str(watch), party_text=str(watch))
