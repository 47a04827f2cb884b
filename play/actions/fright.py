"""The party's fright: checks, tests to recover, and what time does to it."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from campaign.models import Individual
from play.action import Action
from rulebook.conditions import DEAD
from rulebook.dice import Roll, Roller
from rulebook.errors import RuleError
from rulebook.fright import (
    Fright,
    Nerve,
    Tested,
    after_time,
    check_fright,
    dies,
    shake_out,
    suffer,
    try_to_recover,
)

PlayersDice = Mapping[int, str]
Test = Callable[[Tested, Roller], Nerve]


def check(action: Action, *, dice: PlayersDice, unexpected: bool = False) -> None:
    """For everyone present and awake. With no monster about, it is the GM's own call."""
    cause, now = action.cast.cause_of_fright, action.campaign.clock
    able = action.able
    if not able:
        raise RuleError("Nobody is here to be frightened. Add characters on the Party screen.")
    rolls = _test(
        action,
        able,
        dice,
        lambda who, roller: check_fright(
            who, cause, roller, now=now, unexpected=unexpected, table=action.campaign.rules.fright
        ),
    )
    shaken = ", ".join(f"{one} {one.nerve.fright.verb}" for one in able if one.nerve.fright)
    result = shaken or "everyone holds steady"
    _log(action, f"Fright: {result}", rolls)
    if action.encounter:
        action.recorder.change(action.encounter, fright=result)


def test_again(action: Action, *, dice: PlayersDice) -> None:
    shaken = [one for one in action.able if one.nerve.fright]
    if not shaken:
        raise RuleError("Nobody is frightened.")
    before = {one.pk: one.nerve.result for one in shaken}
    rolls = _test(action, shaken, dice, try_to_recover)
    news = [
        f"{one} is still {one.nerve.result.lower()}"
        if one.nerve.result == before[one.pk]
        else _state_of(one)
        for one in shaken
    ]
    _log(action, ", ".join(news), rolls)


def slap(action: Action, character: Individual, *, dice: PlayersDice) -> None:
    rolls = _test(action, [character], dice, shake_out)
    _log(action, f"Shaken out of it, {_state_of(character)}", rolls)


def pick(
    action: Action, character: Individual, fright: Fright | None, *, dice: PlayersDice
) -> None:
    """The GM's choice of result. None is recovery."""
    now = action.campaign.clock
    rolls = _test(
        action,
        [character],
        dice,
        lambda who, roller: (
            suffer(who, fright, roller, now=now) if fright else who.nerve.recovered()
        ),
    )
    _log(action, _state_of(character), rolls)


def forget(action: Action, character: Individual) -> None:
    """Clears what earlier frights have left: the additions, and a weakened heart."""
    action.recorder.change(character, nerve=replace(character.nerve, additions={}, weakened=0))
    words = f"{character} is over earlier frights"
    action.log(words, party_text=words)


def let_time_work(action: Action, *, passed: int, slept: bool) -> None:
    if passed <= 0:
        return
    now, news = action.campaign.clock, []
    for character in action.party:
        was = character.nerve
        if dies(was, now=now):
            action.wound(character, character.wounds.with_condition(DEAD))
            action.recorder.change(character, nerve=Nerve())
            news.append(f"{character} dies of a heart attack")
        elif was != Nerve():
            nerve = after_time(was, now=now, passed=passed, slept=slept and character.present)
            action.recorder.change(character, nerve=nerve)
            if was.result != nerve.result:
                news.append(_state_of(character))
    if news:
        action.log(", ".join(news), party_text=", ".join(news))


def _test(
    action: Action, characters: list[Individual], dice: PlayersDice, test: Test
) -> dict[int, tuple[Roll, ...]]:
    rolls = {}
    for one in characters:
        who = Tested(one.name, one.sheet.figures.get("WP", 0), one.nerve)
        action.recorder.change(one, nerve=test(who, action.roller.using(dice.get(one.pk, ""))))
        rolls[one.pk] = action.roller.take_rolls()
    return rolls


def _state_of(character: Individual) -> str:
    return f"{character} {character.nerve.news}"


def _log(action: Action, words: str, rolls: dict[int, tuple[Roll, ...]]) -> None:
    """Once an encounter is revealed, the party's own fright follows it onto their page."""
    action.log(
        words, party_text=words, shared=bool(action.revealed_as()), rolls=sum(rolls.values(), ())
    )
    if encounter := action.encounter:
        action.recorder.change(encounter, fright_rolls=encounter.fright_rolls | rolls)
