import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.clock import HOUR
from rulebook.errors import RuleError
from rulebook.sheet import Sheet
from rulebook.terrain import GROUNDS
from rulebook.travel import Doing, Pace, half_points_an_hour, miles_a_day, time_on_the_move
from rulebook.wounds import Wounds

WALKER = Sheet(figures={"EN": 15, "FT": 20})


@pytest.mark.parametrize(
    ("ground", "pace", "mounted", "miles"),
    [
        ("field", "hard", True, 40),
        ("marsh", "medium", False, 5),
        ("crypt", "light", False, 5),
        ("ruin", "strenuous", False, 25),
        ("mountains", "medium", True, 10),
        ("lake", "light", False, 33),
    ],
)
def test_miles_a_day(ground, pace, mounted, miles):
    assert miles_a_day(GROUNDS[ground], Pace(pace), mounted=mounted, by_ship=33) == miles


def test_a_blank_forbids_that_pace():
    with pytest.raises(RuleError, match="Try medium, hard or strenuous"):
        miles_a_day(GROUNDS["marsh"], Pace.LIGHT, mounted=False, by_ship=1)
    with pytest.raises(RuleError, match="Go on foot"):
        miles_a_day(GROUNDS["cavern"], Pace.MEDIUM, mounted=True, by_ship=1)


def test_a_leg_is_in_miles_or_in_time_and_a_bare_number_is_unclear():
    def hours(distance):
        return time_on_the_move(distance, miles_a_day=10, days_march=8 * HOUR) / HOUR

    assert [hours(text) for text in ("15 Miles", "2.5mi", "6h", "2d")] == [12, 2, 6, 16]
    for unclear in ("12", "12m"):
        with pytest.raises(RuleError, match="miles or time"):
            hours(unclear)


@pytest.mark.parametrize(
    ("strength", "load", "pace", "halves"),
    [
        (15, 39, "medium", 1),
        (15, 40, "medium", 2),
        (15, 500, "light", 10),
        (4, 0, "hard", 1),
        (40, 0, "strenuous", 4),
        (None, 90, "medium", 0),
    ],
)
def test_the_nearest_load_sets_the_cost_with_ties_going_heavier(strength, load, pace, halves):
    assert half_points_an_hour(Pace(pace), strength=strength, load=load) == halves


def test_a_march_spends_fatigue_and_sleep_restores_it():
    tired = Wounds().after([(Doing.MARCHING, 8 * HOUR)], WALKER, march_cost=4)
    assert tired.lost == {"FT": 16}
    assert tired.after([(Doing.CAMPING, HOUR), (Doing.SLEEPING, 2 * HOUR)], WALKER).lost == {
        "FT": 9
    }


@given(st.lists(st.integers(1, HOUR), max_size=12), st.integers(0, 6))
def test_short_hops_tire_as_much_as_one_long_one(hops, cost):
    wounds = Wounds()
    for seconds in hops:
        wounds = wounds.after([(Doing.MARCHING, seconds)], WALKER, march_cost=cost)
    assert wounds == Wounds().after([(Doing.MARCHING, sum(hops))], WALKER, march_cost=cost)
