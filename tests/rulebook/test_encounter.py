import pytest

from rulebook.builtin import builtin_species
from rulebook.danger import DANGER_LEVELS, Danger
from rulebook.dice import Dice, Modifier
from rulebook.encounter import roll_number
from rulebook.encounter_tables import build_table
from rulebook.house_rules import HouseRules
from rulebook.humans import HUMAN_CLASSES
from rulebook.reaction import roll_reaction
from rulebook.sheet import Kind
from rulebook.terrain import GROUNDS, Climate, Terrain
from tests.dice import scripted

BESTIARY = builtin_species()


def danger(ground, level):
    return Danger(DANGER_LEVELS[level], GROUNDS[ground])


def test_a_high_marsh_is_35_percent_every_6_hours():
    marsh = danger("marsh", "high")
    assert (marsh.chance, marsh.level.hours) == (35, 6)
    assert marsh.check(scripted(35))
    assert not marsh.check(scripted(36))


def test_the_levels_bonus_is_added_to_the_table_die():
    table = build_table(BESTIARY, Terrain.MARSH, Climate.TEMPERATE)
    assert table.roll_total(scripted(87), danger("marsh", "high").bonus) == 97


@pytest.mark.parametrize("gm", [0, 10])
def test_the_table_ends_at_125(gm):
    table = build_table(BESTIARY, Terrain.MARSH, Climate.TEMPERATE)
    assert (
        table.roll_total(scripted(100), danger("marsh", "extreme").bonus, Modifier(gm, "GM")) == 125
    )


@pytest.mark.parametrize(
    ("ground", "level", "chance"),
    [
        ("mountains", "low", 30),
        ("stream", "low", 5),
        ("lake", "low", 5),
        ("deep-forest", "low", 30),
        ("waste", "low", None),
        ("settlement", "extreme", None),
    ],
)
def test_adjusted_ground(ground, level, chance):
    assert danger(ground, level).chance == chance


def test_a_dash_rolls_no_die():
    assert not danger("waste", "low").check(scripted())


def test_a_lake_uses_the_marsh_table():
    assert GROUNDS["lake"].encounter_table == "marsh"


def test_residents_are_merchants_at_sea():
    assert HouseRules().people("Resident", at_sea=True).plural == "Merchants"


@pytest.mark.parametrize(
    ("slug", "die", "number"),
    [("troll", 9, 2), ("troll", 1, 1), ("wolf", 1, 2), ("goblin", 10, 25)],
)
def test_the_number_is_a_d10_and_the_rows_modifier(slug, die, number):
    assert roll_number(BESTIARY[slug], scripted(die)) == number


def test_the_gms_own_dice_are_not_held_to_the_span():
    assert roll_number(BESTIARY["troll"], scripted(6, 6), Dice.parse("2d6")) == 12


def test_there_is_always_at_least_one_resident():
    assert roll_number(HUMAN_CLASSES["Resident"], scripted(2)) == 1


def test_brigands_with_a_die_of_35_and_a_kindly_gm_are_wary():
    roller = scripted(35)
    brigands = Kind(plural="Brigands", reaction=HUMAN_CLASSES["Brigand"].reaction)
    assert roll_reaction([Kind(), brigands], roller, gm=10).name == "Wary"
    assert roller.take_rolls()[0].working == "35 − 20 brigands + 10 GM ="


@pytest.mark.parametrize(
    ("die", "gm", "name"),
    [
        (5, -50, "Enraged"),
        (11, 0, "Belligerent"),
        (60, 0, "Neutral"),
        (61, 0, "Pleasant"),
        (90, 50, "Enraptured"),
    ],
)
def test_reaction_bands(die, gm, name):
    assert roll_reaction([], scripted(die), gm=gm).name == name
