import pytest

from rulebook.builtin import builtin_species
from rulebook.clock import DAY, HOUR, Season
from rulebook.coins import in_coins, read_payment
from rulebook.errors import RuleError
from rulebook.finds import roll_finds
from rulebook.sheet import Sheet
from rulebook.wounds import Wounds
from tests.dice import scripted


def finds(slug, number, season, *dice):
    found = roll_finds(builtin_species()[slug], number, season, scripted(*dice))
    return [(find.text, find.farthings // 4) for find in found]


def test_a_bear_has_cubs_only_in_spring_and_in_its_lair():
    assert finds("bear", 1, Season.SPRING, 25, 2) == [("At their lair", 0), ("Cubs: 2", 0)]
    assert finds("bear", 1, Season.SPRING, 26) == []
    assert finds("bear", 1, Season.AUTUMN) == []


def test_only_a_pair_of_weasels_has_young():
    assert finds("weasel", 1, Season.SPRING) == []
    assert len(finds("weasel", 2, Season.SPRING, 80, 1)) == 1


def test_a_large_band_of_gnolls_has_plunder_for_each():
    assert finds("gnoll", 19, Season.SPRING) == []
    assert [pennies for _, pennies in finds("gnoll", 40, Season.SPRING, 1, 3)] == [32_000]


@pytest.mark.parametrize(
    ("farthings", "words"),
    [
        (4 * 252, "1 guinea"),
        (4 * 340 + 1, "1 guinea 7 shillings 4 pennies 1 farthing"),
        (-4, "−1 penny"),
        (0, "nothing"),
    ],
)
def test_coins(farthings, words):
    assert in_coins(farthings) == words


@pytest.mark.parametrize(
    ("text", "pennies", "reason"),
    [
        ("-40sp a mule", -40, "a mule"),
        ("– 40 SP, a mule", -40, "a mule"),
        ("+1,200 silver pennies", 1200, ""),
        ("+2 guineas 3gs 5sp hides", 545, "hides"),
        ("-0.25sp", -0.25, ""),
    ],
)
def test_payments_read_as_people_type_them(text, pennies, reason):
    assert read_payment(text) == (4 * pennies, reason)


def test_other_notes_are_not_payments_and_an_unclear_coin_is_refused():
    assert [read_payment(text) for text in ("-3 to strike", "- 2 spears lost", "40sp owed")] == [
        None
    ] * 3
    with pytest.raises(RuleError, match="more than one coin"):
        read_payment("-4gp a mule")


@pytest.mark.parametrize(
    ("endurance", "regained"), [(4, 2), (9, 2), (10, 4), (20, 4), (21, 6), (30, 6), (31, 8)]
)
def test_rest_gives_back_fatigue_by_the_hour(endurance, regained):
    wounds = Wounds(lost={"FT": 10}, resting_since=0).at(
        4 * HOUR, Sheet(figures={"EN": endurance, "FT": 20})
    )
    assert wounds.lost == {"FT": 10 - regained}


def test_rest_gives_back_one_endurance_in_three_days_but_not_to_the_dead():
    sheet = Sheet(figures={"EN": 10})
    assert Wounds(lost={"EN": 5}, resting_since=0).at(7 * DAY, sheet).lost == {"EN": 3}
    assert Wounds(lost={"EN": 10}, resting_since=0).at(90 * DAY, sheet).lost == {"EN": 10}
