"""Whatever the parsers are given, they read it or refuse it with a message."""

import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from exchange.drafts import Kind
from exchange.reading.files import Source, read_sources
from exchange.reading.species import species_from
from rulebook.dice import Dice
from rulebook.errors import RuleError

TABLE = (
    "1,2,3,0,00,1-2,3–4,7+,-,04-Jan,d6,2d6,Wolf,of,Marsh,Woods,Weight,To,Only,Name,PS,[[,]],**,# "
)
SIGNS = [",", ";", "\t", "|", "|--|", '"', " ", "  ", "\n", "\n", "\n"]
BLOCK = "PS: ,AG: ,TMR: ,NA: ,Number: ,Habitat: ,Movement Rates: ,Weapons: ,bite ,BC ,45%,D10,None"
VALUES = st.recursive(
    st.none() | st.integers(-5, 20) | st.floats() | st.text(max_size=5), st.lists, max_leaves=4
)
many = settings(max_examples=300)


def made_of(pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=1), max_size=40).map("".join)


def assert_read_or_refused(text, name=""):
    with suppress(RuleError):
        for draft in read_sources([Source(name, text.encode())]):
            if draft.kind is Kind.TABLE:
                assert len(draft.ranges()[1]) == len(draft.rows) > 0
            elif draft.kind is Kind.SPECIES:
                assert species_from(draft.name, draft.cells)[0].name == draft.name


@many
@given(made_of(list("0123456789dD%+-x×*()[], ")))
def test_dice_that_are_read_can_be_read_back(text):
    with suppress(RuleError):
        dice = Dice.parse(text)
        assert Dice.parse(str(dice)) == dice


@many
@given(made_of(TABLE.split(",") + SIGNS * 2), st.sampled_from(["", "a.csv", "a.md"]))
def test_tables(text, name):
    assert_read_or_refused(text, name)


@many
@given(
    st.lists(st.dictionaries(st.sampled_from(["range", "weight", "text", "flags"]), VALUES)), VALUES
)
def test_foundry(results, formula):
    assert_read_or_refused(json.dumps({"results": results, "formula": formula}))


@many
@given(made_of([*BLOCK.split(","), *"\n\n\n ()/-.[19"]))
def test_stat_blocks(text):
    assert_read_or_refused(f"Eel\nPS: 1 MD: 2 AG: 3 EN: 4\n{text}")
