"""Hand edits to the party: wounds, conditions, who is present and who keeps watch."""

from collections.abc import Mapping

from campaign.models import Individual
from play.action import Action, still_there
from play.actions import fright
from rulebook.clock import parse_duration
from rulebook.conditions import Condition
from rulebook.errors import RuleError
from rulebook.looks import as_felt
from rulebook.recovery import eat
from rulebook.sheet import Pool
from rulebook.toll import changes_between


def character_in(action: Action, pk: int) -> Individual:
    return still_there(next((one for one in action.party if one.pk == pk), None))


def anyone_in(action: Action, pk: int) -> Individual:
    return still_there(next((one for one in action.everyone if one.pk == pk), None))


def set_pool(action: Action, character: Individual, *, pool: Pool, left: int) -> None:
    wounds = character.wounds_at(action.campaign.clock)
    changed = wounds.leaving(pool, left, character.sheet)
    was, now = (one.left(pool, character.sheet) for one in (wounds, changed))
    if now != was:
        action.wound(character, changed)
        words = f"{character}: {character.sheet.short_name(pool)} {was} → {now}"
        action.log(words, party_text=words * _is_a_players(character))
    if now < was and character.nerve.stuck and character in action.able:
        fright.slap(action, character, dice={})


def add_condition(
    action: Action, who: Individual, condition: Condition, *, lasts: str = ""
) -> None:
    """In a fight a bare number is of Pulses, and it ends on the turn that it began on."""
    now, state = action.campaign.clock, action.encounter and action.encounter.fight
    if lasts:
        seconds = parse_duration(lasts, bare_unit="pulses" if action.is_fighting else "")
        condition = condition.lasting(seconds, now=now, turn_of=state.turn if state else None)
    action.wound(who, who.wounds_at(now).with_condition(condition))
    _log_condition(action, who, "{}", condition.name)


def lift_condition(action: Action, who: Individual, name: str) -> None:
    action.wound(who, who.wounds_at(action.campaign.clock).without_condition(name))
    _log_condition(action, who, "no longer {}", name)


def eat_a_hot_meal(action: Action) -> None:
    now, news = action.campaign.clock, []
    for one in (one for one in action.party if one.can_act(now)):
        was, fed = one.wounds, eat(one.wounds, one.sheet, now=now)
        if fed is not was:
            action.wound(one, fed)
            news.append(" ".join([one.name, *changes_between(was, fed, one.sheet)]))
    if not news:
        raise RuleError("It is too soon. A hot meal helps three times a day, 4 hours apart.")
    action.log(f"A hot meal: {', '.join(news)}", party_text="Had a hot meal")


def set_present(action: Action, character: Individual, *, present: bool) -> None:
    action.recorder.change(character, present=present)


def set_watches(action: Action, watches: Mapping[int, int | None]) -> None:
    for character in action.party:
        action.recorder.change(character, watch=watches.get(character.pk, character.watch))


def _log_condition(action: Action, who: Individual, wording: str, name: str) -> None:
    felt = as_felt(name) * _is_a_players(who)
    action.log(
        f"{who}: {wording.format(name)}", party_text=felt and f"{who}: {wording.format(felt)}"
    )


def _is_a_players(who: Individual) -> bool:
    return who.role == Individual.Role.CHARACTER
