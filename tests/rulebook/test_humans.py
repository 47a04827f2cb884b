import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.characters import read_weapons, usual_fatigue, usual_tmr
from rulebook.dice import Roller
from rulebook.humans import HUMAN_CLASSES, PRIMARY, highest_characteristic, roll_band, roll_roles
from rulebook.sheet import Wielded
from tests.dice import always, scripted


def test_23_soldiers():
    band = roll_band(HUMAN_CLASSES["Soldier"], 23, Roller.seeded(1), at_sea=False)
    assert [(one.name, one.count) for one in band] == [
        ("Hero", 1),
        ("Hero", 1),
        ("Adept", 1),
        ("Military Scientist", 1),
        ("Soldiers", 19),
    ]


def test_7_reavers_have_an_adept_and_no_hero():
    assert roll_roles(HUMAN_CLASSES["Reaver"], 7, scripted(), at_sea=False) == {"Adept": 1}


def test_soldiers_at_sea_always_have_an_adept_and_a_military_scientist():
    assert roll_roles(HUMAN_CLASSES["Soldier"], 5, scripted(), at_sea=True) == {
        "Adept": 1,
        "Military Scientist": 1,
    }


def test_usually_is_75_percent_and_seldom_10():
    brigands = HUMAN_CLASSES["Brigand"]
    assert roll_roles(brigands, 8, scripted(75, 10, 11), at_sea=False) == {"Hero": 1, "Adept": 1}
    assert roll_roles(brigands, 8, scripted(76, 11, 11), at_sea=False) == {}


def test_a_pilgrim_alone_is_a_hermit():
    assert [
        one.name for one in roll_band(HUMAN_CLASSES["Pilgrim"], 1, always(3), at_sea=False)
    ] == ["Hermit"]


@given(
    st.sampled_from(list(HUMAN_CLASSES.values())), st.integers(1, 40), st.booleans(), st.integers()
)
def test_a_band_is_as_large_as_rolled_and_everyone_is_legal(people, number, at_sea, seed):
    band = roll_band(people, number, Roller.seeded(seed), at_sea=at_sea)
    assert sum(one.count for one in band) == number
    for one in band:
        points = [one.sheet.figures[name] for name in PRIMARY]
        assert 81 <= sum(points) <= 99
        assert 5 <= min(points) <= max(points) <= highest_characteristic(sum(points))
        if one.name == "Hero":
            assert (sum(points), one.sheet.weapons[0].rank) == (99, 6)


def test_the_cap_falls_from_25_to_19():
    assert [highest_characteristic(total) for total in (81, 82, 83, 97, 98, 99)] == [
        25,
        25,
        24,
        20,
        19,
        19,
    ]


@pytest.mark.parametrize(
    ("endurance", "fatigue"),
    [(3, 16), (4, 16), (5, 17), (10, 18), (11, 19), (19, 21), (25, 23), (27, 24)],
)
def test_fatigue_follows_endurance(endurance, fatigue):
    assert usual_fatigue(endurance) == fatigue


@pytest.mark.parametrize(
    ("agility", "tmr"), [(2, 1), (3, 2), (8, 3), (9, 4), (17, 5), (18, 6), (25, 7), (26, 8)]
)
def test_tmr_follows_agility(agility, tmr):
    assert usual_tmr(agility) == tmr


def test_weapons_read_as_people_type_them():
    assert read_weapons(
        "broadsword 3, LONGBOW (Rank 0); dagger, hand and a half r2, Two handed sword – 1, Dawn +2"
    ) == (
        Wielded("Broadsword", 3),
        Wielded("Long bow", 0),
        Wielded("Dagger"),
        Wielded("Hand & a half", 2),
        Wielded("Two-handed sword", 1),
        Wielded("Dawn +2"),
    )
