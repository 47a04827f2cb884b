import re
from dataclasses import replace

import pytest

from rulebook.clock import HOUR, exact_time
from tests.factories import AreaFactory
from tests.table import QUIET, text_of

ROUTE = [("greyfen", "5 miles"), ("downs", "25 mi"), ("Zennor", "1h")]


@pytest.fixture
def region(table):
    for name, terrain in {"Abbey": "ruin", "The Downs": "plain", "Zennor": "settlement"}.items():
        AreaFactory(campaign=table.campaign, name=name, terrain=terrain, danger_level="low")
    return table


def set_out(table, rows=ROUTE, **fields):
    return table.write("set-out", rows=rows, **{"pace": "medium", "die": QUIET} | fields)


def test_a_journey_goes_leg_by_leg_and_arrives_when_its_plan_said(region):
    plan = text_of(region.write("journeys", rows=ROUTE, pace="medium"))
    assert "Arrives Day 3, 07:00" in plan
    # One check in the fen at 35%, then two on the downs at 15%.
    assert "53% for at least one encounter, and 0.7 expected" in plan
    set_out(region)
    assert (exact_time(region.campaign.clock), region.campaign.area.name) == (
        "Day 3, 07:00",
        "Zennor",
    )
    assert sum(len(entry.rolls) for entry in region.campaign.entries.all()) == 3


def test_it_stops_at_an_encounter_resumes_after_and_one_undo_takes_back_the_stretch(region):
    set_out(region, die="99 1")
    assert (region.campaign.area.name, region.campaign.journey.left) == ("The Downs", 9 * HOUR)
    region.do("end-encounter", outcome="avoided")
    stopped = region.state()
    region.do("resume", die=QUIET)
    assert region.campaign.area.name == "Zennor"
    region.do("undo")
    assert region.state() == stopped


def test_a_route_is_remembered_once_and_its_neighbours_come_first(region):
    set_out(region)
    set_out(region, ROUTE[::-1])
    assert region.campaign.routes.count() == 1
    assert re.findall(r'value="\d+">([\w ]+) <', region.get("destinations").text) == [
        "The Downs",
        "Abbey",
        "Zennor",
    ]


def test_a_leg_that_cannot_be_travelled_is_named(region):
    assert (
        "Row 1: Marsh cannot be crossed on foot at a light pace"
        in set_out(region, pace="light").text
    )
    assert "No area matches “Atlantis”" in set_out(region, [("Atlantis", "1h")]).text
    assert "365 days" in set_out(region, [("Greyfen", "9999 miles")]).text


def test_a_march_tires_those_present_by_load_and_the_night_restores_them(region):
    for one in region.scene.party:
        one.sheet = replace(one.sheet.with_figures({"PS": 15}), load=50)
        one.save()
    region.do("presence", pk=region.character("Brannoc").pk, on="false")
    set_out(region, [("Greyfen", "8h")], pace="hard")
    assert region.log[-1] == "Aldith FT 20 → 4"
    region.do("camp", die=QUIET)
    assert region.log[-1] == "Aldith FT 4 → 20"
    set_out(region, [("Greyfen", "8h")], pace="hard", mounted="on")
    assert region.character("Aldith").wounds.lost == {}


def test_thirty_quiet_days_take_no_more_queries_than_one(table, django_assert_max_num_queries):
    table.do("note", note="The session is open")
    with django_assert_max_num_queries(28):
        set_out(table, [("Greyfen", "30d")], die="99 " * 125)
    assert exact_time(table.campaign.clock) == "Day 30, 14:00"


def test_a_timer_interrupts_when_it_runs_out(table):
    table.do("start-timer", name="torch", duration="1h")
    screen = text_of(table.do("wait", duration="3h"))
    assert (table.log[-1], table.campaign.timers) == ("Torch runs out", ())
    assert "Torch runs out. Greyfen" in screen
    assert "Waiting: 2 hours left" in screen


def test_a_route_can_be_prepared_and_shows_its_fatigue(region):
    plan = region.write("journeys", rows=[("Greyfen", "15 miles")], pace="strenuous", do="remember")
    assert "Fatigue left on arrival: Aldith 4 , Brannoc 4" in text_of(plan)
    assert (region.campaign.routes.count(), region.log) == (1, [])
