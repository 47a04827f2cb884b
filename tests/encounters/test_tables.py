from itertools import product

import pytest

from encounters.editing.row_text import RowReader
from rulebook.terrain import Terrain
from tests.factories import AreaFactory
from tests.forms import fields_in
from tests.table import QUIET, text_of


def give_greyfen(table, *rows, **options):
    reply = table.write("area-table", table.campaign.area_id, rows=rows, **{"dice": "d6"} | options)
    assert reply.status_code == 302, reply.text


def own_table(table, name, *rows, dice="d6"):
    assert table.write("new-table", rows=rows, name=name, dice=dice).status_code == 302
    return table.campaign.tables.latest("pk").pk


def met(table, die, **fields):
    table.do("from-table", die=die, **fields)
    return table.scene.encounter.title


@pytest.mark.parametrize(
    ("typed", "reading"),
    [
        ("2d6 WOLVES", "Wolf × 2D6"),
        ("Wolf +1", "Wolf × D10+1"),
        ("Troll –7", "Troll × D10−7"),
        ("Goblins (3d6)", "Goblin × 3D6"),
        ("1 troll and 1d4 goblins", "Troll × 1 and Goblin × 1D4"),
        ("a lioness + 2 brigands", "Lioness × 1 and Brigand × 2"),
        ("Wolf + 1, humans", "Wolf × D10+1 and Humans, by their column"),
        ("bear and “It is raining, hard and long”", "Bear × D10−6 and Text"),
        ("Wolf tracks, and blood", "Text: no creature is rolled"),
        ("2–8 orcs", "Orc × D7+1"),
        ("Bear, 1-2", "Bear × D2"),
        ("2d6 wolfs (night only)", "Wolf × 2D6"),
        ("“Bear”", "Text: no creature is rolled"),
        ("—", "Nothing happens"),
        ("2d6 wolves — hungry", "Wolf × 2D6 and Text"),
        ("Fog — thick", "Text"),
    ],
)
def test_a_row_reads_as_people_type_it_and_writes_back_the_same(table, typed, reading):
    reader = RowReader(table.campaign)
    outcome = reader.read(typed, "By Night; autumn, once")
    assert reader.reading(outcome) == reading
    assert reader.read(*reader.write(outcome)).parts == outcome.parts


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ([("1-2", "wolf"), ("5-6", "bear")], "Row 2: Nothing covers 3–4."),
        ([("1-4", "wolf"), ("", ""), ("4-6", "bear", "night")], "Row 3: It overlaps 1–4."),
        ([("1-6", "deck: Lost")], "Row 1: There is no deck called “Lost”."),
        ([("1-6", "wolf", "tuesday")], "Row 1: “tuesday” is not day, night, a season or once."),
        ([("1-6", "Rain for 0d6 days")], "Row 1: Cannot roll"),
        ([("", "")], "A table needs at least one row."),
    ],
)
def test_a_fault_shows_as_it_is_typed_and_is_never_saved(table, rows, fault):
    area = table.campaign.area_id
    assert fault in table.write("area-table", area, rows=rows, dice="d6").text
    assert not table.campaign.tables.exists()
    if rows[0][0]:
        assert fault in text_of(table.write("area-table", area, rows=rows, dice="d6", do=""))


def test_a_loop_is_refused_and_a_table_in_use_cannot_be_deleted(table):
    omens = own_table(table, "Omens", ("1-6", "A crow"))
    own_table(table, "Weather", ("1-6", "table: omens"))
    looped = table.write(
        "own-table", omens, rows=[("1-6", "table: Weather")], name="Omens", dice="d6"
    )
    assert "It loops: Omens → Weather → Omens" in looped.text
    assert "Weather still rolls on it" in table.refused("own-table", omens, do="reset")


def test_every_table_can_be_saved_as_its_grid_shows_it_and_reset(table):
    before = table.state()
    for name, which in [
        *product(["terrain-table"], Terrain),
        *product(["rule-table"], ["danger-table", "humans", "reaction", "fright"]),
    ]:
        shown = fields_in(table.get(name, str(which)))
        table.do(name, str(which), **shown, do="save")
        assert fields_in(table.get(name, str(which))) | {"seen": shown["seen"]} == shown
        table.do(name, str(which), do="reset")
    assert table.campaign.binned.all().delete()[0], "what is reset goes to the bin"
    assert table.state() == before


