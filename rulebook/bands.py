"""A band of humans, whole: named and armed, with its allies, mounts, money and wares."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from math import ceil

from rulebook.dice import Roller
from rulebook.finds import Find, roll_treasure
from rulebook.groups import Band, Creature, muster, roll_sheet
from rulebook.humans import ROLES, HumanClass, Role, roll_human, roll_roles
from rulebook.names import human_names, strange_name
from rulebook.powers import Power, PowerKind
from rulebook.sheet import Kind, Sheet
from rulebook.species import Species

USUALLY = 75
WARES_ON_OFFER = 3


def roll_band(
    people: HumanClass,
    number: int,
    bestiary: Mapping[str, Species],
    roller: Roller,
    *,
    at_sea: bool,
) -> Band:
    roles = roll_roles(people, number, roller, at_sea=at_sea)
    others = number - sum(roles.values())
    allies = list(_allies(people, bestiary, roller)) if others else []
    humans = _humans(people, roles, others - len(allies), roller, at_sea=at_sea)
    mounts = [] if at_sea else list(_mounts(people, number, bestiary, roller))
    finds = [Find(of=people.name, text=f"Led by {humans[0].name}")] if number > 1 else []
    finds += roll_treasure(
        people.name, (at_sea and people.money_at_sea) or people.money, number, roller
    )
    return Band([*humans, *allies, *mounts], [*finds, *_wares(people, roller)])


def _humans(
    people: HumanClass, roles: dict[str, int], others: int, roller: Roller, *, at_sea: bool
) -> list[Creature]:
    """The leader comes first, and always has a row and a name."""
    name = (others == 1 and not roles and people.alone) or people.name
    notes = people.notes + (people.notes_at_sea if at_sea else ())
    blank = Sheet(
        kind=Kind(
            name=name,
            plural=people.plural,
            aloud=people.aloud,
            npc_race=True,
            reaction=people.reaction,
            band=people.name,
        ),
        powers=tuple(Power(kind=PowerKind.REMINDER, text=note) for note in notes),
    )
    ranks = [(title, ROLES[title], count) for title, count in roles.items()]
    commoners = name, Role(plural=people.plural), others
    ranks = [commoners, *ranks] if people.hires_the_rest else [*ranks, commoners]
    (title, role, count), *rest = (rank for rank in ranks if rank[2])
    leader, peers = (title, role, 1), (title, role, count - 1)
    humans: list[Creature] = []
    for title, role, count in (leader, peers, *rest):
        arms = role.arms or people.arms
        roll = partial(roll_human, replace(blank, role=title), role, arms, roller)
        humans += muster(title, role.plural, count, roll)
    names = human_names(len(humans), roller)
    return [
        one if one.count > 1 else replace(one, name=name)
        for one, name in zip(humans, names, strict=True)
    ]


def _allies(
    people: HumanClass, bestiary: Mapping[str, Species], roller: Roller
) -> Iterator[Creature]:
    slugs = [slug for slug in people.allies if slug in bestiary]
    if slugs and roller.happens(USUALLY):
        slug = roller.pick(slugs)
        yield Creature(strange_name(roller), _follower(people, bestiary[slug], roller), slug=slug)


def _mounts(
    people: HumanClass, number: int, bestiary: Mapping[str, Species], roller: Roller
) -> Iterator[Creature]:
    """They share a sheet however few they are."""
    if species := bestiary.get(people.mount):
        count = ceil(number / people.heads_a_mount)
        sheet = _follower(people, species, roller, mount=True)
        yield Creature(species.plural if count > 1 else species.name, sheet, count, people.mount)


def _follower(
    people: HumanClass, species: Species, roller: Roller, *, mount: bool = False
) -> Sheet:
    sheet = roll_sheet(species, roller)
    return replace(sheet, kind=replace(sheet.kind, aloud="", band=people.name, mount=mount))


def _wares(people: HumanClass, roller: Roller) -> Iterator[Find]:
    unsold = list(people.wares)
    offers: list[str] = []
    while unsold and len(offers) < WARES_ON_OFFER:
        ware = roller.pick(unsold)
        unsold.remove(ware)
        offers.append(f"{ware} {roller.figure(people.wares[ware]):,} sp")
    if offers:
        yield Find(of=people.name, text=f"Will sell: {', '.join(offers)}")
