import re

import pytest

from rulebook.builtin import builtin_species
from tests.table import text_of


def found(table, **query):
    return re.findall(r'/bestiary/([a-z0-9-]+)/">', table.get("bestiary", **query).text)


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("WÖLF", "wolf"),
        ("wolves", "wolf"),
        ("faun", "satyr"),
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
