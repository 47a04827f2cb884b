"""Who is met, and how many (rule 131.2)."""

from collections.abc import Mapping
from typing import TypeAlias

from rulebook.dice import Dice, Modifier, Roller
from rulebook.encounter_tables import HUMANS, Meeting, number_dice
from rulebook.groups import Creature, roll_group
from rulebook.humans import HUMAN_CLASSES, HUMANS_COLUMN, HumanClass, roll_band
from rulebook.span import Span
from rulebook.species import LARGEST_GROUP, Species
from rulebook.tables import Table

Folk: TypeAlias = Species | HumanClass


def roll_who(
    table: Table[Meeting],
    bestiary: Mapping[str, Species],
    roller: Roller,
    *,
    bonus: Modifier,
    gm: int = 0,
    at_sea: bool = False,
) -> tuple[str, Folk]:
    """The slug, which humans lack, and the species or class."""
    meeting = table.roll(roller, bonus, Modifier(gm, "GM"))
    if meeting == HUMANS:
        people = HUMANS_COLUMN.roll(roller, bonus)
        return "", HUMAN_CLASSES[(at_sea and people.at_sea_become) or people.name]
    place = 1
    if len(meeting.slugs) > 1:
        place = roller.between("Shared row", Span(1, len(meeting.slugs))).total
    slug = meeting.slugs[place - 1]
    return slug, bestiary[slug]


def roll_number(folk: Folk, roller: Roller, dice: Dice | None = None) -> int:
    """At least 1. A built row also keeps within the species' span; the GM's dice need not."""
    if dice:
        return max(1, roller.roll("Number", dice).total)
    if isinstance(folk, Species):
        return roller.roll("Number", number_dice(folk), within=folk.number or Span(1, 1)).total
    return roller.roll("Number", folk.number, within=Span(1, LARGEST_GROUP)).total


def roll_creatures(folk: Folk, number: int, roller: Roller, *, at_sea: bool) -> list[Creature]:
    if isinstance(folk, Species):
        return roll_group(folk, number, roller)
    return roll_band(folk, number, roller, at_sea=at_sea)
