import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.dice import D10, D100, Amount, Dice, Modifier, Roller, looks_like_dice
from rulebook.errors import RuleError
from rulebook.span import Span
from tests.dice import always, scripted


@pytest.mark.parametrize(
    ("text", "faces", "total", "working"),
    [
        ("D10+5", [7], 12, "7 + 5 ="),
        ("2d6", [3, 4], 7, "(3 + 4) ="),
        ("d%", [100], 100, ""),
        ("d66", [3, 5], 35, ""),
        ("3d6×10", [1, 2, 3], 60, "(1 + 2 + 3) × 10 ="),
        ("[D10+5]×3,000", [7], 36_000, "[7 + 5] × 3,000 ="),
        ("( d10 + 5 ) x 3000", [7], 36_000, "[7 + 5] × 3,000 ="),
        ("2+d6*3", [4], 14, "2 + 4 × 3 ="),
        ("1 D 10 - 2 - 1", [9], 6, "9 − 2 − 1 ="),
    ],
)
def test_an_expression_rolls_and_shows_its_working(text, faces, total, working):
    roll = scripted(*faces).roll("Test", Dice.parse(text))
    assert (roll.total, roll.working) == (total, working)


@pytest.mark.parametrize("dash", "-‐‑‒–—−")
def test_any_dash_is_a_minus(dash):
    assert scripted(9).roll("Test", Dice.parse(f"D10{dash}7")).total == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2d6+", "ends too soon"),
        ("[d10+5", "never closed"),
        ("0d6", "at least one die"),
        ("d0", "at least one side"),
        ("d6 4", "needs a"),
        ("1001d6", "1,000 dice"),
        ("600d6+600d6", "1,000 dice"),
        ("d10001", "10,000 sides"),
        ("d6" + "+1" * 100, "200 characters"),
    ],
)
def test_bad_dice_are_refused_by_cause(text, cause):
    with pytest.raises(RuleError, match=cause):
        Dice.parse(text)


@given(st.text("0123456789dD%+-×x*()[], ", max_size=30))
def test_any_text_is_either_rolled_or_refused_and_prints_as_it_reads(text):
    try:
        dice = Dice.parse(text)
    except RuleError:
        return
    assert always(3).roll("A", Dice.parse(str(dice))).total == always(3).roll("B", dice).total


def test_notes_are_told_from_dice():
    assert looks_like_dice("2D6 – 1")
    assert not any(map(looks_like_dice, ["dead", "add 2", "d4 is the crypt", "120", "dd"]))


@pytest.mark.parametrize(
    ("typed", "dice", "total"),
    [("00", D100, 100), ("0", D10, 10), ("07", D100, 7), ("17", Dice.parse("3d10"), 17)],
)
def test_a_typed_die_is_used_and_marked(typed, dice, total):
    roll = scripted().using(typed).roll("Test", dice)
    assert (roll.total, roll.typed) == (total, True)


def test_typed_dice_go_in_order_and_the_rest_are_rolled():
    roller = scripted(4).using("23, 87")
    rolls = [roller.roll("Test", dice) for dice in (D100, D100, D10)]
    assert [(roll.total, roll.typed) for roll in rolls] == [(23, True), (87, True), (4, False)]


@pytest.mark.parametrize(
    ("typed", "dice"),
    [
        ("101", "d100"),
        ("11", "d10"),
        ("0", "d6"),
        ("2", "3d10"),
        ("17", "d66"),
        ("six", "d6"),
        ("-3", "d6"),
    ],
)
def test_a_die_that_cannot_have_fallen_is_refused(typed, dice):
    with pytest.raises(RuleError, match=typed):
        scripted().using(typed).roll("Test", Dice.parse(dice))


def test_modifiers_are_named_and_a_clamp_is_shown():
    roll = scripted(100).roll(
        "Table", D100, Modifier(25, "danger"), Modifier(10, "GM"), within=Span(1, 125)
    )
    assert (roll.working, roll.total) == ("100 + 25 danger + 10 GM = 135, kept to", 125)


def test_an_amount_tells_a_span_from_a_subtraction():
    assert always(1).amount("Cubs", Amount.parse("4–8")).total == 4
    assert always(99).amount("Cubs", Amount.parse("4–8")).total == 8
    assert always(9).amount("Cubs", Amount.parse("D10–8")).total == 1


def test_a_seed_repeats_its_dice():
    first, second = (Roller.seeded(7).roll("Test", Dice.parse("20d100")) for _ in range(2))
    assert first == second


@pytest.mark.parametrize("text", ["D100", "D10-7", "[D10+2]×2", "2D6+1", "D66", "D4+D6", "3"])
def test_unrecorded_dice_fall_as_recorded_ones_do(text):
    dice, rollers = Dice.parse(text), (Roller.seeded(1), Roller.seeded(1).unrecorded())
    recorded, bare = ([roller.roll("", dice).total for _ in range(50)] for roller in rollers)
    assert recorded == bare
    assert rollers[1].take_rolls() == ()
