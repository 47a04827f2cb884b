import pytest

from rulebook.clock import (
    DAY,
    HOUR,
    MINUTE,
    Season,
    days_into_year_for,
    duration,
    exact_time,
    is_night,
    next_dawn,
    parse_duration,
    parse_time,
    season_of,
)
from rulebook.errors import RuleError


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("10m", 600),
        ("2h", 2 * HOUR),
        ("3d", 3 * DAY),
        ("1 week", 7 * DAY),
        (" 2 Hours ", 2 * HOUR),
        ("1h30", 90 * MINUTE),
        ("1:30", 90 * MINUTE),
        ("1.5h", 90 * MINUTE),
        ("1,5h", 90 * MINUTE),
        ("1 day and 2 hrs", 26 * HOUR),
        ("45s", 45),
        ("365d", 365 * DAY),
    ],
)
def test_durations_read_as_people_type_them(text, seconds):
    assert parse_duration(text) == seconds


@pytest.mark.parametrize("text", ["soon", "-2h", "60", "0m", "", "2 3", "1,000h", "h"])
def test_anything_else_is_refused_with_an_example(text):
    with pytest.raises(RuleError, match="10m, 2h or 3d"):
        parse_duration(text)


def test_a_journey_has_a_limit():
    with pytest.raises(RuleError, match="365 days"):
        parse_duration("366d")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("6", "06:00"),
        ("Noon", "12:00"),
        ("18.30", "18:30"),
        ("1830", "18:30"),
        ("630", "06:30"),
        ("6:30 PM", "18:30"),
        ("12am", "00:00"),
        ("12 pm", "12:00"),
        ("7:05:09", "07:05:09"),
    ],
)
def test_times_of_day_read_as_people_type_them(text, shown):
    assert exact_time(parse_time(text)) == f"Day 1, {shown}"


@pytest.mark.parametrize("text", ["24:00", "13pm", "6:60", "teatime"])
def test_an_impossible_time_is_refused(text):
    with pytest.raises(RuleError, match="not a time of day"):
        parse_time(text)


def test_night_runs_from_dusk_to_dawn():
    assert [is_night(hour * HOUR) for hour in (5, 6, 17, 18)] == [True, False, False, True]
    assert next_dawn(5 * HOUR) == 6 * HOUR
    assert next_dawn(6 * HOUR) == DAY + 6 * HOUR


def test_a_season_that_the_gm_sets_lasts_91_days():
    offset = days_into_year_for(Season.WINTER, 11 * DAY)
    assert [season_of(day * DAY, offset) for day in (10, 11, 101, 102)] == [
        "autumn",
        "winter",
        "winter",
        "spring",
    ]


def test_durations_print_in_words():
    assert duration(DAY + 90 * MINUTE) == "1 day 1 hour 30 minutes"
    assert duration(2 * DAY, in_days=False) == "48 hours"
