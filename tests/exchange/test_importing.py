"""The Import screen, and exports brought back through it."""

import csv
import json
import re
from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from bestiary.catalogue import catalogue_of
from campaign.prep import start_campaign
from journal.mentions import follow
from keeping.bin.restoring import restore
from rulebook.builtin import builtin_species
from rulebook.outcomes import Holds
from tests.exchange.test_reading_tables import zipped
from tests.table import Table, text_of

BOG_HOUND = """BOG HOUND (Fen dog)
Natural Habitat: Marshes, Woods (by water)
Frequency: Very Rare Number: 2–8 (3)
Description: A wet grey
dog.
Movement Rates: Running: 350; Swimming: 100
PS: 12–15 MD: None AG: 16–19 M.A: None
EN: 9–12 FT: 14–18 WP: 8-I1 PC: 20
PB: 4–7 TMR: 7/2 NA: Wet fur absorbs 2 DP
Weapons: It worries with a bite (BC 45%, D10–1 damage, Rank 0–2) in Close Combat.
"""


def upload(table, files, **fields):
    sent = [SimpleUploadedFile(name, text.encode()) for name, text in files.items()]
    return table.do("import", files=sent, do="import", **fields)


def prefix_in(response):
    return re.search(r'name="stamp" value="(\w+)"', response.text)[1]


def tables_of(table):
    return {str(row): row for row in table.campaign.tables.all()}


@pytest.fixture
def other(table, gm):
    return Table(table.client, start_campaign(owner=gm, name="Elsewhere"))


def test_a_preview_matches_species_lists_the_rest_and_changes_nothing(table):
    before = table.state()
    text = "1 2d6 wolves\n2 Wolf +1\n3 1 troll and 1d4 goblins\n4 <script>\n5-6 table: Gone"
    response = table.do("import", text=text)
    assert "Wolf × D10+1 Troll × 1 and Goblin × 1D4" in text_of(response)
    assert "2 results matched no species, and will be text <script> · table: Gone" in text_of(
        response
    )
    assert "<script>" not in response.text
    assert table.state() == before


@pytest.mark.parametrize(
    "text", ["1. 2d6 wolves\n   - hungry\n2. Fog", "d2,Result,Notes\n1,2d6 wolves,hungry\n2,Fog,"]
)
def test_a_row_with_a_note_still_rolls_its_species(table, text):
    upload(table, {"Sky.txt": text})
    wolves, note = tables_of(table)["Sky"].table.at(1).parts
    assert (wolves.slugs, str(wolves.number), note.name) == (("wolf",), "2D6", "hungry")


def test_one_fault_keeps_everything_out_until_it_is_corrected(table):
    text = "Sky\n1 Fog\n2 Rain\nFinds\n1-3 A boot\n3-4 A bell"
    before, refused = table.state(), table.do("import", text=text, do="import")
    assert "It overlaps 1–3" in text_of(refused)
    assert table.state() == before
    table.do("import", text=text, do="import", **{f"{prefix_in(refused)}-1-1-0": "4"})
    assert set(tables_of(table)) == {"Sky", "Finds"}


def test_a_source_changed_since_its_preview_is_only_previewed(table):
    stamp = prefix_in(table.do("import", text="1 Fog\n2 Rain"))
    table.do("import", text="1 Sun\n2 Rain", stamp=stamp, do="import")
    assert not tables_of(table)


@pytest.mark.parametrize(
    ("clash", "expected"),
    [("replace", {"Sky": 3}), ("keep both", {"Sky": 2, "Sky 2": 3}), ("skip", {"Sky": 2})],
)
def test_a_name_clash(table, clash, expected):
    upload(table, {"Sky.txt": "Fog\nRain"})
    pk = tables_of(table)["Sky"].pk
    upload(table, {"Sky.txt": "Fog\nRain\nSun"}, clash=clash)
    assert {name: len(row.table.rows) for name, row in tables_of(table).items()} == expected
    assert tables_of(table)["Sky"].pk == pk


def test_tables_may_roll_on_each_other_but_not_in_a_loop_or_too_deep(table):
    looped = upload(table, {"A.txt": "table: B", "B.txt": "table: A"})
    deep = upload(table, {f"T{n}.txt": f"table: T{n + 1}" for n in range(11)})
    assert "It loops" in text_of(looped)
    assert "nest at most 10 deep" in text_of(deep)
    upload(table, {"A.txt": "table: B", "B.txt": "Fog"})
    assert tables_of(table)["A"].table.at(1).parts[0].pk == tables_of(table)["B"].pk


def test_a_gap_becomes_nothing_and_a_table_can_serve_a_terrain(table):
    text = "1-2 Wolf\n5-6 Bear"
    preview = table.do("import", text=text)
    assert "No row covers 3–4" in text_of(preview)
    table.do("import", text=text, do="import", **{f"{prefix_in(preview)}-0-terrain": "marsh"})
    assert table.campaign.tables.get(terrain="marsh").table.at(3).parts == ()


