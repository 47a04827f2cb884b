"""Hand edits to the party: wounds, conditions, who is present and who keeps watch."""

from collections.abc import Mapping

from campaign.models import Individual
from play.action import Action, still_there
from play.actions import fright
from rulebook.wounds import Pool


def character_in(action: Action, pk: int) -> Individual:
    return still_there(next((one for one in action.party if one.pk == pk), None))


def set_pool(action: Action, character: Individual, *, pool: Pool, left: int) -> None:
    wounds = character.wounds_at(action.campaign.clock)
    changed = wounds.leaving(pool, left, character.sheet)
    was, now = (one.left(pool, character.sheet) for one in (wounds, changed))
    if now != was:
        action.recorder.change(character, wounds=changed)
        _log(action, f"{character}: {pool} {was} → {now}")
    stuck = character.nerve.fright and character.nerve.fright.then
    if now < was and stuck and character in action.able:
        fright.slap(action, character, dice={})


def add_condition(action: Action, character: Individual, condition: str) -> None:
    action.recorder.change(character, wounds=character.wounds.with_condition(condition))
    _log(action, f"{character}: {condition}")


def lift_condition(action: Action, character: Individual, condition: str) -> None:
    action.recorder.change(character, wounds=character.wounds.without_condition(condition))
    _log(action, f"{character}: no longer {condition}")


def set_present(action: Action, character: Individual, *, present: bool) -> None:
    action.recorder.change(character, present=present)


def set_watches(action: Action, watches: Mapping[int, int | None]) -> None:
    for character in action.party:
        action.recorder.change(character, watch=watches.get(character.pk, character.watch))


def _log(action: Action, words: str) -> None:
    action.log(words, party_text=words)
