import pytest

from rulebook.builtin import builtin_species
from rulebook.humans import HUMAN_CLASSES
from rulebook.looks import _looks, as_felt, look_of, vaguely
from rulebook.sheet import Kind

WOLF = Kind(name="Wolf", plural="Wolves")


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (1, "a wolf"),
        (2, "a couple of wolves"),
        (7, "several wolves"),
        (10_000, "thousands of wolves"),
    ],
)
def test_a_number_is_vague(number, words):
    assert vaguely(number, look_of(WOLF, "wolf"), WOLF) == words


def test_a_name_of_the_gms_making_is_never_offered():
    secret = Kind(name="Werewolf", plural="Werewolves")
    assert (look_of(secret, "wolf"), look_of(secret, "own-werewolf")) == (
        "wolf",
        "strange creature",
    )


def test_every_look_belongs_to_a_species_or_a_class_of_humans():
    assert set(_looks()) <= {*builtin_species(), *(name.lower() for name in HUMAN_CLASSES)}


@pytest.mark.parametrize(
    ("condition", "felt"),
    [("Fatally infected", "Infected"), ("Diseased (a ghoul’s bite)", "Diseased"), ("(Cursed)", "")],
)
def test_a_condition_is_felt_without_its_cause_or_its_end(condition, felt):
    assert as_felt(condition) == felt