def test_the_books_own_tables_can_be_typed_over_ours(table):
    levels = [
        (name, "1", "+50", *["90"] * 9, "(–)")
        for name in ("low", "MODERATE", "High", "Severe", "Extreme")
    ]
    table.write("rule-table", "danger-table", rows=levels)
    table.write(
        "terrain-table",
        "marsh",
        rows=[("01-50", "Wolf +1"), ("51+", "Human")],
        dice="d100",
        adds_danger="on",
    )
    table.write(
        "rule-table", "humans", rows=[("01-60", "Resident +5"), ("61+", "Brigands –40", "", "2")]
    )
    table.write("rule-table", "reaction", rows=[("1-50", "grim", "Scowls."), ("51-00", "Merry")])
    table.write(
        "rule-table", "fright", rows=[("1-99", "Queasy", "Is sick.", "+7"), ("100+", "faints")]
    )
    table.do("wait", duration="1h", die="90 1 11")
    assert table.scene.encounter.title == "2 Brigands"
    assert "Reaction: Grim. D100 90 − 40 brigands = 50 (my die) . Scowls." in text_of(
        table.do("reaction", die=90)
    )
    for result in ("Queasy", "Fainted"):
        table.do("fright", **{f"die-{one.pk}": "00 93" for one in table.scene.party})
        assert table.character("Aldith").nerve.result == result


def test_rows_by_weight_and_a_start_from_a_few_species(table):
    area = table.campaign.area_id
    shown = fields_in(table.get("area-table", area, species="wolf, brigands"))
    table.do("area-table", area, **shown | {"cell-0": ["3", "1"]}, do="save")
    assert ["Wol" in met(table, die) for die in (3, 4)] == [True, False]


def test_a_row_for_another_time_is_rolled_again(table):
    give_greyfen(
        table,
        ("1-3", "2 owls", "night"),
        ("1-3", "2 eagles", "day"),
        ("4", "a bear", "winter"),
        ("5-6", "a stag"),
    )
    assert (met(table, "1"), met(table, "4 5")) == ("2 Eagles", "Stag")
    table.do("clock", day=1, time="22:00", season="winter")
    assert (met(table, "1"), met(table, "4")) == ("2 Owls", "Bear")


def test_a_spent_table_says_so_falls_back_and_can_be_refilled(table):
    give_greyfen(table, ("1-6", "a unicorn", "once"))
    assert met(table, "1") == "Unicorn"
    screen = text_of(table.do("from-table", die="1 50"))
    assert "Greyfen table has no row in play. Refill it" in screen
    assert "Marsh table 50 + 10 danger" in screen
    table.do("refill-spent", place=0)
    assert met(table, "1") == "Unicorn"


def test_a_row_draws_from_a_deck_until_it_is_spent(table):
    table.do("new-card", name="Hob", attitude="Wary")
    table.do("new-deck", name="Locals", q="hob")
    give_greyfen(table, ("1-5", "deck: locals"), ("6", "card: hob and 2 mules"))
    assert (met(table, "1"), table.scene.encounter.reaction) == ("Hob", "Wary")
    assert "Locals is spent. Refill it" in text_of(table.do("from-table", die="1"))
    assert met(table, "6") == "Hob and 2 Mules"


def test_text_stops_a_journey_and_nothing_does_not(table):
    give_greyfen(table, ("1-3", "nothing"), ("4-6", "2d6 crows go over"))
    table.do("travel", duration="16h", die="1 2 1 5 7")
    assert (table.log[-2:], table.scene.creatures) == (["1 quiet check", "7 crows go over"], [])
    table.do("reveal")
    assert "7 crows go over" in table.party_page.text


def test_the_gms_own_table_is_rolled_from_play_with_a_modifier(table):
    pk = own_table(
        table,
        "Morale",
        ("0 or less", "They flee for d4 hours"),
        ("1-12", "They stand"),
        ("13+", "3 wolves"),
        dice="2d6",
    )
    table.do("roll-table", pk=pk, modifier="-9", die="2 3")
    assert (table.log, table.scene.encounter) == (["Morale: They flee for 3 hours"], None)
    table.do("roll-table", pk=pk, modifier="+20")
    assert table.scene.encounter.title == "3 Wolves"


def test_a_d66_has_no_gaps_between_its_tens(table):
    own_table(table, "Names", *((f"{tens}1-{tens}6", "A name") for tens in range(1, 7)), dice="d66")


