import html
import re

from tests.factories import AreaFactory
from tests.forms import fields_in
from tests.table import QUIET, text_of


def place(table, typed, area=None, **about):
    table.do("new-placed", area or table.campaign.area_id, typed=typed)
    placed = table.campaign.placed.latest("pk")
    table.do("save-placed", placed.pk, **{"name": "SECRET lair", "starts": "click"} | about)
    return placed.pk


def test_it_is_built_ahead_from_species_cards_and_bands_and_starts_with_a_click(table):
    table.do("new-card", name="Hob")
    pk = place(table, "2 ghouls", aloud="Bones creak.", notes="SECRET plan", reaction="Enraged")
    table.do("add-to-placed", pk, typed="hob")
    table.do("add-to-placed", pk, typed="3 brigands")
    table.do("add-treasure", pk, treasure="250sp in a jar")
    assert table.log == []
    screen = text_of(table.do("start-placed", pk=pk))
    for shown in (
        "Bones creak.",
        "SECRET plan",
        "Reaction: Enraged",
        "In a jar: 20 shillings 10 pennies",
        "Ghoul 2",
        "Hob",
    ):
        assert shown in screen
    table.do("reveal")
    assert (
        "Met a stranger, a couple of stooped grey figures and a few armed strangers"
        in table.party_page.text
    )
    assert "SECRET" not in table.party_page.text


def test_survivors_stay_wounds_and_all_and_meet_the_party_again_on_entering(table):
    fen, barrow = table.campaign.area_id, AreaFactory(campaign=table.campaign, name="Barrow").pk
    pk = place(table, "2 ghouls", barrow, starts="entering")
    table.do("add-treasure", pk, treasure="9sp")
    table.do("move", pk=barrow)
    first, second = table.scene.creatures
    table.do("edit-creature", pk=first.pk, name=first.name, count=1, EN=20, EN_lost=20)
    table.do("edit-creature", pk=second.pk, name=second.name, count=1, EN=20, EN_lost=5)
    table.do("take-find", place=0)
    table.do("end-encounter", outcome="fled")
    table.do("move", pk=fen)
    table.do("move", pk=barrow)
    assert [(one.name, one.wounds.lost) for one in table.scene.creatures] == [
        ("Ghoul 2", {"EN": 5})
    ]
    assert table.scene.encounter.finds == ()


def test_one_at_a_set_time_interrupts_a_journey_once(table):
    place(table, "a troll", starts="time", day=2, time="9am")
    table.do("travel", duration="16h", die=QUIET)
    assert (table.log[-1], table.campaign.journey.left) == (
        "SECRET lair: Met a troll in Greyfen",
        5 * 3600,
    )
    table.do("end-encounter", outcome="fled")
    table.do("resume", die=QUIET)
    assert (table.scene.encounter, table.campaign.journey.left) == (None, 0)


def test_one_press_updates_the_copies_that_have_not_been_met(table):
    met, waiting = place(table, "a troll"), place(table, "2 trolls")
    table.do("start-placed", pk=met)
    table.do(
        "edit-species",
        "troll",
        **fields_in(table.get("edit-species", "troll")) | {"figures.PS": "99"},
    )
    assert "2 copies" in text_of(table.get("species", "troll"))
    table.do("update-placed", "troll")
    strong = {
        one.pk: [who.sheet.figures["PS"] == 99 for who in one.members()]
        for one in table.campaign.placed.all()
    }
    assert strong == {met: [False], waiting: [True, True]}
    assert "copies" not in text_of(table.get("species", "troll"))


def test_show_me_ten_touches_nothing_and_one_can_be_kept(table):
    before, area = table.state(), table.campaign.area_id
    samples = re.findall(
        r'name="seed" value="(\d+)"><[^>]+value="([^"]+)"', table.get("show-ten", area).text
    )
    assert (len(samples), table.state()) == (10, before)
    seed, title = samples[3][0], html.unescape(samples[3][1])
    assert "has changed" in table.refused("new-placed", area, seed=seed, title="Something else")
    table.do("new-placed", area, seed=seed, title=title)
    assert table.campaign.placed.get().name == title
    assert table.campaign.placed.get().members()


def test_the_prep_sheet_has_the_chosen_areas_tables_and_placed_encounters(table):
    barrow = AreaFactory(campaign=table.campaign, name="Barrow", terrain="crypt")
    place(table, "a wight", barrow.pk)
    sheet = text_of(table.get("prep-sheet", area=barrow.pk))
    assert all(
        shown in sheet
        for shown in ("Crypt table: D100 + bonus", "Ghoul × D10+2", "SECRET lair", "Wight")
    )
    assert "Greyfen" not in sheet


def test_the_prep_sheet_prints_a_shared_table_once(table):
    areas = [
        AreaFactory(campaign=table.campaign, name=name, terrain=terrain).pk
        for name, terrain in (("Barrow", "crypt"), ("Pool", "marsh"), ("Tomb", "crypt"))
    ]
    sheet = text_of(table.get("prep-sheet", area=areas))
    assert sheet.count("As under") == 1
    assert sheet.index("As under Barrow.") > sheet.rindex("Tomb")


def test_a_cards_first_name_is_not_taken_for_a_species(table):
    table.do("new-card", name="Hob the ferryman")
    place(table, "Hob")
    table.do("stage", who="hob")
    assert (
        table.campaign.placed.get().members()
        == table.scene.creatures
        == [table.campaign.cards.get().individual]
    )


def test_its_figures_can_be_edited_and_its_treasure_rolled(table):
    pk = place(table, "a wolf")
    table.do(
        "edit-member", table.campaign.placed.get().members()[0].pk, name="Fang", count=1, PS=30
    )
    table.do("add-treasure", pk, treasure="3d1 x 100 sp")
    screen = text_of(table.do("start-placed", pk=pk))
    assert "Fang 30" in screen
    assert "Coins: 1 guinea 4 shillings" in screen


def test_a_stale_tab_or_a_day_gone_by_is_refused(table):
    pk = place(table, "a wolf")
    stale = {"seen": fields_in(table.get("placed", pk))["seen"], "name": "Den", "starts": "click"}
    table.do("save-placed", pk, **stale, notes="Newer")
    assert "another screen" in table.refused("save-placed", pk, **stale)
    table.do("clock", day=9, time="6", season="spring")
    assert "Day 2 has passed" in table.refused("save-placed", pk, name="Den", starts="time", day=2)
