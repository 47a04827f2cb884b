from itertools import product

import pytest

from rulebook.builtin import builtin_species
from rulebook.clock import Season
from rulebook.consulting import Source
from rulebook.encounter_tables import build_table, number_dice
from rulebook.outcomes import HUMANS, Moment
from rulebook.span import Span
from rulebook.species import Frequency, Hours, Menace, Species
from rulebook.terrain import Climate, Terrain

BESTIARY = builtin_species()
BANDS = {1: range(1, 31), 2: range(31, 61), 3: range(61, 91), 4: range(91, 111), 5: range(111, 126)}
# The share of each terrain times the width of each band, with halves rounded up.
HUMAN_ROWS = {
    "cavern": (2, 2, 2, 1, 1),
    "crypt": (2, 2, 2, 1, 1),
    "field": (12, 12, 12, 8, 6),
    "marsh": (2, 2, 2, 2, 1),
    "ocean": (6, 6, 6, 4, 3),
    "plain": (6, 6, 6, 4, 3),
    "rough": (4, 4, 4, 2, 2),
    "ruin": (5, 5, 5, 3, 2),
    "waste": (3, 3, 3, 2, 2),
    "woods": (3, 3, 3, 2, 2),
}
NEIGHBOURS = {"crypt": "ruin", "field": "plain", "marsh": "woods", "ocean": None}
every_table = pytest.mark.parametrize(("terrain", "climate"), list(product(Terrain, Climate)))


def beast(name, menace=1, frequency=Frequency.COMMON, habitat=Terrain.WOODS, **more):
    species = Species(
        name=name,
        plural=name,
        menace=Menace(menace),
        frequency=frequency,
        habitats=(habitat,),
        **more,
    )
    return {name: species}


def rows_of(bestiary, band, terrain=Terrain.WOODS):
    table = build_table(bestiary, terrain, Climate.TEMPERATE)
    return [
        ("+".join(row.result.parts[0].slugs) or "humans", row.span.width)
        for row in table.rows
        if row.span.low in BANDS[band]
    ]


@every_table
def test_every_built_table_covers_1_to_125_once(terrain, climate):
    rows = build_table(BESTIARY, terrain, climate).rows
    assert [n for row in rows for n in range(row.span.low, row.span.high + 1)] == list(
        range(1, 126)
    )


@every_table
def test_every_built_table_follows_the_recipe(terrain, climate):
    def living_in(habitat, menace):
        return {
            slug
            for slug, one in BESTIARY.items()
            if one.wanders
            and one.menace == menace
            and habitat in one.habitats
            and climate in one.climates
        }

    own = {menace: living_in(terrain, menace) for menace in BANDS}
    for menace in (1, 2, 3, 4):
        if len(own[menace]) < 2:
            own[menace] |= living_in(NEIGHBOURS.get(terrain, "rough"), menace)

    table = build_table(BESTIARY, terrain, climate)
    for (menace, band), humans in zip(BANDS.items(), HUMAN_ROWS[terrain], strict=True):
        milder = [own[other] for other in (4, 3, 2) if other < menace]
        expected = next(filter(None, [own[menace], *milder, own[2], own[3]]))
        assert [table.at(n) == HUMANS for n in band] == [n < humans for n in range(len(band))]
        met = list(dict.fromkeys(slug for n in band for slug in table.at(n).parts[0].slugs))
        assert set(met) == expected
        order = [
            (list(Frequency).index(BESTIARY[slug].frequency), BESTIARY[slug].name) for slug in met
        ]
        assert order == sorted(order)


def test_spare_rows_go_by_frequency_and_largest_remainder():
    # 27 rows, 3 taken, and 24 shared 8:4:1, which is 14.77, 7.38 and 1.85.
    bestiary = (
        beast("owl", frequency=Frequency.UNCOMMON)
        | beast("hare")
        | beast("elk", frequency=Frequency.VERY_RARE)
    )
    assert rows_of(bestiary, 1) == [("humans", 3), ("hare", 16), ("owl", 8), ("elk", 3)]


def test_a_tie_goes_by_name():
    assert rows_of(beast("vole") | beast("hare"), 1) == [("humans", 3), ("hare", 14), ("vole", 13)]


def test_the_rarest_share_the_last_row():
    bestiary = {}
    for letter in "abcdefghijklmno":
        bestiary |= beast(
            letter, menace=5, frequency=Frequency.RARE if letter == "a" else Frequency.COMMON
        )
    assert rows_of(bestiary, 5)[-2:] == [("m", 1), ("n+o+a", 1)]


def test_a_thin_band_borrows_but_the_fifth_does_not():
    bestiary = (
        beast("pike", habitat=Terrain.MARSH) | beast("hare") | beast("wolf", 3) | beast("wyrm", 5)
    )
    assert [name for name, _ in rows_of(bestiary, 1, Terrain.MARSH)] == ["humans", "hare", "pike"]
    assert rows_of(bestiary, 5, Terrain.MARSH) == [("humans", 1), ("wolf", 14)]


def test_an_empty_band_never_copies_the_harmless():
    assert rows_of(beast("hare") | beast("wolf", 3), 2) == [("humans", 3), ("wolf", 27)]


def test_with_no_species_at_all_humans_fill_the_table():
    assert set(build_table({}, Terrain.WOODS, Climate.ARID).results) == {HUMANS}


@pytest.mark.parametrize("more", [0, 60], ids=["rows of their own", "a shared row"])
def test_by_the_house_rule_a_species_is_met_only_in_its_hours(more):
    bestiary = beast("owl", hours=Hours.NIGHT) | beast("squirrel", hours=Hours.DAY) | beast("vole")
    for number in range(more):
        bestiary |= beast(f"ant {number}")

    def met(*, night, by_hours):
        table = build_table(bestiary, Terrain.WOODS, Climate.TEMPERATE, by_hours=by_hours)
        rows = Source(table).chances([], Moment(night, Season.SPRING))
        return {slug for row, _ in rows for slug in row.parts[0].slugs if "ant" not in slug}

    assert met(night=True, by_hours=True) == {"owl", "vole"}
    assert met(night=False, by_hours=True) == {"squirrel", "vole"}
    assert met(night=False, by_hours=False) == {"owl", "squirrel", "vole"}


def test_no_giraffes_in_a_northern_wood():
    def met_in(climate):
        return {
            slug
            for row in build_table(BESTIARY, Terrain.WOODS, climate).results
            for slug in row.parts[0].slugs
        }

    assert "giraffe" in met_in(Climate.TROPICAL) - met_in(Climate.TEMPERATE) - met_in(
        Climate.ARCTIC
    )


@pytest.mark.parametrize(
    ("slug", "dice"),
    [("troll", "D10-7"), ("wolf", "D10+1"), ("goblin", "D10+15"), ("bear", "D10-6")],
)
def test_a_rows_modifier(slug, dice):
    assert str(number_dice(BESTIARY[slug])) == dice


def test_a_modifier_is_raised_to_reach_the_smallest_number():
    assert str(number_dice(Species(name="a", plural="a", number=Span(6, 12), usual=8))) == "D10+5"
