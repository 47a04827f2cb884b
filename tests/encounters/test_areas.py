from tests.table import text_of


def test_three_fields_make_an_area_and_the_party_starts_there(empty_table):
    empty_table.do("new-area", name="Greyfen", terrain="marsh", danger_level="high")
    assert "Marsh · 35% every 6 hours · +10 on the table" in text_of(empty_table.get("play"))
    empty_table.do("from-table")
    assert empty_table.scene.creatures


def test_a_second_area_does_not_move_the_party(table):
    table.do("new-area", name="Barrow", terrain="crypt", danger_level="low")
    assert table.campaign.area.name == "Greyfen"


def test_notes_are_markdown_and_never_markup(table):
    notes = "**Mist** <script>alert(1)</script> [here](javascript:alert(1))"
    area = table.campaign.area_id
    table.do("edit-area", area, name="Greyfen", terrain="marsh", danger_level="high", notes=notes)
    page = table.get("area", area).text
    assert "<strong>Mist</strong> &lt;script&gt;" in page
    assert 'href="javascript' not in page


def test_notes_are_measured_as_typed(table):
    fields = {"name": "Barrow", "terrain": "crypt", "danger_level": "low"}
    assert "100,000" in table.refused("new-area", **fields, notes="x" * 100_001)
    table.do("new-area", **fields, notes="x\r\n" * 50_000)


def test_an_area_is_removed_only_while_the_party_is_elsewhere(table):
    assert "The party is in Greyfen" in table.refused("remove-area", table.campaign.area_id)
    table.do("new-area", name="Barrow", terrain="crypt", danger_level="low")
    barrow = table.campaign.areas.get(name="Barrow").pk
    table.do("remove-area", barrow)
    assert "Barrow" not in table.get("destinations").text
    table.do("restore-area", barrow)
    assert "Barrow" in table.get("destinations").text


def test_every_link_to_a_rule_has_its_section(table):
    table.do("stage", who="troll")
    pages = (
        table.get("play").text
        + table.get("species", "troll").text
        + table.get("area", table.campaign.area_id).text
    )
    anchors = {part.split('"')[0] for part in pages.split("/tables/#")[1:]}
    reference = table.get("tables").text
    assert len(anchors) > 5
    assert [anchor for anchor in anchors if f'id="{anchor}"' not in reference] == []


def test_an_area_is_found_whatever_its_accents_and_apostrophes(table):
    table.do("new-area", name="Lích’s Tomb", terrain="crypt", danger_level="low")
    table.do("move", q="lich's")
    assert table.campaign.area.name == "Lích’s Tomb"


def test_areas_nest_and_inherit_what_they_do_not_set(table):
    fen = table.campaign.area_id
    table.do("new-area", name="Isle", parent=fen)
    isle = table.campaign.areas.get(name="Isle").pk
    table.do("new-area", name="Barrow", parent=isle, terrain="crypt", minutes=10)
    table.do(
        "edit-area",
        fen,
        name="Greyfen",
        terrain="marsh",
        danger_level="low",
        night_level="severe",
        climate="arctic",
    )
    table.write("area-table", fen, rows=[("1", "a troll")], by="weight")
    isle, barrow = (table.campaign.areas.get(name=name).setting for name in ("Isle", "Barrow"))
    assert (isle.terrain, isle.table_of, barrow.table_of) == ("marsh", fen, None)
    assert (barrow.danger_level, barrow.night_level, barrow.climate, barrow.within) == (
        "low",
        "severe",
        "arctic",
        ("Greyfen", "Isle"),
    )


def test_an_area_cannot_lie_within_itself_or_be_left_with_no_terrain(table):
    fen = table.campaign.area_id
    table.do("new-area", name="Isle", parent=fen)
    isle = table.campaign.areas.get(name="Isle").pk
    assert "lies within Greyfen already" in table.refused(
        "edit-area", fen, name="Greyfen", parent=isle
    )
    assert "Terrain: Choose one" in table.refused("edit-area", isle, name="Isle")


def test_a_copy_has_its_own_table_and_is_secret(table):
    fen = table.campaign.area_id
    table.do(
        "edit-area", fen, name="Greyfen", terrain="marsh", danger_level="high", party_name="the fen"
    )
    table.write("area-table", fen, rows=[("1", "a troll")], by="weight")
    table.do("copy-area", fen)
    copy = table.campaign.areas.get(name="Greyfen 2")
    assert (copy.party_name, copy.setting.table_of, table.campaign.tables.count()) == (
        "",
        copy.pk,
        2,
    )
