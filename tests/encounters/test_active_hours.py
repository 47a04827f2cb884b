"""The house rule that keeps species to their hours on the built Encounter Tables."""

import pytest

from encounters.outlook import Almanac
from encounters.tables import Shelf
from rulebook.builtin import builtin_species
from rulebook.clock import HOUR
from rulebook.species import Hours
from tests.forms import fields_in


def turn_it_on(table):
    table.do("house-rules", **fields_in(table.get("house-rules")) | {"active_hours": "on"})


def a_row_of(table, hours):
    """The die that gives it in Greyfen, and its species."""
    campaign = table.campaign
    bonus = campaign.area.country(campaign.rules).by_day.level.bonus
    (built,) = Shelf(campaign).sources_for(campaign.area)
    return next(
        (row.span.low - bonus, builtin_species()[slug])
        for row in built.table.rows
        for slug in row.result.parts[0].slugs
        if row.span.low > bonus and builtin_species()[slug].hours is hours
    )


@pytest.mark.parametrize(("on", "hours"), [(False, Hours.NIGHT), (True, Hours.DAY)])
def test_by_day_a_night_creatures_row_is_rolled_again(table, on, hours):
    dice = f"{a_row_of(table, Hours.NIGHT)[0]} {a_row_of(table, Hours.DAY)[0]}"
    if on:
        turn_it_on(table)
    table.do("from-table", die=dice if on else dice.split()[0])
    assert table.scene.creatures[0].sheet.kind.name == a_row_of(table, hours)[1].name


def test_the_odds_follow_it(table):
    def met_by_day():
        return Almanac(table.campaign, table.campaign.area).over(11 * HOUR).each.met

    _, species = a_row_of(table, Hours.NIGHT)
    assert species.name in met_by_day()
    turn_it_on(table)
    assert species.name not in met_by_day()


def test_the_tables_screen_shows_the_hours_and_an_edited_table_starts_from_them(table):
    turn_it_on(table)
    assert '<span class="tag">night</span>' in table.get("tables").text
    shown = fields_in(table.get("terrain-table", "woods"))
    table.do("terrain-table", "woods", **shown, do="save")
    lights = {row.light for row in table.campaign.tables.get().table.results}
    assert lights == {None, "day", "night"}
