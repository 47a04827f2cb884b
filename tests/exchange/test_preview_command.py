"""`dangerlevel preview`."""

import json

import pytest

from dangerlevel.cli import CommandError
from dangerlevel.commands import preview


def previewed(tmp_path, capsys, name, text):
    (tmp_path / name).write_text(text, "utf-8")
    preview.run(file=tmp_path / name)
    return json.loads(capsys.readouterr().out)


def test_it_prints_tables_and_warns_of_their_faults(tmp_path, capsys):
    assert previewed(tmp_path, capsys, "Sky.csv", "d6,Sky\n1-2,Fog\n3?,Hail\n4+,Sun") == {
        "tables": [
            {
                "name": "Sky",
                "dice": "D6",
                "rows": [
                    {"low": 1, "high": 2, "text": "Fog"},
                    {"low": 4, "high": 6, "text": "Sun"},
                ],
            }
        ],
        "creatures": [],
        "warnings": ["Sky: “3?” is no range, for “Hail”.", "Sky: Nothing covers 3."],
    }


def test_a_misprinted_label_spoils_no_other_figure(tmp_path, capsys):
    block = "Eel\nPS: 3 MD: None AG: 20 PC: 12\nPR: 6 TMR: 8 NA: Slime absorbs 1 DP"
    shown = previewed(tmp_path, capsys, "eel.txt", block)
    assert shown["creatures"][0]["figures"] == {"PS": "3", "AG": "20", "PC": "12", "NA": "1"}
    assert "Eel: “PR: 6” is no figure that we know." in shown["warnings"]


def test_it_fails_with_the_cause(tmp_path, capsys):
    with pytest.raises(CommandError, match="No table, creature or note"):
        previewed(tmp_path, capsys, "empty.csv", "")


def test_a_row_of_sums_is_flagged(tmp_path, capsys):
    shown = previewed(tmp_path, capsys, "beasts.csv", "Name,PS\nEel,3\nTotal,3")
    assert shown["warnings"] == ["Total: It looks like the sheet’s sums. Leave it out if so."]


@pytest.mark.parametrize("date", ["2027-07-02", "07/02/27", "2-Jul"])
def test_two_rates_that_a_spreadsheet_made_a_date_are_not_guessed_at(tmp_path, capsys, date):
    shown = previewed(tmp_path, capsys, "beasts.csv", f"Name,PS,TMR\nMire cat,3,{date}")
    assert "movement" not in shown["creatures"][0]
    assert shown["warnings"] == [f"Mire cat: TMR: “{date}” could not be read, and is left out."]
