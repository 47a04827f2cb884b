"""Dice: reading an expression, rolling it, and showing the working."""

from rulebook.dice.expression import D6, D10, D100, Amount, Dice, looks_like_dice, with_dice_rolled
from rulebook.dice.roll import Modifier, Roll, modifier
from rulebook.dice.roller import Roller

__all__ = [
    "D6",
    "D10",
    "D100",
    "Amount",
    "Dice",
    "Modifier",
    "Roll",
    "Roller",
    "looks_like_dice",
    "modifier",
    "with_dice_rolled",
]
