import tomllib
from collections import Counter

import pytest

from rulebook.builtin import builtin_species
from rulebook.dice import Roller
from rulebook.gear import WEAPONS
from rulebook.groups import Method, roll_group, roll_sheet
from rulebook.reading import DATA, adapter
from rulebook.sheet import Sheet, Wielded
from rulebook.species import Species
from rulebook.strikes import strikes
from rulebook.undeath import rise_as
from tests.dice import always

BESTIARY = builtin_species()
every_species = pytest.mark.parametrize("species", BESTIARY.values(), ids=BESTIARY)


@every_species
def test_rolled_figures_stay_in_span_and_reach_both_ends(species):
    lowest, highest = roll_sheet(species, always(1)), roll_sheet(species, always(10_000))
    rolled = [roll_sheet(species, Roller.seeded(seed)) for seed in range(10)]
    for name, span in species.figures.items():
        assert (lowest.figures[name], highest.figures[name]) == (span.low, span.high)
        assert all(sheet.figures[name] in span for sheet in rolled)
    assert lowest.own or lowest.figures.keys() == {*species.figures, "TMR"}
    for sheet in rolled:
        for wielded in sheet.weapons:
            assert WEAPONS[wielded.name].min_ps <= sheet.figures["PS"]
            assert WEAPONS[wielded.name].min_md <= sheet.figures["MD"]


@every_species
def test_a_species_is_complete_and_survives_being_stored(species):
    assert len(species.description.split()) >= 30
    assert species.aloud
    assert species.climates
    assert species.habitats or not species.wanders
    assert adapter(Species).validate_json(adapter(Species).dump_json(species)) == species


@pytest.mark.parametrize(
    ("slug", "figure", "span"),
    [
        ("tiger", "AG", "25-30"),
        ("buzzard", "WP", "8-10"),
        ("wolf", "PB", "6-9"),
        ("elf", "PB", "8-26"),
        ("elf", "PS", "4-22"),
        ("house-cat", "NA", "0"),
    ],
)
def test_misprints_are_mended_and_declared(slug, figure, span):
    assert str(BESTIARY[slug].figures[figure]) == span
    assert BESTIARY[slug].rulings


def test_no_two_files_give_one_slug():
    files = (DATA / "species").iterdir()
    assert sum(len(tomllib.loads(file.read_text("utf-8"))) for file in files) == len(BESTIARY)


def test_a_natural_attack_adds_md_and_four_a_rank():
    troll = roll_sheet(BESTIARY["troll"], always(1)).with_figures({"MD": 13})
    assert str(strikes(troll)[0]) == "68%, D10+6"
    claw = next(
        one for one in strikes(roll_sheet(BESTIARY["cougar"], always(2))) if one.name == "claw"
    )
    assert (claw.chance, claw.working) == (74, "45 base + 21 MD + 8 for Rank 2")


def test_a_fish_has_no_dexterity_to_add():
    assert strikes(roll_sheet(BESTIARY["shark"], always(1)))[0].chance == 40


@pytest.mark.parametrize(
    ("figures", "rank", "strike"),
    [
        ({"PS": 15, "MD": 16}, 3, "83%, D10+4"),
        ({"PS": 15, "MD": 16}, 0, "71%, D10+4"),
        ({"PS": 15, "MD": 16}, None, "55%, D10+4"),
        ({"PS": 13, "MD": 13}, None, "45%, D10+2"),
    ],
)
def test_a_broadsword_in_different_hands(figures, rank, strike):
    assert str(strikes(Sheet(figures=figures, weapons=(Wielded("Broadsword", rank),)))[0]) == strike


def test_defence_is_net_of_armour():
    bran = Sheet(figures={"AG": 15}, armour="Leather", shield="Small round", shield_rank=2)
    assert (bran.defence, bran.protection) == (20, 4)


def test_above_twelve_a_group_shares_one_sheet():
    assert [one.count for one in roll_group("wolf", BESTIARY["wolf"], 12, always(1))] == [1] * 12
    assert [one.count for one in roll_group("wolf", BESTIARY["wolf"], 13, always(1))] == [13]


def wolves(method):
    return [
        one.sheet.figures
        for one in roll_group("wolf", BESTIARY["wolf"], 12, Roller.seeded(3), method)
    ]


def differing(sheets):
    return {name for name in sheets[0] if len({figures[name] for figures in sheets}) > 1}


def test_the_books_three_ways_to_make_a_group():
    assert len(differing(wolves(Method.EACH))) == 8
    assert not differing(wolves(Method.SAME))
    assert len(differing(wolves(Method.NEARLY))) in {1, 2}


@pytest.mark.parametrize(
    ("method", "endurance"), [(Method.LOWEST, 15), (Method.MIDDLE, 17), (Method.HIGHEST, 20)]
)
def test_figures_can_be_picked(method, endurance):
    assert {figures["EN"] for figures in wolves(method)} == {endurance}


def test_no_name_leads_to_two_species():
    names = Counter(
        name for one in BESTIARY.values() for name in {one.name, *(o.name for o in one.other_names)}
    )
    assert names.most_common(1)[0][1] == 1
    assert {"Puma", "Lynx", "Mastodon", "Revenant", "Caribou", "Yeti"} <= names.keys()


def test_another_name_rolls_with_its_differences():
    cat = BESTIARY["house-cat"]
    siamese = cat.known_as(next(one for one in cat.other_names if one.name.startswith("Siamese")))
    assert (
        siamese.attacks[0].chance,
        str(siamese.attacks[0].damage),
        str(siamese.figures["NA"]),
    ) == (25, "D10-5", "1")


def test_the_dead_move_the_least_distance_into_their_new_spans():
    living = Sheet(
        figures={"PS": 10, "MD": 11, "WP": 30, "MA": 12}, weapons=(Wielded("Dagger", 2),)
    )
    ghoul, ghost = (rise_as(BESTIARY[slug], living, always(1)) for slug in ("ghoul", "ghost"))
    assert [ghoul.figures.get(name) for name in ("PS", "MD", "WP", "MA")] == [14, 11, 25, None]
    assert (ghoul.weapons, ghost.weapons, "PS" in ghost.figures) == (living.weapons, (), False)
