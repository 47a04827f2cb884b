import pytest

from rulebook.conditions import Condition
from tests.table import QUIET, text_of


def dice(table, **by_name):
    return {f"die-{table.character(name).pk}": typed for name, typed in by_name.items()}


def test_one_press_checks_the_party_with_the_players_own_dice(table):
    table.do("stage", who="troll")
    screen = text_of(table.do("fright", **dice(table, Aldith="72", Brannoc="49 52")))
    assert table.log[-1] == "Fright: Brannoc panics"
    assert "Steady: Aldith 72 against 72 (my die)" in screen


def test_the_gm_can_call_a_check_with_no_monster_and_additions_accumulate(table):
    table.do("fright", **dice(table, Aldith="1", Brannoc="00 52"))
    table.do("fright", **dice(table, Aldith="1", Brannoc="00 72"))
    assert table.character("Brannoc").nerve.result == "Frozen"


def test_an_unexpected_ghost(table):
    table.do("stage", who="ghost", number=1)
    table.do("fright", unexpected="on", **dice(table, Aldith="34", Brannoc="17"))
    assert table.log[-1] == "Fright: Brannoc panics"


def test_fright_spares_those_who_are_elsewhere(table):
    table.do("presence", pk=table.character("Brannoc").pk, on="false")
    table.do("fright", **dice(table, Aldith="1", Brannoc="99 50"))
    assert table.log[-1] == "Fright: everyone holds steady"


def test_testing_again_slapping_and_recovering(table):
    brannoc = table.character("Brannoc").pk
    table.do("pick-fright", pk=brannoc, fright="Frozen")
    table.do("test-again", **dice(table, Brannoc="49 13"))
    table.do("slap", pk=brannoc)
    table.do("test-again", **dice(table, Brannoc="48"))
    assert table.log[1:] == [
        "Brannoc is still frozen",
        "Shaken out of it, Brannoc is wary",
        "Brannoc recovers",
    ]


def test_a_nights_camp_ends_fright_and_its_additions(table):
    table.do("pick-fright", pk=table.character("Brannoc").pk, fright="Panicked")
    table.do("clock", day=1, time="06:00:30", season="spring")
    assert table.character("Brannoc").nerve.result == "Panicked"
    table.do("camp", die=QUIET)
    nerve = table.character("Brannoc").nerve
    assert (nerve.result, nerve.additions) == ("", {})


def test_a_heart_attack_left_untended_kills(table):
    table.do("pick-fright", pk=table.character("Brannoc").pk, fright="Heart attack")
    table.do("wait", duration="1m")
    assert table.log[-1] == "Brannoc dies of a heart attack"
    assert not table.character("Brannoc").can_act(table.campaign.clock)


@pytest.mark.parametrize(
    ("typed", "left"), [("7", 7), ("-3", 7), ("– 3", 7), ("+2", 12), ("+99", 20), ("-99", 0)]
)
def test_wounds_are_edited_in_place(table, typed, left):
    aldith = table.character("Aldith")
    table.do("pool", pk=aldith.pk, pool="FT", left="10")
    table.do("pool", pk=aldith.pk, pool="FT", left=typed)
    assert table.log[-1] == f"Aldith: FT 10 → {left}"


def test_three_endurance_is_unconscious(table):
    assert "Unconscious" in text_of(
        table.do("pool", pk=table.character("Aldith").pk, pool="EN", left="3")
    )


def test_a_condition_is_held_once_whatever_its_case(table):
    aldith = table.character("Aldith").pk
    table.do("add-condition", pk=aldith, condition="POISONED")
    table.do("add-condition", pk=aldith, condition="poisoned")
    assert table.character("Aldith").wounds.conditions == (Condition(name="Poisoned"),)
    table.do("lift-condition", pk=aldith, condition="Poisoned")
    assert table.character("Aldith").wounds.conditions == ()


def test_being_hurt_ends_being_frozen(table):
    brannoc = table.character("Brannoc").pk
    table.do("pick-fright", pk=brannoc, fright="Frozen")
    table.do("pool", pk=brannoc, pool="EN", left="-3")
    assert table.character("Brannoc").nerve.result == "Wary"
