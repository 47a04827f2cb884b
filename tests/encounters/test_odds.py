"""The exact odds against the procedure itself."""

from collections import Counter
from math import sqrt

import pytest

from encounters import gathering as gatherings
from encounters.gathering import Gathering
from encounters.outlook import Almanac
from encounters.tables import Shelf
from rulebook.clock import DAWN, DAY
from rulebook.dice import Roller
from rulebook.fright import cause_of_fright
from rulebook.groups import Band
from rulebook.journey import Going, Journey, wait
from tests.factories import AreaFactory
from tests.table import text_of

RUNS = 100_000


def near(chance, runs):
    """Within four standard errors."""
    return pytest.approx(chance, abs=4 * sqrt(chance * (1 - chance) / runs) + 1e-9)


@pytest.fixture
def barrow(table):
    """Nested and night-only rows, a mixed group, text, nothing, and a spent deck."""
    area = AreaFactory(
        campaign=table.campaign,
        name="Barrow",
        terrain="crypt",
        danger_level="low",
        night_level="moderate",
    )
    table.do("new-deck", name="Empty", replaces="on")
    table.write(
        "new-table",
        name="Risen",
        dice="2d6",
        rows=[("2-6", "d4 rats"), ("7-9", "ghoul", "night"), ("10-12", "nothing")],
    )
    rows = [
        ("1-30", "table: Risen"),
        ("31-50", "2 rabbits and table: Risen"),
        ("51-70", "bat", "night"),
        ("71-80", "A bell"),
        ("81-90", "deck: Empty"),
        ("91-105", "humans"),
    ]
    assert (
        table.write("area-table", area.pk, dice="d100", adds_danger="on", rows=rows).status_code
        == 302
    )
    area.refresh_from_db()
    return area


def days_in(campaign, area, runs, note):
    """Lives through a day from dawn, again and again. Returns how many were met on each."""
    shelf, roller = Shelf(campaign), Roller.seeded(4)
    sources, met = shelf.sources_for(area), []

    def check(danger, clock):
        if danger.check(roller):
            gathering = Gathering(shelf, area, roller, clock)
            gathering.consult(sources)
            met[-1] += note(gathering)
        roller.take_rolls()
        return False

    going = Going(area.country(campaign.rules), check)
    for _ in range(runs):
        met.append(0)
        wait(Journey(to_wait=DAY), DAWN, going)
    return met


@pytest.mark.parametrize("where", ["Woods", "Sea", "Barrow"])
def test_exact_odds_agree_with_100_000_seeded_days(table, barrow, where, monkeypatch):
    campaign, names, seen = table.campaign, [], Counter()
    AreaFactory(campaign=campaign, name="Woods", terrain="deep-forest", danger_level="low")
    AreaFactory(
        campaign=campaign, name="Sea", terrain="ocean", danger_level="low", night_level="moderate"
    )
    area = campaign.areas.get(name=where)

    def name_only(slug, folk, *_, **__):
        """Figures are most of the work, and only fright, tested below, depends on them."""
        names.append(folk.name if slug else folk.plural)
        return Band([], [])

    def note(gathering):
        who = {*names, *gathering.texts}
        names.clear()
        seen.update(who)
        return bool(who)

    monkeypatch.setattr(gatherings, "roll_met", name_only)
    met, exact = days_in(campaign, area, RUNS, note), Almanac(campaign, area).over(DAY)
    assert sum(map(bool, met)) / RUNS == near(exact.at_least_one, RUNS)
    assert sum(met) / RUNS == pytest.approx(exact.expected, rel=0.02)
    assert seen.keys() <= exact.each.met.keys()
    for name, chance in exact.each.met.items():
        assert seen[name] / sum(met) == near(exact.share(chance), sum(met)), name


@pytest.mark.parametrize("where", ["Greyfen", "Barrow"])
def test_the_chance_of_fright_agrees_with_rolled_figures(table, barrow, where):
    campaign, frights = table.campaign, []
    area = campaign.areas.get(name=where)

    def note(gathering):
        frights.append(bool(cause_of_fright(one.sheet for one in gathering.creatures)))
        return bool(gathering)

    met = sum(days_in(campaign, area, 4_000, note))
    assert sum(frights) / met == near(Almanac(campaign, area).over(DAY).fright, met)


def test_an_areas_page_shows_its_odds(table):
    page = text_of(table.get("area", table.campaign.area_id, span="12h"))
    # Three checks fall in a camp from 14:00, four in a day and two in twelve hours, each at 35%.
    for shown in (
        "A night’s camp 73% 1.0",
        "A day 82% 1.4",
        "58% 0.7",
        "Low 28% 0.3",
        "Extreme >99% 6.6",
    ):
        assert shown in page
    assert "not a duration" in table.get("area", table.campaign.area_id, span="ages").text


def test_the_odds_follow_a_table_as_it_is_typed(table):
    rows = [("1", "nothing"), ("1", "a troll")]
    page = text_of(table.write("area-table", table.campaign.area_id, rows=rows, by="weight", do=""))
    assert "A day 54% 0.7 100% 100%" in page
    assert "Troll 100%" in page
