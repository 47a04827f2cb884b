"""What the GM types into the log: notes, loose dice and payments."""

import re
from dataclasses import replace

from play.action import Action
from rulebook.coins import in_pennies, read_payment
from rulebook.dice import Dice, looks_like_dice

_ROLL = re.compile(
    r"(?:/?r(?:oll)? )?(?P<dice>[^=]{1,400}?)(?: ?= ?(?P<typed>[0-9 ,]+?))?(?P<reason> for .+)?",
    re.IGNORECASE,
)


def note(action: Action, text: str, *, shared: bool = False) -> None:
    """`-40sp` changes the purse. Dice are rolled, or take the GM's own: `2d6+1 = 7`."""
    if payment := read_payment(text):
        pay(action, *payment)
        return
    asked = _ROLL.fullmatch(text)
    if asked and looks_like_dice(asked["dice"]):
        roll = action.roller.using(asked["typed"] or "").roll("Rolled", Dice.parse(asked["dice"]))
        text = f"{roll.dice}{asked['reason'] or ''}: {roll.shown}"
    action.log(text, party_text=text, shared=shared)


def pay(action: Action, farthings: int, reason: str) -> None:
    """The purse can go into debt: the GM knows what else the party carries."""
    change_purse(action, farthings)
    words = f"{'Paid' if farthings < 0 else 'Gained'} {in_pennies(abs(farthings))}"
    words += f": {reason}" if reason else ""
    action.log(words, party_text=words)


def change_purse(action: Action, farthings: int) -> None:
    action.campaign.purse += farthings
    action.toll = replace(action.toll, farthings=action.toll.farthings + farthings)