def test_a_settlement_with_a_table_is_checked(table):
    town = AreaFactory(campaign=table.campaign, name="Town", terrain="settlement")
    table.write("area-table", town.pk, rows=[("1", "residents")], by="weight")
    table.do("move", pk=town.pk)
    table.do("wait", duration="6h", die="30")
    assert "Resident" in table.scene.encounter.title


def test_house_rules_change_play_and_can_be_reset(table):
    shown = fields_in(table.get("house-rules"))
    table.do("house-rules", **shown | {"march_hours": "10"})
    table.do("travel", duration="1d", die=QUIET)
    assert table.log[0] == "Travelled 10 hours in Greyfen"
    table.do("house-rules", reset="")
    assert fields_in(table.get("house-rules"))["march_hours"] == ["8"]


def pasted_into(table, name, /, *args, text, **options):
    shown = fields_in(table.get(name, *args))
    return fields_in(table.do(name, *args, **shown | options, pasted=text))


@pytest.mark.parametrize(
    "text",
    [
        "2-6 2d6 Wolf\n7 A bell, far off\n8-12 Nothing",
        "\ufeffFen table\r\n\r\n2d6 Encounter\r\n"
        "2–6.  2d6 Wolf\r\n7. A bell,\r\n far off\r\n8 – 12: Nothing\r\n",
        "Roll\tCreature\tNumber\n2-6\tWolf\t2d6\n\t\t\n7\tA bell, far off\t\n8-12\tNothing\t",
        "From\tTo\tResult\n2\t6\t2d6 Wolf\n7\t7\tA bell, far off\n8\t12\tNothing",
        "| 2d6 | Result |\n|---|:--|\n"
        "| 2-6 | 2d6 Wolf |\n| 7 | A bell, far off |\n| 8-12 | Nothing |",
        'Roll,Result\n2-6,2d6 Wolf\n7,"A bell, far off"\n,\n8-12,Nothing',
        '```\n2-6\t2d6 Wolf\n7\t"A bell,\nfar off"\n8-12\tNothing\n```',
        '"2-6";"2d6 Wolf"\n"7";"A bell, far off"\n"8-12";"Nothing"',
    ],
)
def test_a_block_pastes_the_same_however_it_was_saved(table, text):
    table.do("new-table", **pasted_into(table, "new-table", text=text, name="Fen"), do="save")
    saved = fields_in(table.get("own-table", table.campaign.tables.get().pk))
    assert (saved["dice"], saved["cell-0"]) == (["2D6"], ["2-6", "7", "8-12", ""])
    assert saved["cell-1"] == ["2D6 Wolves", "A bell, far off", "Nothing", ""]


def test_a_pasted_table_leaves_nothing_of_the_old_one(table):
    grid = pasted_into(
        table, "rule-table", "reaction", text="01-50 Hostile: attacks at once\n51-00 Devoted"
    )
    assert (grid["cell-1"], grid["cell-2"]) == (
        ["Hostile", "Devoted", ""],
        ["attacks at once", "", ""],
    )
    grid = pasted_into(
        table, "rule-table", "humans", text="01-40 Residents +10 D10-3\n41+ Reavers –30"
    )
    assert (grid["cell-2"], grid["cell-3"]) == (["+10", "-30", ""], ["D10-3", "", ""])


def test_an_edited_danger_table_keeps_its_levels_in_order(table):
    levels = ["low", "moderate", "high", "severe", "extreme"]
    table.write("rule-table", "danger-table", rows=[(name, *["1"] * 12) for name in levels])
    assert list(table.campaign.rules.own_danger) == levels


def test_the_danger_table_pastes_with_its_headings_and_units(table):
    levels = "".join(
        f"\n{name} 3 hrs +5 {'10% ' * 9} —"
        for name in ("Low", "Moderate", "High", "Severe", "Extreme")
    )
    table.do(
        "rule-table",
        "danger-table",
        **pasted_into(table, "rule-table", "danger-table", text=f"Danger Level{levels}"),
        do="save",
    )
    assert "10% every 3 hours · +5" in text_of(table.get("play"))


def test_a_row_that_the_dice_cannot_reach_says_so(table):
    page = table.write(
        "new-table", rows=[("1-6", "Rain"), ("7-12", "Sun")], dice="d6", name="Sky", do=""
    )
    assert page.text.count("past the reach of D6 alone") == 1
