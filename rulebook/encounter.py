"""How many are met, and what they are like (rule 131.2)."""

from collections.abc import Mapping
from typing import TypeAlias

from rulebook.bands import roll_band
from rulebook.clock import Season
from rulebook.dice import Dice, Roller
from rulebook.dice.tree import Number
from rulebook.encounter_tables import number_dice
from rulebook.errors import RuleError
from rulebook.finds import LAIR_CHANCE, Find, roll_finds
from rulebook.groups import Band, Method, roll_group
from rulebook.humans import HumanClass
from rulebook.names import strange_name
from rulebook.span import Span
from rulebook.species import LARGEST_GROUP, Species

Folk: TypeAlias = Species | HumanClass
ANY_GROUP = Span(1, LARGEST_GROUP)


def number_roll(folk: Folk, dice: Dice | None = None) -> tuple[Dice, Span]:
    """A built row keeps within the species' span. The GM's own dice need not."""
    if dice:
        return dice, ANY_GROUP
    if isinstance(folk, HumanClass):
        return folk.number, ANY_GROUP
    span = folk.number or Span(1, 1)
    return number_dice(folk) if span.width > 1 else Dice.parse(str(span.low)), span


def roll_number(folk: Folk, roller: Roller, dice: Dice | None = None) -> int:
    dice, within = number_roll(folk, dice)
    if isinstance(dice.tree, Number):
        return within.nearest(dice.tree.value)
    return roller.roll("Number", dice, within=within).total


def roll_met(
    slug: str,
    folk: Folk,
    number: int,
    bestiary: Mapping[str, Species],
    roller: Roller,
    *,
    season: Season,
    at_sea: bool = False,
    method: Method = Method.EACH,
    lair_chance: int = LAIR_CHANCE,
) -> Band:
    """Their figures, and whatever comes with them."""
    if isinstance(folk, HumanClass):
        if method is not Method.EACH:
            raise RuleError("Humans have no spans to pick from, so each is rolled.")
        return roll_band(folk, number, bestiary, roller, at_sea=at_sea)
    creatures = roll_group(slug, folk, number, roller, method)
    finds = roll_finds(folk, number, season, roller, lair_chance=lair_chance)
    if folk.arms and number > 1:
        finds.insert(0, Find(of=folk.name, text=f"Led by {strange_name(roller)}"))
    return Band(creatures, finds)
