from tests.table import text_of


def test_a_name_and_willpower_are_enough(empty_table):
    empty_table.do("add-character", name="Wren", WP="14")
    assert empty_table.character("Wren").sheet.figures == {"WP": 14}
    assert "Willpower: This field is required" in empty_table.refused(
        "add-character", name="Isolde"
    )


def test_fatigue_and_tmr_are_suggested_unless_typed(empty_table):
    empty_table.do("add-character", name="Wren", WP=14, EN=10, AG=20)
    empty_table.do("add-character", name="Isolde", WP=21, EN=10, AG=20, FT=25, TMR=4)
    wren, isolde = (one.sheet.figures for one in empty_table.scene.party)
    assert (wren["FT"], wren["TMR"], isolde["FT"], isolde["TMR"]) == (18, 6, 25, 4)


def test_the_grid_works_out_strikes_and_flags_an_unknown_weapon(empty_table):
    empty_table.do("add-character", name="Ada", WP=14, PS=15, MD=16, weapons="broadsword 3, sord")
    grid = text_of(empty_table.get("party"))
    assert "Broadsword: 83%, D10+4" in grid
    assert "sord: not on the weapon table" in grid


def test_the_same_character_is_not_added_twice(table):
    assert "already one called aldith" in table.refused("add-character", name="aldith", WP=10)


def test_a_removed_character_can_be_brought_back(table):
    aldith = table.character("Aldith").pk
    table.do("remove-character", aldith)
    assert [one.name for one in table.scene.party] == ["Brannoc"]
    table.do("restore-character", aldith)
    assert len(table.scene.party) == 2
