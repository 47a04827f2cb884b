import pytest

from tests.table import text_of


def names(table):
    return [one.name for one in table.scene.creatures]


def test_one_press_rolls_an_encounter_with_figures(table):
    table.do("from-table", die="30")
    assert table.scene.creatures[0].sheet.figures["PC"] > 0
    assert table.scene.encounter.rolls[0].working == "30 + 10 danger ="


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("WOLVES", "2 Wolves"),
        (" tröll ", "2 Trolls"),
        ("lioness", "2 Lionesses"),
        ("brigand", "2 Brigands"),
        ("hippop", "2 Hippopotam"),
    ],
)
def test_a_species_is_staged_by_any_of_its_names(table, typed, title):
    table.do("stage", who=typed, number="2")
    assert table.scene.encounter.title.startswith(title)


@pytest.mark.parametrize(
    "typed", ["2 wolves", "Two wolves", "2x wolf", "2 x wolf", "wolf x2", "d2+1 wolves"]
)
def test_the_number_can_be_typed_with_the_name(table, typed):
    table.do("stage", who=typed, die="1")
    assert table.scene.encounter.title == "2 Wolves"


def test_a_slip_in_staging_names_its_cause(table):
    assert "Did you mean troll?" in table.refused("stage", who="trolk")
    assert "Which humans?" in table.refused("stage", who="humans")
    assert "10,000" in table.refused("stage", who="rat", number="10001")
    assert "10,000" in table.refused("stage", who="rat", number="d6×2000")


def test_reinforcements_number_on_and_make_a_mixed_group(table):
    table.do("stage", who="troll", number=1)
    table.do("reinforce", who="troll", number=2)
    table.do("reinforce", who="wolves", number="d6", die="1")
    assert names(table) == ["Troll", "Troll 2", "Troll 3", "Wolf"]
    assert table.scene.encounter.title == "3 Trolls and Wolf"


def test_one_can_be_split_off_a_horde(table):
    table.do("stage", who="goblins", number="1,000")
    table.do("split-off", pk=table.scene.creatures[0].pk, name="Snag", count=1, EN=30)
    horde, one = table.scene.creatures
    assert (horde.count, one.name, one.sheet.figures["EN"]) == (999, "Snag", 30)


def test_a_second_encounter_sets_the_first_aside_intact(table):
    table.do("stage", who="trolls", number=2)
    table.do("reaction", die=28, modifier="–10")
    table.do("fright")
    first, sheets = table.scene.encounter, [one.sheet for one in table.scene.creatures]
    table.do("from-table")
    screen = text_of(table.do("take-up", pk=first.pk))
    assert [one.sheet for one in table.scene.creatures] == sheets
    assert table.scene.encounter.fright_rolls == first.fright_rolls
    assert "Reaction: Belligerent. D100 28 − 10 GM = 18 (my die)" in screen


def test_a_class_of_humans_brings_its_own_modifier(table):
    table.do("stage", who="brigands")
    table.do("reaction", die=35, modifier="+10")
    assert table.log[-1] == "The brigands are wary"


def test_the_gm_can_pick_a_reaction(table):
    table.do("stage", who="troll", number=1)
    table.do("reaction")
    assert "Not rolled" in text_of(table.do("pick-reaction", reaction="Charmed"))
    assert table.log[-1] == "The troll is charmed"


def test_rolling_again_replaces_who_is_there(table):
    table.do("stage", who="donkeys", number=2)
    table.do("reaction")
    table.do("recount", who="Donkey", number=3)
    assert names(table) == ["Donkey 1", "Donkey 2", "Donkey 3"]
    table.do("roll-again")
    assert "Donkey 1" not in names(table)
    assert table.scene.encounter.reaction == ""


def test_an_edited_figure_changes_the_strike_and_the_fright(table):
    table.do("stage", who="troll", number=1)
    screen = text_of(
        table.do(
            "edit-creature", pk=table.scene.creatures[0].pk, name="Old Moss", count=1, MD=20, PB=9
        )
    )
    assert "hands 75%, D10+6" in screen
    assert "none is called for" in screen


def test_an_encounter_ends_with_a_note(table):
    table.do("stage", who="trolls", number=2)
    table.do("end-encounter", outcome="parleyed", note="They want salt.")
    assert (table.scene.encounter, table.log[-1]) == (
        None,
        "Parleyed with 2 trolls. They want salt.",
    )


def test_rolling_again_keeps_the_party_page_true(table):
    table.do("stage", who="2 trolls")
    table.do("reveal")
    table.do("recount", who="Troll", number=2, method="Highest")
    assert (table.scene.revealed_as(), table.scene.creatures[0].sheet.figures["PS"]) == (
        "Met a couple of huge green things",
        50,
    )
    table.do("recount", who="Troll", number=3)
    assert (table.scene.revealed_as(), "huge green" in table.party_page.text) == (None, False)


def test_every_encounter_set_aside_can_be_found(table):
    for number in range(2, 12):
        table.do("stage", who=f"{number} rats")
    assert "All of them" in table.get("play").text
    assert "2 Rats" in table.get("set-aside").text


def test_rolling_a_band_again_replaces_its_mounts_and_its_money(table):
    table.do("stage", who="9 reavers", die="10")
    table.do("recount", who="Reaver", number=8, die="4")
    scene = table.scene
    assert (scene.encounter.title, sum(one.count for one in scene.creatures)) == ("8 Reavers", 16)
    assert [find.farthings for find in scene.encounter.finds if find.farthings] == [4 * 800]


def test_treasure_goes_into_the_purse_once(table):
    screen = text_of(table.do("stage", who="5 brigands", die="4"))
    assert "1 guinea 20 shillings 8 pennies" in screen
    table.do("take-find", place=1)
    assert table.post("take-find", place=1).status_code == 409
    assert (table.campaign.purse, table.log[-1]) == (4 * 500, "Gained 500 sp: coins and jewellery")
