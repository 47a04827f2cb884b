"""What comes with those met: their lair, young, treasure and wares."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rulebook.clock import Season
from rulebook.coins import PENNY
from rulebook.dice import Roller
from rulebook.outcomes import Part
from rulebook.species import Species, Treasure, Young
from rulebook.text import sentence

LAIR_CHANCE = 25  # ours


@dataclass(frozen=True, slots=True, kw_only=True)
class Find:
    of: str
    """The species, or the class of humans, that it came with."""
    text: str
    farthings: int = 0
    """What the party's purse gains by taking it."""
    taken: bool = False
    spent: Part | None = None
    """The deck or table that had run out, if that is what it tells of."""


def roll_finds(
    species: Species, number: int, season: Season, roller: Roller, *, lair_chance: int = LAIR_CHANCE
) -> list[Find]:
    young = [one for one in species.young if one.season in {None, season} and number >= one.adults]
    treasure = [one for one in species.treasure if number >= one.band]
    kept: list[Young | Treasure] = [*young, *treasure]
    at_home = any(one.in_lair for one in kept) and _is_so("At their lair", lair_chance, roller)
    finds = [Find(of=species.name, text="At their lair")] if at_home else []
    for brood in young:
        if (at_home or not brood.in_lair) and _is_so(f"Any {brood.name}", brood.chance, roller):
            born = roller.amount(sentence(brood.name), brood.number).total
            if born > 0:
                finds.append(Find(of=species.name, text=f"{sentence(brood.name)}: {born:,}"))
    within_reach = (one for one in treasure if at_home or not one.in_lair)
    return [*finds, *roll_treasure(species.name, within_reach, number, roller)]


def roll_treasure(
    of: str, treasures: Iterable[Treasure], number: int, roller: Roller
) -> Iterator[Find]:
    """One roll serves for all, where each has a share. Money never goes below nothing."""
    for treasure in treasures:
        if number < treasure.band or not _is_so(
            f"Chance of {treasure.name}", treasure.chance, roller
        ):
            continue
        name = sentence(treasure.name)
        purpose, shares = (f"{name}, each", number) if treasure.each else (name, 1)
        pennies = roller.amount(purpose, treasure.value).total
        if pennies > 0:
            yield Find(of=of, text=name, farthings=shares * pennies * PENNY)


def _is_so(what: str, chance: int, roller: Roller) -> bool:
    return chance >= 100 or roller.check(what, chance=chance).passed
