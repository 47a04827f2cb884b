import pytest

from rulebook.errors import RuleError
from rulebook.fight.typed_harm import read_harm
from rulebook.harms import Harm
from tests.fights import Ring, left


@pytest.mark.parametrize(
    ("typed", "after", "stunned"),
    [
        ("7", (15, 16), False),
        ("-7", (15, 16), False),
        ("3", (18, 16), False),
        ("7!", (11, 16), True),
        ("7e", (18, 9), True),
        ("7 EN", (18, 9), True),
        ("3f", (15, 16), False),
        ("30F", (0, 16), False),
        ("7fire", (15, 16), False),
        ("7 spell", (11, 16), True),
        ("+3", (19, 18), False),
        ("＋3f", (21, 16), False),
        ("+ 30e", (18, 18), False),
        ("5 x3", (15, 16), False),
    ],
)
def test_where_it_goes(typed, after, stunned):
    ring = Ring()
    bran = ring.bran(lost={"FT": 3, "EN": 2})
    ring.harm(bran, typed)
    assert (left(bran), bran.stunned) == (after, stunned)


def test_dice_are_rolled():
    ring = Ring()
    assert ring.harm(ring.bran(), "D10+4 fire", 3) == "Bran is burnt for 3 Fatigue"


@pytest.mark.parametrize(
    ("typed", "harms"),
    [
        ("7 magic", {Harm.MAGIC_WEAPONS, Harm.WEAPONS}),
        ("7! Magic", {Harm.SPELLS}),
        ("7 spell, fire", {Harm.SPELLS, Harm.FIRE}),
        ("7 cold-iron", {Harm.COLD_IRON, Harm.WEAPONS}),
        ("7 iron", {Harm.COLD_IRON, Harm.WEAPONS}),
    ],
)
def test_kinds(typed, harms):
    assert read_harm(typed).harms == harms


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("fire", "is not harm or healing"),
        ("7 frost", "“frost” is not a kind of harm"),
        ("7 8", "“8” is not a kind of harm"),
        ("7 e f", "not both"),
        ("10000", "at most 9,999"),
        ("7 x0", "up to 1,000 times"),
    ],
)
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(RuleError, match=cause):
        read_harm(typed)


def test_magic_need_not_stun():
    ring = Ring(magic_stuns=False)
    bran = ring.bran()
    ring.harm(bran, "9 spell")
    assert not bran.stunned


def test_many_blows_thin_a_horde():
    ring = Ring()
    bees = ring.creature("killer-bee", 200)
    assert ring.harm(bees, "3 x 30") == "Killer bee is hit 30 times: 30 fall"
    assert bees.count == 170