def test_ten_thousand_rows_are_imported_and_edited_a_page_at_a_time(table):
    upload(table, {"Long.csv": "".join(f"{n},Find {n}\n" for n in range(1, 10_001))})
    pk = tables_of(table)["Long"].pk
    shown = table.get("own-table", pk, page=2).text
    assert ('"Find 251"' in shown, '"Find 250"' in shown) == (True, False)
    options = {"name": "Long", "dice": "D10000", "by": "range", "page": "2"}
    assert (
        "Nothing covers 500"
        in table.write("own-table", pk, rows=[("251-499", "wolf")], **options).text
    )
    table.write("own-table", pk, rows=[("251-500", "wolf")], **options)
    saved = tables_of(table)["Long"].table
    assert (len(saved.rows), saved.at(300).parts[0].holds) == (9_751, Holds.SPECIES)


def test_a_stat_block_becomes_a_species_and_flags_what_it_cannot_read(table):
    preview = table.do("import", text=BOG_HOUND)
    assert "WP: “8-I1” could not be read" in text_of(preview)
    table.do("import", text=BOG_HOUND, do="import", **{f"{prefix_in(preview)}-0-WP": "8-11"})
    _, hound = catalogue_of(table.campaign).by_name["bog hound"]
    figures = {name: str(span) for name, span in hound.figures.items()}
    assert (figures["WP"], figures["NA"], "MD" in figures) == ("8-11", "2", False)
    assert (hound.habitat, hound.frequency, hound.usual) == ("Marsh, woods", "Very Rare", 3)
    assert (hound.tmr, hound.description[:15]) == ("7/2", "A wet grey dog.")
    (bite,) = hound.attacks
    assert (bite.chance, str(bite.damage), str(bite.rank), bite.use) == (
        45,
        "D10-1",
        "0-2",
        ("close",),
    )


def test_a_stat_block_says_where_it_differs_from_the_built_in_species(table):
    preview = table.do("import", text="Tiger\nPS: 24–28 AG: 25–46")
    assert "The built-in Tiger has AG 25–30. Misprint:" in text_of(preview)


def test_a_figures_footnote_is_shown_and_kept(table):
    text = BOG_HOUND.replace("2 DP\n", "2 DP*\n* In win-\nter only.\n")
    assert "NA may not always hold. Its footnote: In winter only." in text_of(
        table.do("import", text=text)
    )
    table.do("import", text=text, do="import")
    _, hound = catalogue_of(table.campaign).by_name["bog hound"]
    assert hound.description.endswith("Footnote: In winter only.")


def test_species_and_characters_come_from_spreadsheets(table):
    beasts = "Name,Number,PS,EN,Attacks\nMire cat,1-4,12-Oct,9,claw 45% D10-1; bite 30% D10"
    party = "Our party\nName;Player;Willpower;Armor;Weapons\nAldith;Jo;14;leather;Dagger 2"
    upload(table, {"beasts.csv": beasts, "party.csv": party}, clash="replace")
    _, cat = catalogue_of(table.campaign).by_name["mire cats"]
    assert (str(cat.figures["PS"]), len(cat.attacks)) == ("10-12", 2)
    sheet = table.character("Aldith").sheet
    assert (sheet.figures["WP"], sheet.figures["EN"], sheet.armour) == (14, 15, "Leather")


def test_notes_become_areas_cards_and_sessions_with_their_links_and_stay_secret(table):
    notes = {
        "2026-02-01 The ford.md": "We met [[People/Hob#Early life|him]].",
        "2026-01-04 Setting out.md": "Rain.",
        "Hob.md": "---\ntags:\n  - npc\n---\nLives at [[Eel Ford]].",
        "Eel Ford.md": "---\nterrain: swamp\n---\n# Eel Ford\nWet.",
    }
    upload(table, notes)
    campaign = table.campaign
    area, card = campaign.areas.get(name="Eel Ford"), campaign.cards.get()
    first, second = campaign.sessions.order_by("ordinal")
    assert (area.terrain, area.notes, str(first.date)) == ("marsh", "Wet.", "2026-01-04")
    assert second.notes == "We met [[Hob|him]]."
    assert follow(campaign, f"card/{card.pk}", "Eel Ford").key == f"area/{area.pk}"
    assert "ford" not in text_of(table.party_page).lower()
    assert table.get("journal").status_code == table.get("session", first.pk).status_code == 200


def test_a_terrain_that_we_do_not_know_stays_in_the_notes_and_blocks_nothing(table):
    upload(table, {"Moon.md": "---\nterrain: lunar\ndanger: High\n---\nCold."})
    area = table.campaign.areas.get(name="Moon")
    assert (area.terrain, area.danger_level) == ("field", "high")
    assert area.notes == "- terrain: lunar\n\nCold."


def test_only_what_a_note_leaves_unsaid_is_assumed(table):
    preview = text_of(table.do("import", text="---\nterrain: swamp\n---\nWet.", kind="area"))
    assert ("Danger Level is Low" in preview, "terrain is Field" in preview) == (True, False)


