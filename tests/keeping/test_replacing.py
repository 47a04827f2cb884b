"""What an import or a new picture replaces is in the bin, and restoring it swaps the two."""

import pytest

from tests.exchange.test_importing import BOG_HOUND, tables_of, upload
from tests.keeping.crowded import picture
from tests.keeping.test_bin import after, restore_latest
from tests.table import text_of


def card_of(table):
    card = table.campaign.cards.get()
    return card.individual.sheet.figures["PS"], card.notes, [str(p.deck) for p in card.places.all()]


def area_of(table):
    area = table.campaign.areas.get(name="Eel Ford")
    return area.terrain, area.notes


@pytest.mark.parametrize(
    ("file", "texts", "look", "old", "new"),
    [
        (
            "hound.txt",
            (BOG_HOUND, BOG_HOUND.replace("PC: 20", "PC: 9")),
            lambda table: str(table.scene.catalogue.by_name["bog hound"][1].figures["PC"]),
            "20",
            "9",
        ),
        (
            "party.csv",
            ("name,player,WP\nHob,Jo,14", "name,player,WP\nHob,Al,8"),
            lambda table: (
                table.character("Hob").player,
                table.character("Hob").sheet.figures["WP"],
            ),
            ("Jo", 14),
            ("Al", 8),
        ),
        (
            "cards.csv",
            ("name,PS,notes,decks\nHob,9,Sly,Fen", "name,PS,notes,decks\nHob,12,Dull,Town"),
            card_of,
            (9, "Sly", ["Fen"]),
            (12, "Dull", ["Town"]),
        ),
        (
            "Eel Ford.md",
            ("---\nterrain: marsh\n---\nWet.", "---\nterrain: waste\n---\nDry."),
            area_of,
            ("marsh", "Wet."),
            ("waste", "Dry."),
        ),
        (
            "2026-02-01 The ford.md",
            ("We won.", "We lost."),
            lambda table: table.campaign.sessions.get().notes,
            "We won.",
            "We lost.",
        ),
        (
            "Sky.txt",
            ("Fog\nRain", "Sun"),
            lambda table: len(tables_of(table)["Sky"].table.rows),
            2,
            1,
        ),
    ],
)
def test_what_an_import_replaces_can_be_swapped_back(table, file, texts, look, old, new):
    for text in texts:
        upload(table, {file: text}, clash="replace")
    assert ", replaced just now" in text_of(table.get("bin"))
    seen = [look(table)]
    for _ in range(2):
        restore_latest(table)
        seen.append(look(table))
    assert (seen, table.campaign.binned.count()) == ([new, old, new], 1)


@pytest.mark.parametrize("what", ["species", "cards", "characters"])
def test_what_is_imported_unchanged_leaves_the_bin_empty(table, what):
    table.do("stage", who="2 trolls")
    table.do("keep-band")
    for _ in range(2):  # the first settles the figures that a character was left without
        table.campaign.binned.all().delete()
        upload(table, {"x.csv": table.get(f"export-{what}", all="").text}, clash="replace")
    assert not table.campaign.binned.exists()


def test_a_swap_leaves_wounds_taken_since(table):
    upload(table, {"party.csv": "name,player,WP\nAldith,Jo,3"}, clash="replace")
    aldith = table.character("Aldith")
    table.do("pool", pk=aldith.pk, pool="EN", left=4)
    wounds = table.character("Aldith").wounds
    restore_latest(table)
    assert table.character("Aldith").wounds == wounds != aldith.wounds


def test_a_swap_waits_for_what_has_been_deleted_since(table):
    for notes in ("Sly", "Dull"):
        upload(table, {"cards.csv": f"name,PS,notes\nHob,9,{notes}"}, clash="replace")
    table.do("remove-card", table.campaign.cards.get().pk)
    assert "restore it first" in table.refused("restore-binned", table.campaign.binned.get().pk)


def test_a_swap_that_would_make_tables_loop_is_refused(table):
    upload(table, {"A.txt": "table: B", "B.txt": "Fog"})
    upload(table, {"A.txt": "Rain", "B.txt": "table: A"}, clash="replace")
    assert "It loops" in table.refused("restore-binned", table.campaign.binned.get(name="A").pk)


@pytest.mark.parametrize(
    "change", [lambda: {"picture": picture("red")}, lambda: {"remove_picture": "on"}]
)
@pytest.mark.parametrize("name", ["The map", "Hob", "Bog hound"])
def test_a_picture_that_is_replaced_or_removed_comes_back(table, name, change):
    table.do("new-card", name="Hob")
    table.do("new-species", name="Bog hound")
    address, owner = {
        "The map": (["map"], lambda: table.campaign.map),
        "Hob": (
            ["edit-card", table.campaign.cards.get().pk],
            lambda: table.campaign.cards.get().picture,
        ),
        "Bog hound": (
            ["edit-species", "own-bog-hound"],
            lambda: table.campaign.homebrew.get().picture,
        ),
    }[name]
    table.do(*address, name=name, picture=picture())
    first = bytes(owner().webp)
    table.do(*address, name=name, **change())
    assert f"{name} Picture, replaced just now" in text_of(table.get("bin"))
    assert f"Restored: {name}. Whatever gave way" in after(table, restore_latest(table))
    assert (bytes(owner().webp), table.campaign.pictures.count()) == (first, 1)
    assert table.campaign.binned.count() == ("picture" in change())
