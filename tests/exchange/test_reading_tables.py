"""Tables as people have them."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from exchange.reading.files import Source, read_sources
from rulebook.errors import RuleError

FEN = [(1, 2, "Wolf"), (3, 4, "Bear"), (5, 5, "Owl"), (6, 6, "Rat")]


def read(content, name=""):
    return read_sources([Source(name, content.encode() if isinstance(content, str) else content)])


def rows_of(draft):
    spans = draft.ranges()[1]
    return [(s.low, s.high, row.text) for s, row in zip(spans, draft.rows, strict=True)]


def zipped(parts):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file.getvalue()


def xlsx(cells):
    rows = "".join(
        f'<row r="{at.lstrip("ABCDFX")}"><c r="{at}" t="inlineStr"><is><t>{text}</t></is></c></row>'
        for at, text in cells.items()
    )
    relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    return zipped(
        {
            "_rels/.rels": f'<Relationships><Relationship Id="r" Type="{relation}/officeDocument"'
            ' Target="xl/workbook.xml"/></Relationships>',
            "xl/workbook.xml": f'<workbook xmlns:r="{relation}"><sheets>'
            '<sheet name="Fen" sheetId="1" r:id="r1"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": '<Relationships><Relationship Id="r1"'
            f' Type="{relation}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>',
            "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
        }
    )


def ods(rows):
    spaces = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "table", "text"))
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}>"
            f'<table:table table:name="Fen">{rows}</table:table></office:document-content>',
        }
    )


def ods_row(*cells, times=1):
    return (
        f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}</table:table-row>'
    )


def ods_cell(text):
    return (
        f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'
    )


@pytest.mark.parametrize(
    "text",
    [
        "d6,Result\n1-2,Wolf\n3-4,Bear\n5,Owl\n6,Rat",
        "\ufeffFen;\r\n;\r\nRoll;Result\r\n01–02;Wolf\r\n\r\n03–04;Bear\r\n05;Owl\r\n06;Rat\r\n",
        "2 or less\tWolf\n3 to 4\tBear\n5\tOwl\n6+\tRat",
        "Roll,Result\n<3,Wolf\n3 or 4,Bear\n5,Owl\n>5,Rat",
        "Result,Chance\nWolf,0.5\nBear,0.5\nOwl,0.25\nRat,0.25",
        "1-2|Wolf\n3-4|Bear\n5|Owl\n6|Rat",
        "From,To,Result\n1,2,Wolf\n3,4,Bear\n5,5,Owl\n6,,Rat",
        "Result,Roll\nWolf,1-2\nBear,3-4\nOwl,5\nRat,6",
        "Result,Weight\nWolf,2\nBear,2\nOwl,1\nRat,1",
        "d6,Result\n02-Jan,Wolf\n3/4/2026,Bear\n5.0,Owl\n6.00%,Rat",
        "d6,Result,,d6,Result\n1-2,Wolf,,5,Owl\n3-4,Bear,,6,Rat",
        "1-2 Wolf 5 Owl\n3-4 Bear 6 Rat",
        "1-2\nWolf\n3-4\nBear\n5\nOwl\n6\nRat",
        "Fen\nd6 Result\n1-2. Wolf\n3-4) Bear\n5: Owl\n6 - Rat",
        "Takes 2d6 days.\n\n|d6|Result|\n|:-|-|\n|1-2|[[Wolves\\|Wolf]]|\n|3-4|[Bear](b.md)|\n"
        "|5|**Owl**|\n|6|@UUID[Actor.x]{Rat}|\n| | |\n\nThat is all.",
    ],
)
@pytest.mark.parametrize("name", ["", "fen.csv"])
def test_one_table_in_many_shapes(text, name):
    (draft,) = read(text, name)
    assert (str(draft.ranges()[0]), rows_of(draft)) == ("D6", FEN)


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("01-95 Dry\n96–00 Wet", "D100"),
        ("01-99 Dry\n00 Wet", "D100"),
        ("1-9 Dry\n0 Wet", "D10"),
        ("2-7 Dry\n8-12 Wet", "2D6"),
        ("11-36 Dry\n41-66 Wet", "D66"),
        ("d12+d8,Sky\n2-10,Dry\n11-20,Wet", "D12+D8"),
        ("Dry\nWet", "D2"),
    ],
)
def test_its_dice_are_told(text, dice):
    (draft,) = read(text)
    assert (str(draft.ranges()[0]), [row.text for row in draft.rows]) == (dice, ["Dry", "Wet"])


def test_a_wrapped_line_joins_its_row_even_if_it_begins_with_a_number():
    (draft,) = read("1 A carter with\n12 geese and\na dog\n2 Fog\n3 Rain")
    assert rows_of(draft)[0] == (1, 1, "A carter with 12 geese and a dog")


def test_a_page_holds_several_tables():
    page = "# Fen\nProse.\n## Sky\n|d4|Sky|\n|--|--|\n|1-4|Fog|\n## Finds\n1. A boot\n2. A bell\n"
    assert [(one.name, len(one.rows)) for one in read(page, "a.md")] == [("Sky", 1), ("Finds", 2)]


def test_a_table_ends_where_the_numbers_start_again():
    drafts = read("Sky\n1 Fog\n2 Rain\nFinds\n1 A boot\n2 A bell")
    assert [(one.name, len(one.rows)) for one in drafts] == [("Sky", 2), ("Finds", 2)]


@pytest.mark.parametrize(
    "text",
    [
        "Roll,Marsh,,Woods,\n1-3,Rat,+2,Wolf,+1\n4-6,Troll,-8,Bear,-7",
        "D6 Marsh Woods\n1-3 Rat +2 Wolf +1\n4-6 Troll -8 Bear -7",
        "Creature,Marsh,Woods\nRat +2,1-3,\nWolf +1,,1-3\nTroll -8,4-6,-\nBear -7,,4-6",
    ],
)
def test_a_column_for_each_terrain_is_a_table_for_each(text):
    assert {one.name: rows_of(one) for one in read(text)} == {
        "Marsh": [(1, 3, "Rat +2"), (4, 6, "Troll -8")],
        "Woods": [(1, 3, "Wolf +1"), (4, 6, "Bear -7")],
    }


def test_a_month_and_a_year_are_told_from_a_day_and_a_month():
    (draft,) = read("2026-01-10,Dry\n2020-11-01,Wet", "sky.csv")
    assert rows_of(draft) == [(1, 10, "Dry"), (11, 20, "Wet")]
    assert "looks like a date" in draft.warnings[0]


def test_no_row_is_dropped_in_silence():
    (draft,) = read("d6,Result\nl-2,Wolf\n3-4,Bear\nPage 12\nfive,Owl\n6,Rat, large", "a.csv")
    assert [row.text for row in draft.rows] == ["Wolf", "Bear", "Owl", "Rat, large"]
    assert "Page 12" in draft.warnings[0]


def test_foundrys_ranges_outrank_its_weights_and_overlaps_combine():
    results = [
        {"range": [1, 4], "weight": 9, "text": "<p>[[/r 2d6]] @Actor[x]{wolves}</p>"},
        {"range": [4, 5], "weight": 9, "name": "Troll", "description": ""},
        {"range": [6, 6], "name": "Sky", "documentUuid": "RollTable.x"},
    ]
    (draft,) = read(json.dumps({"name": "Fen", "formula": "1d6", "results": results}))
    assert rows_of(draft) == [
        (1, 3, "2d6 wolves"),
        (4, 4, "2d6 wolves; Troll"),
        (5, 5, "Troll"),
        (6, 6, "table: Sky"),
    ]


def test_spreadsheets_are_read():
    padding = ods_row("<table:table-cell/>", times=1_000_000)
    rows = ods_row(ods_cell("1-3"), ods_cell("Wolf")) + ods_row(ods_cell("4"), ods_cell("Owl"))
    for file in (xlsx({"A1": "1-3", "B1": "Wolf", "A2": "4", "B2": "Owl"}), ods(rows + padding)):
        (draft,) = read(file, "book")
        assert (draft.name, rows_of(draft)) == ("Fen", [(1, 3, "Wolf"), (4, 4, "Owl")])


def test_a_title_in_a_sheet_outranks_a_name_that_the_sheet_took_from_its_file():
    rows = ods_row(ods_cell("Bog finds")) + ods_row(ods_cell("1-4"), ods_cell("Wolf"))
    assert [read(ods(rows), name)[0].name for name in ("Fen.ods", "a.ods")] == ["Bog finds", "Fen"]


REFUSED = {
    "20 MB": lambda: b"x" * (20 * 2**20 + 1),
    "10,000 rows": lambda: "".join(f"{n},Rat\n" for n in range(1, 10_002)),
    "CSV UTF-8": lambda: "1,Née".encode("cp1252"),
    "encoding UTF-8": lambda: "1,Rat".encode("utf-16-le"),
    "40 MB unpacked": lambda: zipped({"content.xml": b" " * (41 * 2**20)}),
    "500,000 cells": lambda: xlsx({"A1": "1", "XFD9000": "Rat"}),
    "100,000 lines": lambda: ods(ods_row(ods_cell("Rat"), times=10**9)),
    "damaged": lambda: xlsx({"A1": "1"})[:200],
    "not valid JSON": lambda: '{"results": [',
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(RuleError, match=cause):
        read(REFUSED[cause](), "file")


def test_a_line_wrapped_in_a_markdown_table_joins_its_row():
    (draft,) = read("```\n|d4|Sky|\n|-|-|\n|1-2|Fog and\nrain|\n|3-4|Sun|\n```")
    assert rows_of(draft) == [(1, 2, "Fog and rain"), (3, 4, "Sun")]


def test_a_list_beside_a_pages_tables_is_reported():
    (draft,) = read("# Sky\n|d4|Sky|\n|-|-|\n|1-4|Fog|\n# Finds\n- A boot", "a.md")
    assert draft.warnings == ["Left out, as no row: “- A boot”"]


@pytest.mark.parametrize("text", ["Owl\n2 wolves\n3 orcs", "1 - Owl\n2 - 2 wolves\n3 - 3 orcs"])
def test_a_number_met_is_not_taken_for_a_range(text):
    assert [row.text for row in read(text)[0].rows] == ["Owl", "2 wolves", "3 orcs"]


@pytest.mark.parametrize(
    "text",
    [
        "d6 Item d6 Item\n1-2 Wolf 5 Owl\n3-4 Bear 6 Rat",
        "d6\nResult\n1-2\nWolf\n3-4\nBear\n5\nOwl\n6\nRat",
        "W6;Ergebnis\n1-2;Wolf\n3-4;Bear\n5;Owl\n6;Rat",
        "1,2 Wolf\n3 or 4 Bear\n5 Owl\n6 Rat",
        "1-2 ...... Wolf\n3-4......Bear\n5 . . . . Owl\n6 .... Rat\nPage 12",
        "[table]\n[tr][th]d6[/th][th]Result[/th][/tr]\n[tr][td]1-2[/td][td][b]Wolf[/b][/td][/tr]"
        "[TR]\n[TD]3-4[/TD]\n[TD]Bear[/TD]\n[/TR][tr][td]5[/td][td]Owl[/td][/tr]"
        "[tr][td]6[/td][td]Rat[/td][/tr][/table]",
        '<table class="a"><tr><td>1-2<td>Wolf</tr><tr><td>3-4<td>Bear</tr>'
        "<tr><td>5<td>Owl</tr><tr><td>6<td>Rat</tr></table>",
    ],
)
def test_what_is_printed_around_a_table_is_neither_its_name_nor_a_result(text):
    (draft,) = read(text, "Fen.txt")
    assert (draft.name, rows_of(draft)) == ("Fen", FEN)


def test_a_title_made_of_terrains_heads_no_columns():
    (draft,) = read("d8 Marsh road\n1-2 2d6 wolves\n3 1 troll\n4–6 A bell\n7+ Wolf +1")
    assert (draft.name, rows_of(draft)[-1]) == ("d8 Marsh road", (7, 8, "Wolf +1"))


def test_a_word_under_each_terrain_makes_a_table_for_each():
    marsh, woods = read("d6 Marsh Woods\n1-3 Wolf Bear\n4-6 Troll Elf")
    assert (marsh.name, rows_of(marsh)) == ("Marsh", [(1, 3, "Wolf"), (4, 6, "Troll")])
    assert (woods.name, rows_of(woods)) == ("Woods", [(1, 3, "Bear"), (4, 6, "Elf")])


@pytest.mark.parametrize("row", ["{} {}", "{}\t{}", "|{}|{}|", "- {1}"])
def test_a_word_broken_over_lines_is_made_whole_and_a_dropped_hyphen_is_reported(row):
    results = ["Three gob-\nlins", "A half-\nelf", "Rat"]
    (draft,) = read("\n".join(row.format(*each) for each in enumerate(results, 1)))
    assert rows_of(draft) == [(1, 1, "Three goblins"), (2, 2, "A half-elf"), (3, 3, "Rat")]
    assert draft.warnings == ["A hyphen at the end of a line was taken out of “goblins”."]


def test_prose_and_a_caption_stay_out_of_the_list_above_them():
    owls, sky = read(
        "# Owls\n1. Barn\n1. Tawny\n\nAt dusk.\n\n**Sky**\n\nd4|Sky\n--|--\n1-4|Fog", "a.md"
    )
    assert (rows_of(owls), sky.name) == ([(1, 1, "Barn"), (2, 2, "Tawny")], "Sky")


def test_a_range_saved_as_a_month_and_year_starts_no_new_table():
    (draft,) = read("d20,Result\n2026-01-10,Dry\n2020-11-01,Wet")
    assert rows_of(draft) == [(1, 10, "Dry"), (11, 20, "Wet")]


@pytest.mark.parametrize(
    "text",
    [
        "(1-2) Wolf\n[3-4] Bear\n#5 Owl\n(6) Rat",
        "Up to 2 Wolf\n3-4% Bear\n5 Owl\n6 Rat",
        "1-2: Wolf; 3-4: Bear; 5: Owl; 6: Rat",
        'd6,Result\n\'1-2,Wolf\n="3-4",Bear\n5,Owl\n6,Rat',
        "1-2 Wolf\n3-4 Bear\n5 Owl\n6 Rat\nRoll twice at night.",
        "d6 Forest night\n1-2 Wolf\n3-4 Be\xadar\n5 Owl\n6 Rat",
    ],
)
def test_ranges_are_read_however_they_are_dressed(text):
    (draft,) = read(text)
    assert rows_of(draft) == FEN


def test_a_count_before_a_name_is_no_column():
    (draft,) = read("d4 Forest night\n1 2 Wolves\n2-4 3 Goldﬁnches")
    assert rows_of(draft) == [(1, 1, "2 Wolves"), (2, 4, "3 Goldfinches")]


def test_a_number_appearing_that_became_a_date_is_read_back():
    (draft,) = read("d4,Encounter,Number\n1-3,Wolf,04-Jan\n4,Bear,1")
    assert rows_of(draft) == [(1, 3, "1-4 Wolf"), (4, 4, "1 Bear")]


def test_notes_beside_a_terrain_are_no_table():
    town, road = read("d4,Town,Notes,Road\n1-4,Thief,quick,Bandit")
    assert (rows_of(town), road.name) == ([(1, 4, "Thief — quick")], "Road")


def test_an_underlined_heading_names_its_table():
    (draft,) = read("Weather\n=======\n\n|d4|Sky|\n|--|--|\n|1-4|Fog|", "a.md")
    assert draft.name == "Weather"


def test_a_row_of_too_many_cells_is_refused():
    with pytest.raises(RuleError, match="at most 1,000 cells"):
        read("[tr]" + "[td]a" * 1_001 + "[/tr]")


@pytest.mark.parametrize(
    "talk",
    [
        "Hey all, here's one I made for my game, enjoy!",
        "Sure! Here is a d6 table of swamp encounters:",
        "I made this last night",
        "Roll a d6 whenever the party camps in the open, and look it up below:",
    ],
)
@pytest.mark.parametrize(
    ("title", "name"), [("", "Imported table"), ("Who is there?\n", "Who is there?")]
)
def test_talk_above_a_table_is_not_its_name(talk, title, name):
    (draft,) = read(f"{talk}\n\n{title}1-2 Wolf\n3-4 Bear\n5 Owl\n6 Rat")
    assert (draft.name, rows_of(draft)) == (name, FEN)
    assert draft.warnings == [f"Left out, as no row: “{talk}”"]


@pytest.mark.parametrize("bullet", ["", "- "])
def test_a_list_is_named_by_its_title_and_a_greeting_is_no_row(bullet):
    (draft,) = read(f"Hi all, try this\nSky:\n{bullet}Fog\n{bullet}Rain")
    assert (draft.name, rows_of(draft)) == ("Sky", [(1, 1, "Fog"), (2, 2, "Rain")])


TWO_DICE = [(tens, units) for tens in range(1, 7) for units in range(1, 7)]
D66 = [(10 * tens + units, 10 * tens + units, "Boot") for tens, units in TWO_DICE]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("", "{},{} Boot"),
        ("", "{}, {}: Boot"),
        ("d66\n", "{}-{} Boot"),
        ("", "{}.{}\tBoot"),
        ("", "{} {} Boot"),
        ("2d6,Find\n", '"{},{}",Boot'),
        ("d6,d6,Find\n", "{},{},Boot"),
        ("| d6 | d6 | Find |\n|-|-|-|\n", "| {} | {} | Boot |"),
    ],
)
def test_a_d66_may_have_its_two_dice_apart(header, row):
    (draft,) = read(header + "\n".join(row.format(*dice) for dice in TWO_DICE))
    assert (str(draft.ranges()[0]), rows_of(draft)) == ("D66", D66)


def test_a_d66_in_a_spreadsheet_may_have_a_column_for_each_die():
    rows = (ods_row(*map(ods_cell, (*dice, "Boot"))) for dice in TWO_DICE)
    assert rows_of(read(ods("".join(rows)), "book")[0]) == D66


def test_a_d66_with_its_dice_apart_may_have_ranges():
    (draft,) = read("1,1-1,3 Boot\n1,4-6 Bell\n2,1-6,6 Rat")
    assert rows_of(draft) == [(11, 13, "Boot"), (14, 16, "Bell"), (21, 66, "Rat")]


@pytest.mark.parametrize("gap", [" ", ","])
def test_a_roll_beside_a_number_met_is_no_d66(gap):
    (draft,) = read(f"1{gap}1-6 wolves\n2{gap}1 troll\n3{gap}4 orcs")
    assert rows_of(draft) == [(1, 1, "1-6 wolves"), (2, 2, "1 troll"), (3, 3, "4 orcs")]


@pytest.mark.parametrize(
    "text",
    [
        "1. Wolf\n   - hungry\n   - old\n2. Bear",
        "1. Wolf\n\n\t* hungry\n\t* old\n\n1. Bear",
        "1. Wolf\n- hungry\n- old\n2. Bear",
        "1) Wolf\n   a) hungry\n   b) old\n2) Bear",
        "- Wolf\n  - hungry\n  - old\n- Bear",
    ],
)
def test_sub_bullets_are_a_note_on_their_row(text):
    (draft,) = read(text)
    assert rows_of(draft) == [(1, 1, "Wolf — hungry; old"), (2, 2, "Bear")]
    assert draft.warnings == ["Kept as a note on the row above, after a dash: 2 sub-bullets."]


def test_a_numbered_list_within_a_row_leaves_the_rows_their_numbers():
    (draft,) = read("1. Wolf\n   1. hungry\n   2. old\n2. Bear")
    assert rows_of(draft) == [(1, 1, "Wolf — 1. hungry; 2. old"), (2, 2, "Bear")]


def test_rows_under_a_bullet_or_set_to_the_right_are_no_sub_bullets():
    sky, fen = read("- Sky\n  - 1 Fog\n  - 2 Rain\n- Fen\n1-2 Wolf\n3-4 Bear\n  5 Owl\n  6 Rat")
    assert (sky.name, len(sky.rows), rows_of(fen)) == ("Sky", 2, FEN)


def test_only_the_first_fifty_lines_left_out_are_quoted():
    (draft,) = read("- Fog\n- Rain\n" + "Prose.\n" * 53)
    assert draft.warnings[49:] == ["Left out, as no row: “Prose.”", "And 3 more lines left out."]


def test_notes_follow_the_result_wherever_their_column_is():
    (draft,) = read("d4,Notes,Number,Encounter\n1-4,hungry,2d6,Wolf")
    assert rows_of(draft) == [(1, 4, "2d6 Wolf — hungry")]


def test_a_column_of_rolls_that_cannot_be_read_is_reported():
    (draft,) = read("Roll,Result\none,Wolf\ntwo,Bear", "a.csv")
    assert draft.warnings == ["No ranges could be read under “Roll”."]


def test_a_d66_with_its_dice_apart_outlives_one_misprint():
    (draft,) = read("d66,Find\nl.1,Boot\n" + "\n".join(f"{a}.{b},Boot" for a, b in TWO_DICE[1:]))
    assert [row.roll for row in draft.rows[:3]] == ["l.1", "12", "13"]
