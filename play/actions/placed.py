"""Starting placed encounters: by hand, on entering an area, or when their time comes."""

from encounters.models import Encounter, Placed
from play.action import Action
from play.actions import encounters
from rulebook.errors import RuleError


def begin(action: Action, placed: Placed) -> None:
    """With whoever survives, as they were left. One that is unfinished is taken up again."""
    if unfinished := placed.encounters.exclude(state=Encounter.State.ENDED).first():
        if unfinished.state == Encounter.State.OPEN:
            raise RuleError(f"{placed} is open already.")
        encounters.take_up(action, pk=unfinished.pk)
        return
    action.recorder.change(placed, met=True, due=None)
    encounters.start(
        action,
        placed.survivors(),
        finds=placed.finds,
        aloud=placed.aloud,
        reaction=placed.reaction,
        placed=placed,
    )


def begin_on_entering(action: Action) -> bool:
    """Whether any did. The first placed ends up open, with the others set aside behind it."""
    waiting = action.area.placed.filter(starts=Placed.Starts.ON_ENTERING, deleted_at=None)
    ready = [one for one in waiting.order_by("-pk") if not one.met or one.survivors()]
    for placed in ready:
        begin(action, placed)
    return bool(ready)


def waiting_for_their_time(action: Action) -> list[Placed]:
    """Soonest first. They come wherever the party is."""
    timed = action.campaign.placed.filter(due__isnull=False, deleted_at=None, area__deleted_at=None)
    return sorted(timed, key=lambda placed: placed.due or 0)
