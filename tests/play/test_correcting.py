"""Correcting a blow that brought others into the fight."""

import pytest


def split_an_amoeba(table, harm="10e"):
    table.do("stage", who="1 giant amoeba", method="Lowest")
    table.do("fight")
    table.do("harm", **{f"harm-{table.scene.creatures[0].pk}": harm})
    return table.campaign.entries.last().pk


def standing(table):
    return [one.name for one in table.scene.fight.order if one.species and one.fights]


@pytest.mark.parametrize("harm", ["10e", "5e x2"])
def test_correcting_the_blow_that_split_an_amoeba_makes_it_one_again(table, harm):
    blow = split_an_amoeba(table, harm)
    split = table.state()
    table.do("correct", pk=blow)
    assert standing(table) == [one.name for one in table.scene.creatures] == ["Giant amoeba"]
    assert any("took out Giant amoeba 2 and Giant amoeba 3" in text for text in table.log)
    table.do("undo")
    assert table.state() == split


def test_halves_that_are_all_that_is_left_stay(table):
    blow = split_an_amoeba(table)
    table.do("remove-creature", pk=table.scene.creatures[0].pk)
    table.do("correct", pk=blow)
    assert standing(table) == ["Giant amoeba 2", "Giant amoeba 3"]