def test_links_among_imported_notes_outlive_a_rename(table):
    upload(table, {"Moor.md": "Above [[Tarn]].", "Tarn.md": "Below [[Moor]]."})
    moor, tarn = (table.campaign.areas.get(name=name) for name in ("Moor", "Tarn"))
    table.do("edit-area", tarn.pk, name="Mere", terrain="marsh", danger_level="low")
    assert follow(table.campaign, f"area/{moor.pk}", "Tarn").name == "Mere"


def test_a_species_description_is_no_longer_than_a_note(table):
    refused = upload(table, {"a.csv": f"name,PS,description\nMire cat,3,{'x' * 100_001}"})
    assert "Description: at most 100,000 characters." in text_of(refused)


AWKWARD = ["=1+1", "'@home", "a | b, *c*; <b>d</b> & [[Hob]] \\ e", "“wolf”", "2d6 wolves", ""]


@pytest.mark.parametrize("form", ["csv", "md", "json"])
@pytest.mark.parametrize(
    ("rolls", "options"),
    [
        (["-2 to 0", "1", "2", "3", "4-6", "4-6"], {"dice": "d6", "adds_danger": "on"}),
        (["11-16", "21-26", "31-36", "41-46", "51-56", "61-66"], {"dice": "d66"}),
        (["3", "1", "2", "1", "1", "5"], {"by": "weight"}),
    ],
)
def test_a_table_imports_unchanged(table, other, form, rolls, options):
    rows = list(zip(rolls, AWKWARD, ["", "once", "", "", "night", "day"], strict=True))
    table.write("new-table", rows=rows, name="Fen & fell: #1", **options)
    ours = table.campaign.tables.get()
    upload(other, {f"x.{form}": table.get("export-table", ours.pk, **{"as": form}).text})
    assert other.campaign.tables.get().table == ours.table


@pytest.mark.parametrize("form", ["csv", "json"])
def test_every_species_imports_unchanged(table, form):
    file = table.get("export-species", all="", **{"as": form}).text
    assert "Imported" in text_of(upload(table, {f"x.{form}": file}, clash="replace"))
    assert catalogue_of(table.campaign).species == builtin_species()


@pytest.mark.parametrize("form", ["csv", "json"])
@pytest.mark.parametrize("what", ["cards", "characters"])
def test_cards_and_characters_import_unchanged(table, other, what, form):
    table.do("stage", who="trolls", number=2)
    table.do("keep-band")
    table.do("new-card", name="=Hob", notes="- one\n- two", tags="fen", weapons="silver dagger 2")
    table.campaign.cards.update(home=None)
    upload(other, {f"x.{form}": table.get(f"export-{what}", **{"as": form}).text})
    ours, theirs = (
        json.loads(t.get(f"export-{what}", **{"as": "json"}).text) for t in (table, other)
    )
    assert ours == theirs != []


def test_no_exported_cell_can_run_as_a_formula(table):
    table.do("new-card", name="=Hob", notes="@SUM(A1)", gear="+1 sword", attitude="-2")
    cells = [cell for row in csv.reader(StringIO(table.get("export-cards").text)) for cell in row]
    assert {"'=Hob", "'@SUM(A1)", "'+1 sword", "'-2"} <= set(cells)


def test_a_replaced_table_can_be_restored_from_the_bin(table):
    upload(table, {"Sky.txt": "Fog\nRain"})
    old = tables_of(table)["Sky"]
    upload(table, {"Sky.txt": "Sun", "Sky.csv": "Hail"}, clash="replace")
    table.write("own-table", old.pk, rows=[("1-6", "Sun")], name="New", dice="d6", by="range")
    restore(table.campaign, table.campaign.binned.get())
    assert (tables_of(table)["Sky"].table, tables_of(table)["New"].pk) == (old.table, old.pk)
    assert table.get("bin").status_code == 200


def test_a_zipped_vault_brings_its_notes_and_not_its_settings_or_its_bin(table):
    vault = {
        "V/.obsidian/app.json": "{}",
        "V/.trash/Old.md": "Gone.",
        "__MACOSX/V/._Fen.md": b"\0\xff",
        "V/map.png": b"\x89PNG",
        "V/Places/Eel Ford.md": "---\r\nterrain: marsh\r\n---\r\nHome of [[NPCs/Hob|him]].",
        "V/NPCs/Hob.md": "\ufeffLives at [[Eel Ford#North]].",
        "V/Sessions/2026-03-14.md": "Met [[Hob]].",
    }
    table.do("import", files=[SimpleUploadedFile("V.zip", zipped(vault))], do="import")
    campaign = table.campaign
    area = campaign.areas.get(name="Eel Ford")
    assert (area.terrain, area.notes) == ("marsh", "Home of [[Hob|him]].")
    assert (str(campaign.cards.get()), campaign.sessions.get().notes) == ("Hob", "Met [[Hob]].")
    assert not campaign.areas.filter(name="Old").exists()
