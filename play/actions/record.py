"""The session's record: notes, loose dice, and where one evening ends and the next begins."""

from django.utils import timezone

from play.action import Action
from rulebook.dice import Dice, looks_like_dice


def note(action: Action, text: str, *, shared: bool = False) -> None:
    """Dice are rolled, or take the GM's own after an equals sign: `2d6+1 = 7`."""
    notation, _, typed = text.partition("=")
    if looks_like_dice(notation) and not any(map(str.isalpha, typed)):
        roll = action.roller.using(typed).roll("Rolled", Dice.parse(notation.strip()))
        text = f"{roll.dice}: {roll.shown}"
    action.log(text, party_text=text, shared=shared)


def end_session(action: Action) -> None:
    action.campaign.session = None


def continue_session(action: Action) -> None:
    action.campaign.played_at = timezone.now()
