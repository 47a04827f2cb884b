import re

import pytest

from rulebook.builtin import builtin_species
from tests.table import text_of


def found(table, **query):
    return re.findall(r'"row"><a href="[^"]+/([a-z0-9-]+)/">', table.get("bestiary", **query).text)


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("WÖLF", "wolf"),
        ("wolves", "wolf"),
        ("faun", "satyr"),
        ("warhorse", "war-horse"),
        ("orang utan", "orang-utan"),
        ("sinew appet", "troll"),
    ],
)
def test_search_finds_names_other_names_and_text(table, query, first):
    assert found(table, q=query)[0] == first


def test_a_search_with_no_match_says_what_to_try(table):
    assert "No species matches" in table.get("bestiary", q="zzz").text


def test_every_stat_block_opens_and_every_species_can_be_staged(table):
    for slug, species in builtin_species().items():
        assert species.aloud in text_of(table.get("species", slug))
        table.do("stage", who=species.name, number=1)
        assert table.scene.creatures[0].species == slug


def test_a_stat_block_has_its_figures_and_marks_what_is_ours(table):
    block = text_of(table.get("species", "wolf"))
    assert "PS 10–12 MD 18–20 AG 18–20 MA —" in block
    assert "60%, D10+1 Close: D10+3" in block
    assert "Menace ours 3" in block


def test_filters_combine_and_any_column_sorts(table):
    assert found(table, terrain="marsh", menace="4", frightening="yes", frequency="Uncommon") == [
        "basilisk",
        "troll",
    ]
    assert found(table, group="Felines", climate="arctic", q="marsh", game="DragonQuest") == [
        "wild-cat"
    ]
    assert found(table, sort="-number")[0] == "fire-ant"
    assert found(table, sort="-name", q="dragon")[0] == "yellow-dragon"
    assert found(table, sort="nonsense", page="x")[0] == "air-elemental"


def test_sorting_and_paging_keep_the_filters_in_the_url(table):
    page = table.get("bestiary", climate="temperate", q="", sort="menace").text
    assert 'href="?climate=temperate&amp;sort=-menace"' in page
    assert 'href="?climate=temperate&amp;sort=menace&amp;page=2"' in page
