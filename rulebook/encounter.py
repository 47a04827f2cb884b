"""Who is met, and how many (rule 131.2)."""

from collections.abc import Mapping
from typing import TypeAlias

from rulebook.bands import roll_band
from rulebook.clock import Season
from rulebook.dice import Dice, Modifier, Roller
from rulebook.encounter_tables import HUMANS, Meeting, number_dice
from rulebook.errors import RuleError
from rulebook.finds import Find, roll_finds
from rulebook.groups import Band, Method, roll_group
from rulebook.humans import HUMAN_CLASSES, HUMANS_COLUMN, HumanClass
from rulebook.names import strange_name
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
        number = roller.roll("Number", dice).total
        if number > LARGEST_GROUP:
            raise RuleError(
                f"{dice.printed} came to {number:,}. A group met is at most {LARGEST_GROUP:,}."
            )
        return max(1, number)
    if isinstance(folk, HumanClass):
        return roller.roll("Number", folk.number, within=Span(1, LARGEST_GROUP)).total
    span = folk.number or Span(1, 1)
    return (
        roller.roll("Number", number_dice(folk), within=span).total if span.width > 1 else span.low
    )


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
) -> Band:
    """Their figures, and whatever comes with them."""
    if isinstance(folk, HumanClass):
        if method is not Method.EACH:
            raise RuleError("Humans have no spans to pick from, so each is rolled.")
        return roll_band(folk, number, bestiary, roller, at_sea=at_sea)
    creatures = roll_group(slug, folk, number, roller, method)
    finds = roll_finds(folk, number, season, roller)
    if folk.arms and number > 1:
        finds.insert(0, Find(of=folk.name, text=f"Led by {strange_name(roller)}"))
    return Band(creatures, finds)
