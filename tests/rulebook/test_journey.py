from hypothesis import given
from hypothesis import strategies as st

from rulebook.clock import DAWN, DAY, HOUR, exact_time
from rulebook.danger import DANGER_LEVELS, Country, Danger
from rulebook.dice import Roller
from rulebook.journey import Going, Journey, arrive, camp, march, wait
from rulebook.terrain import GROUNDS
from rulebook.travel import Doing
from rulebook.watches import on_watch
from tests.dice import always, scripted

FEN = Danger(DANGER_LEVELS["high"], GROUNDS["marsh"])
TOWN = Danger(DANGER_LEVELS["high"], GROUNDS["settlement"])


def going(danger, roller, **more):
    return Going(Country(danger, danger), lambda due, _: due.check(roller), **more)


def setting_out(hours, push_on=False):
    return Journey().setting_out(hours * HOUR, push_on=push_on)


def test_sixteen_hours_is_two_days_march_and_a_night_in_camp():
    stretch = march(setting_out(16), DAWN, going(FEN, scripted(99, 99, 99, 99, 99)))
    assert exact_time(stretch.now) == "Day 2, 14:00"
    assert (stretch.time_spent(Doing.MARCHING), stretch.nights, stretch.slept) == (
        16 * HOUR,
        1,
        True,
    )
    assert not stretch.journey.unfinished


def test_pushing_on_makes_no_camp():
    stretch = march(setting_out(16, push_on=True), DAWN, going(FEN, always(99)))
    assert (exact_time(stretch.now), stretch.nights) == ("Day 1, 22:00", 0)


def test_a_journey_stops_at_the_first_encounter_and_resumes_the_night():
    stopped = march(setting_out(16), DAWN, going(FEN, scripted(99, 35)))
    assert (exact_time(stopped.now), stopped.met_in_camp) == ("Day 1, 18:00", 14 * HOUR)
    assert stopped.journey.to_march == 8 * HOUR
    assert (
        exact_time(march(stopped.journey, stopped.now, going(FEN, always(99))).now)
        == "Day 2, 14:00"
    )


def test_an_encounter_at_the_very_dawn_does_not_cost_another_night():
    stopped = march(setting_out(16), DAWN, going(FEN, scripted(99, 99, 99, 1)))
    afresh = stopped.journey.setting_out(2 * HOUR, push_on=False)
    assert exact_time(march(afresh, stopped.now, going(FEN, scripted())).now) == "Day 2, 08:00"


def test_short_marches_add_up_to_a_day():
    morning = march(setting_out(6), DAWN, going(TOWN, scripted()))
    later = march(
        morning.journey.setting_out(3 * HOUR, push_on=False), morning.now, going(TOWN, scripted())
    )
    assert exact_time(later.now) == "Day 2, 07:00"


def test_time_since_the_last_check_carries_over_to_a_new_area():
    arrived = arrive(Journey(since_check=5 * HOUR), DAWN, going(FEN, scripted()))
    stretch = march(
        arrived.journey.setting_out(4 * HOUR, push_on=False), DAWN, going(FEN, scripted(1))
    )
    assert stretch.now == DAWN + HOUR


def test_an_overdue_check_is_made_on_arrival():
    stretch = arrive(Journey(since_check=11 * HOUR), DAWN, going(FEN, scripted(1)))
    assert (stretch.met, stretch.now, stretch.journey.since_check) == (True, DAWN, 0)


def test_waiting_keeps_the_march_that_was_broken_off():
    stretch = wait(Journey(to_march=HOUR, to_wait=600), DAWN, going(FEN, scripted()))
    assert (stretch.journey.to_march, stretch.journey.to_wait) == (HOUR, 0)


def test_a_short_camp_is_not_a_nights_sleep():
    assert not camp(Journey(), DAY, going(TOWN, scripted())).slept
    assert camp(Journey(), 22 * HOUR, going(TOWN, scripted())).slept


def test_watches_share_the_camp_evenly():
    keepers = [
        on_watch("ABCD", camped_at=14 * HOUR, now=hour * HOUR) for hour in (14, 18, 19, 24, 30)
    ]
    assert "".join(keepers) == "AABCD"


@given(st.integers(1, 100), st.integers(0, DAY), st.booleans(), st.integers())
def test_encounters_never_change_how_long_a_journey_takes(hours, start, push_on, seed):
    unbroken = march(setting_out(hours, push_on), start, going(FEN, always(99)))
    roller, journey, now, marched = Roller.seeded(seed), setting_out(hours, push_on), start, 0
    while journey.to_march:
        stretch = march(journey, now, going(FEN, roller))
        journey, now, marched = (
            stretch.journey,
            stretch.now,
            marched + stretch.time_spent(Doing.MARCHING),
        )
    assert (now, marched) == (unbroken.now, hours * HOUR)
    assert len(roller.take_rolls()) == (now - start) // FEN.interval


def test_danger_rises_at_dusk_and_falls_at_dawn():
    times = []
    extreme = Danger(DANGER_LEVELS["extreme"], GROUNDS["marsh"])
    wait(
        Journey(to_wait=DAY),
        DAWN,
        Going(Country(FEN, extreme), lambda due, now: times.append((now // HOUR, due.chance))),
    )
    assert times == [(12, 35), *((hour, 55) for hour in range(18, 30, 2))]


def test_a_dungeon_checks_by_the_minute_and_a_timer_interrupts():
    dungeon = Danger(DANGER_LEVELS["high"], GROUNDS["crypt"], minutes=10)
    stretch = wait(Journey(to_wait=HOUR), DAWN, going(dungeon, scripted(99, 99), until=DAWN + 1500))
    assert (stretch.stopped, stretch.checks, stretch.journey.to_wait) == (True, 2, 2100)


def test_a_house_rule_varies_the_interval():
    varied = going(FEN, scripted(99, 1), next_check_percent=lambda: 75)
    assert exact_time(wait(Journey(to_wait=DAY), DAWN, varied).now) == "Day 1, 16:30"
