from rulebook.clock import HOUR, exact_time
from tests.factories import AreaFactory
from tests.table import QUIET, text_of


def clock(table):
    return exact_time(table.campaign.clock)


def test_a_quiet_journey_is_two_lines_of_the_log(table):
    table.do("travel", duration="16h", die=QUIET)
    assert table.log == ["Travelled 16 hours in Greyfen, with 1 night in camp", "5 quiet checks"]
    assert clock(table) == "Day 2, 14:00"


def test_a_day_of_travel_is_a_days_march(table):
    table.do("travel", duration="2d", die=QUIET)
    assert clock(table) == "Day 2, 14:00"


def test_a_journey_stops_at_an_encounter_and_resumes_after_it(table):
    screen = text_of(table.do("travel", duration="16", die="35"))
    assert "Check 35 against 35 (my die)" in screen
    assert "Journey: 10 hours left" in screen
    assert table.scene.creatures
    table.do("end-encounter", outcome="avoided")
    table.do("resume", die=QUIET)
    assert (clock(table), table.campaign.journey.unfinished) == ("Day 2, 14:00", False)


def test_checks_pressed_one_after_another_fold_into_one_line(table):
    for die in ("40", "50", "60"):
        table.do("check", die=die)
    assert table.log == ["3 quiet checks"]
    assert [roll.total for roll in table.campaign.entries.get().rolls] == [40, 50, 60]


def test_an_encounter_in_camp_names_the_watch_and_the_sleepers(table):
    aldith, brannoc = table.scene.party
    table.do("watches", **{f"watch-{aldith.pk}": 2, f"watch-{brannoc.pk}": 1})
    table.do("clock", day=1, time="18:00", season="spring")
    table.do("camp", die="1")
    watch = table.scene.encounter.watch
    assert (watch.keeper, watch.test.against, watch.sleepers) == ("Brannoc", 30, ("Aldith",))
    assert "raises the alarm. 3 × PC 10: 30 against 30" in text_of(table.do("surprise", die=30))
    table.do("resume", die=QUIET)
    assert clock(table) == "Day 2, 06:00"


def test_one_who_is_elsewhere_keeps_no_watch(table):
    table.do("presence", pk=table.character("Aldith").pk, on="false")
    table.do("camp", die="1")
    assert table.scene.encounter.watch.keeper == "Brannoc"


def test_an_overdue_check_is_made_on_moving(table):
    crypt = AreaFactory(
        campaign=table.campaign, name="Barrow", terrain="crypt", danger_level="extreme"
    )
    table.do("wait", duration="5h")
    table.do("move", pk=crypt.pk, die="60")
    assert table.scene.encounter.area == crypt


def test_a_settlement_has_no_checks_and_says_so(table):
    town = AreaFactory(campaign=table.campaign, name="Saltmarket", terrain="settlement")
    table.do("move", pk=town.pk)
    table.do("wait", duration="365d")
    assert table.log == ["Moved to Saltmarket", "Waited 365 days"]
    assert "no random encounters" in table.refused("check")
    assert "settlement" in table.refused("from-table")


def test_the_gm_sets_the_clock_and_the_season(table):
    screen = text_of(table.do("clock", day="12", time="6 pm", season="autumn"))
    assert "Day 12, 18:00 · autumn dusk" in screen
    assert "Night · next check in 6 hours" in screen
    assert table.campaign.journey.since_check == 0


def test_bad_input_names_its_cause(table):
    assert "10m, 2h or 3d" in table.refused("travel", duration="a while")
    assert "365 days" in table.refused("travel", duration="366d")
    assert "D100 cannot show 101" in table.refused("travel", duration="16h", die="99 101")
    assert "not a time of day" in table.refused("clock", day=1, time="25:00", season="spring")


def test_waiting_leaves_the_encounter_open_and_travel_sets_it_aside(table):
    table.do("stage", who="wolf")
    table.do("wait", duration="10m")
    assert table.scene.encounter
    table.do("travel", duration="1h")
    assert table.campaign.encounters.get().state == "set aside"
    assert table.campaign.clock == 7 * HOUR + 600


def test_nothing_can_happen_nowhere(empty_table):
    assert "Make an area first" in empty_table.refused("travel", duration="8h")
