import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.bands import roll_band
from rulebook.builtin import builtin_species
from rulebook.characters import read_weapons, usual_fatigue, usual_tmr
from rulebook.dice import Roller
from rulebook.humans import HUMAN_CLASSES, PRIMARY, highest_characteristic, roll_roles
from rulebook.sheet import Wielded
from tests.dice import always, scripted


def band_of(name, number, roller=None, at_sea=False):
    roller = roller or Roller.seeded(1)
    return roll_band(HUMAN_CLASSES[name], number, builtin_species(), roller, at_sea=at_sea)


def test_23_soldiers():
    assert [(one.sheet.role, one.count) for one in band_of("Soldier", 23).creatures] == [
        ("Military Scientist", 1),
        ("Hero", 1),
        ("Hero", 1),
        ("Adept", 1),
        ("Soldier", 19),
    ]


@pytest.mark.parametrize(
    ("name", "at_sea", "pennies"),
    [
        ("Merchant", False, 36_000),
        ("Merchant", True, 108_000),
        ("Soldier", False, 5_000),
        ("Soldier", True, 10_000),
        ("Pilgrim", False, 10_000),
        ("Adventurer", False, 36_000),
        ("Brigand", False, 4_000),
        ("Reaver", True, 8_000),
        ("Resident", False, 0),
    ],
)
def test_the_money_of_ten_with_a_die_of_7(name, at_sea, pennies):
    band = band_of(name, 10, Roller.seeded(1).using("7"), at_sea)
    assert sum(find.farthings for find in band.finds) == 4 * pennies


def test_money_never_goes_below_nothing():
    assert not any(
        find.farthings for find in band_of("Brigand", 5, Roller.seeded(1).using("1")).finds
    )


def test_reavers_ride_on_land_only():
    def mounts(at_sea):
        return sum(
            one.count
            for one in band_of("Reaver", 9, at_sea=at_sea).creatures
            if one.sheet.kind.mount
        )

    assert (mounts(at_sea=False), mounts(at_sea=True)) == (9, 0)


def test_a_merchant_leads_a_caravan_and_has_wares():
    band = band_of("Merchant", 14, at_sea=True)
    leader = band.creatures[0]
    assert (leader.sheet.role, band.finds[0].text) == ("Merchant", f"Led by {leader.name}")
    assert band.finds[-1].text.startswith("Will sell: ")
    assert sum(one.count for one in band.creatures if one.sheet.role == "Ship's soldier") == 10


def test_7_reavers_have_an_adept_and_no_hero():
    assert roll_roles(HUMAN_CLASSES["Reaver"], 7, scripted(), at_sea=False) == {
        "Elemental Adept": 1
    }


def test_soldiers_at_sea_always_have_an_adept_and_a_military_scientist():
    assert roll_roles(HUMAN_CLASSES["Soldier"], 5, scripted(), at_sea=True) == {
        "Adept": 1,
        "Military Scientist": 1,
    }


def test_usually_is_75_percent_and_seldom_10():
    brigands = HUMAN_CLASSES["Brigand"]
    assert roll_roles(brigands, 8, scripted(75, 10, 11), at_sea=False) == {"Hero": 1, "Adept": 1}
    assert roll_roles(brigands, 8, scripted(76, 11, 11), at_sea=False) == {}


def test_a_pilgrim_alone_is_a_hermit_with_no_money():
    band = band_of("Pilgrim", 1, always(3))
    assert [one.sheet.kind.name for one in band.creatures] == ["Hermit"]
    assert not any(find.farthings for find in band.finds)


@given(
    st.sampled_from(list(HUMAN_CLASSES.values())), st.integers(1, 40), st.booleans(), st.integers()
)
def test_a_band_is_as_large_as_rolled_and_everyone_is_legal(people, number, at_sea, seed):
    band = band_of(people.name, number, Roller.seeded(seed), at_sea).creatures
    assert sum(one.count for one in band if not one.sheet.kind.mount) == number
    for one in (one for one in band if not one.slug):
        points = [one.sheet.figures[name] for name in PRIMARY]
        assert 81 <= sum(points) <= 99
        assert 5 <= min(points) <= max(points) <= highest_characteristic(sum(points))
        if one.sheet.role == "Hero":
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
