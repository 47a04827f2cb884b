import html
import multiprocessing
import re

import pytest

from encounters import forecasting, worker
from tests.factories import ARMED
from tests.table import QUIET, text_of


@pytest.fixture
def table(table, monkeypatch):
    """Time enough on any machine, and few enough trials to be quick."""
    monkeypatch.setattr(forecasting, "TRIALS", 100)
    monkeypatch.setattr(forecasting, "PROBE_TRIALS", 40)
    for name in ("SECONDS", "BATCH_SECONDS", "PROBE_SECONDS"):
        monkeypatch.setattr(forecasting, name, 600)
    table.do("save-character", table.character("Aldith").pk, name="Aldith", **ARMED)
    return table


def to_the_end(table, response):
    while more := re.search(r'hx-get="([^"]+)" hx-trigger="load', response.text):
        response = table.client.get(html.unescape(more[1]))
    return response


def forecast_of(table, who):
    table.do("stage", who=who, method="Lowest")
    return to_the_end(table, table.get("forecast", encounter=table.scene.encounter.pk))


def test_it_gives_the_chances_and_what_it_leaves_out_and_changes_nothing(table):
    table.do("new-placed", table.campaign.area_id, typed="a red dragon")
    before = table.state()
    told = text_of(to_the_end(table, table.get("forecast", placed=table.campaign.placed.get().pk)))
    assert "The party wins under 4%" in told
    assert "Fought 100 times" in told
    assert "Left out, having no AG or EN: Brannoc" in told
    assert table.state() == before
    assert multiprocessing.active_children()


def test_a_fair_fight_is_the_most_that_the_party_usually_beats(table):
    ask = re.search(r'hx-get="([^"]+)"[^>]*>How many', forecast_of(table, "1 kobold").text)[1]
    told = text_of(to_the_end(table, table.client.get(html.unescape(ask))))
    fair, wins, more, fewer_wins = map(
        int, re.search(r"fight: (\d+) .*? wins \D*(\d+)%.*?Against (\d+)\D*(\d+)%", told).groups()
    )
    assert (more, wins >= 75 > fewer_wins) == (fair + 1, True)


def test_a_fight_that_takes_too_long_is_fought_fewer_times_and_says_so(table, monkeypatch):
    monkeypatch.setattr(forecasting, "TRIALS", 10**9)
    monkeypatch.setattr(forecasting, "SECONDS", 0.5)
    monkeypatch.setattr(forecasting, "BATCH_SECONDS", 0.1)
    assert "fewer than the usual" in text_of(forecast_of(table, "1 rat"))


def test_a_second_forecast_waits_without_holding_a_thread(table):
    table.do("stage", who="wolf")
    with worker._IN_USE:
        waiting = table.get("forecast", encounter=table.scene.encounter.pk)
    assert "Waiting for another forecast" in waiting.text
    assert "The party wins" in to_the_end(table, waiting).text


def test_it_says_why_there_is_none(table):
    assert "Brannoc and Ghost have no AG or EN" in text_of(forecast_of(table, "1 ghost"))
    table.do("presence", pk=table.character("Aldith").pk)
    assert "Nobody in the party can fight" in text_of(forecast_of(table, "wolf"))


def test_it_allows_for_a_watch_that_was_surprised(table):
    table.write("area-table", table.campaign.area_id, rows=[("1", "1 wolf")], by="weight")
    table.do("camp", die=f"1 1 {QUIET}")
    encounter = table.scene.encounter
    mustered, _ = forecasting.muster_for(
        table.campaign, encounter.creatures(), None, frightens=False, watch=encounter.watch
    )
    assert mustered.state.surprised == "party"
