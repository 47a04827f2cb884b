from dataclasses import replace
from decimal import Decimal

import pytest

from rulebook.builtin import builtin_species
from rulebook.clock import YEAR
from rulebook.dice import Dice
from rulebook.games.hit_locations import Spot, locate, marks_left
from rulebook.games.hit_tables import HIT_TABLES, Facing
from rulebook.games.levels import Levels, Life
from rulebook.groups import Method, roll_sheet
from rulebook.span import Span
from rulebook.strikes import strikes
from tests.dice import always, scripted

TROLL = Life(
    levels=Levels(potential=Span(5, 10), constitution=Dice.parse("3D6"), adult_at=20),
    potential=8,
    level=Decimal(8),
    rolled_constitution=10,
)


def horse(slug, method, *, war_trained=False):
    return roll_sheet(replace(builtin_species()[slug], war_trained=war_trained), always(3), method)


def test_a_war_trained_heavy_horse_of_level_5():
    sheet = horse("heavy-horse", Method.HIGHEST, war_trained=True)
    assert [str(one) for one in strikes(sheet)] == ["50%, 2D8+2", "50%, 2D8+2", "45%, D10"]
    assert (sheet.life.as_routines[0].attacks, sheet.pools) == ({"front hooves": 2}, {"EN": 14})


@pytest.mark.parametrize(
    ("slug", "strike", "constitution"),
    [
        ("mule-sword-and-axe", "15%, 2D4", 13),
        ("pony-sword-and-axe", "10%, 2D4", 11),
        ("light-horse", "20%, 2D6", 12),
        ("heavy-horse", "30%, 2D8", 13),
    ],
)
def test_the_four_horses_untrained(slug, strike, constitution):
    sheet = horse(slug, Method.LOWEST)
    assert (str(strikes(sheet)[0]), sheet.life.pool) == (strike, constitution)


def test_a_troll_of_potential_8_aged_10():
    assert TROLL.aged(Decimal(10), now=0).level == Decimal("4.1")


def test_a_foal_starts_at_the_least_chance_and_grows_to_its_potential():
    foal = horse("light-horse", Method.HIGHEST).life.aged(Decimal(0), now=0)
    grown = [foal.at(years * YEAR) for years in (0, 2, 4, 9)]
    assert [str(one.level) for one in grown] == ["0.1", "2.1", "4.0", "4.0"]
    assert [(one.as_attacks[0].chance, one.pool) for one in grown[:3]] == [
        (5, 9),
        (11, 11),
        (30, 13),
    ]


def test_hardship_caps_it_and_the_gap_closes_over_a_year():
    starved = TROLL.aged(Decimal(10), now=0).in_hardship(True, now=0).at(30 * YEAR)
    fed = starved.in_hardship(False, now=30 * YEAR)
    levels = [fed.at(30 * YEAR + halves * YEAR // 2).level for halves in range(4)]
    assert levels == [6, 7, 8, 8]


def test_a_level_once_reached_is_never_lost():
    assert TROLL.in_hardship(True, now=0).at(YEAR).level == 8
    assert TROLL.aged(Decimal(10), now=YEAR).at(0).level == Decimal("4.1")


def test_a_potential_can_differ_by_sex():
    levels = replace(TROLL.levels, female_potential=Span(2, 2))
    rolled = [Life.rolled(levels, always(face), lambda span: span.high) for face in (1, 99)]
    assert [(one.female, one.potential) for one in rolled] == [(True, 2), (False, 10)]


@pytest.mark.parametrize("facing", Facing)
@pytest.mark.parametrize("table", HIT_TABLES.values(), ids=HIT_TABLES)
def test_each_column_covers_its_die_once(table, facing):
    rolls = sorted(
        n for span in table.column(facing).values() for n in range(span.low, span.high + 1)
    )
    assert rolls == list(range(1, len(rolls) + 1))


def test_a_mule_from_the_side_and_from_the_rear():
    hoof = locate(HIT_TABLES["Mule"], Facing.SIDE, scripted(110, 1))
    assert (str(hoof), 6 - hoof.armour) == ("left hind hoof", 2)
    assert str(locate(HIT_TABLES["Mule"], Facing.SIDE, scripted(112, 2))) == "right hind leg"
    assert str(locate(HIT_TABLES["Mule"], Facing.REAR, scripted(9))) == "tail"


@pytest.mark.parametrize(
    ("damage", "constitution", "dice", "fate"),
    [
        (1, 21, [], []),
        (1, 20, [20], []),
        (1, 19, [20], ["Tail crippled"]),
        (2, 20, [20], ["Tail crippled"]),
        (2, 19, [20], ["Tail severed"]),
        (3, 20, [], ["Tail severed"]),
    ],
)
def test_the_tail(damage, constitution, dice, fate):
    marks = marks_left(Spot("Tail"), damage, constitution, scripted(*dice))
    assert list(map(str, marks)) == [f"Tail: {damage}", *fate]
