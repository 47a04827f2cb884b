"""Humans: their class, who is among them, and their figures (rule 131.2)."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import combinations
from math import ceil

from rulebook.arming import arm
from rulebook.characters import STARTING_PERCEPTION, suggested
from rulebook.dice import Dice, Roller
from rulebook.figures import Figure
from rulebook.gear import UNARMED, WEAPONS, Arms
from rulebook.reading import read_data
from rulebook.sheet import Sheet, Wielded
from rulebook.span import Span
from rulebook.species import Menace, Treasure
from rulebook.tables import Table

PRIMARY: tuple[Figure, ...] = ("PS", "MD", "AG", "EN", "MA", "WP")
LEAST = 5
BEAUTY = Span(7, 23)  # ours


@dataclass(frozen=True, slots=True, kw_only=True)
class Role:
    plural: str
    total: int | None = None
    rank: int | None = None
    callings: tuple[str, ...] = ()
    calling_rank: Span | None = None
    best: tuple[Figure, ...] = ()
    arms: Arms | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Among:
    """How many of a band have a role. Of several `roles`, it has any or all."""

    roles: tuple[str, ...]
    number: Span = Span(1, 1)
    per: int | None = None
    share: Fraction | None = None
    chance: int = 100
    band: int = 1
    """The smallest band that has them."""


@dataclass(frozen=True, slots=True, kw_only=True)
class HumanClass:
    name: str
    plural: str
    reaction: int
    menace: Menace
    number: Dice
    aloud: str
    arms: Arms
    alone: str = ""
    at_sea_become: str = ""
    among: tuple[Among, ...] = ()
    among_at_sea: tuple[Among, ...] = ()
    hires_the_rest: bool = False
    """One of the class itself leads, rather than the first of those among them."""
    allies: tuple[str, ...] = ()
    mount: str = ""
    heads_a_mount: int = 1
    money: tuple[Treasure, ...] = ()
    money_at_sea: tuple[Treasure, ...] = ()
    wares: dict[str, Span] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    notes_at_sea: tuple[str, ...] = ()


HUMANS_COLUMN = read_data("humans.toml", Table[HumanClass])
HUMAN_CLASSES = {people.name: people for people in HUMANS_COLUMN.results}
ROLES = read_data("human-roles.toml", dict[str, Role])


def roll_roles(people: HumanClass, number: int, roller: Roller, *, at_sea: bool) -> dict[str, int]:
    """How many have each role. They count within the number met, not on top of it."""
    roles: dict[str, int] = {}
    for among in (at_sea and people.among_at_sea) or people.among:
        if number < among.band or not roller.happens(among.chance):
            continue
        if among.per:
            count = number // among.per
        elif among.share:
            count = ceil(number * among.share)
        else:
            count = roller.figure(among.number)
        sizes = range(1, len(among.roles) + 1)
        for role in roller.pick([some for n in sizes for some in combinations(among.roles, n)]):
            roles[role] = min(count, number - sum(roles.values()))
    return {role: count for role, count in roles.items() if count}


def highest_characteristic(total: int) -> int:
    """The cap falls from 25, at a total of 81 or 82, to 19 at 98 or 99."""
    return 25 - (total - 80) // 3


def roll_human(blank: Sheet, role: Role, arms: Arms, roller: Roller) -> Sheet:
    d10 = Span(1, 10)
    points = _share_points(role.total or 79 + roller.figure(d10) + roller.figure(d10), roller)
    figures: dict[Figure, int] = {}
    for name in role.best:
        figures[name] = points.pop(points.index(max(points)))
    figures |= zip((name for name in PRIMARY if name not in role.best), points, strict=True)
    figures |= {"PC": STARTING_PERCEPTION, "PB": roller.figure(BEAUTY), "NA": 0}
    if role.rank:
        masterable = tuple(n for n in arms.weapons if (WEAPONS[n].max_rank or 0) >= role.rank)
        arms = replace(arms, weapons=masterable, rank=Span(role.rank, role.rank))
    college = roller.pick(role.callings) if role.callings else ""
    rank = f"Rank {roller.figure(role.calling_rank)}" if role.calling_rank else ""
    sheet = arm(
        replace(blank, calling=f"{college} {rank}".strip(), figures=figures | suggested(figures)),
        arms,
        roller,
    )
    return sheet if sheet.weapons else replace(sheet, weapons=(Wielded(UNARMED),))


def _share_points(total: int, roller: Roller) -> list[int]:
    """Six legal figures that add up to `total`: an even spread, then some trading."""
    each, extra = divmod(total, len(PRIMARY))
    points = [each + (place < extra) for place in range(len(PRIMARY))]
    cap, places = highest_characteristic(total), range(len(PRIMARY))
    for giver in places:
        taker = roller.pick(places)
        traded = roller.figure(Span(0, min(4, points[giver] - LEAST, cap - points[taker])))
        points[giver] -= traded
        points[taker] += traded
    return points
