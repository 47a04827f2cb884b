import pytest

from rulebook.dice import Dice, with_dice_rolled
from rulebook.dice.odds import chances_of
from rulebook.errors import RuleError
from rulebook.ranges import close_ends, read_range, spans_by_weight
from rulebook.span import Span
from rulebook.tables import Row, Table
from tests.dice import always


@pytest.mark.parametrize(
    ("text", "span"),
    [
        ("01-04", "1-4"),
        ("96–00", "96-100"),
        ("00", "100"),
        ("7+", "7-100"),
        ("5 or less", "1-5"),
        ("≤ 5", "1-5"),
        ("3 to 6.", "3-6"),
        ("−2 – 0", "-2-0"),
        ("-5--3", "-5--3"),
    ],
)
def test_ranges_read_as_books_print_them(text, span):
    assert str(close_ends([read_range(text)], range(1, 101))[0]) == span


@pytest.mark.parametrize("text", ["", "some", "9-3", "1-2-3"])
def test_anything_else_is_refused(text):
    with pytest.raises(RuleError):
        read_range(text)


def test_weights_that_add_up_to_66_do_not_make_a_d66():
    dice, spans = spans_by_weight([60, 6])
    assert sum(
        chance for total, chance in chances_of(dice.tree).items() if total in spans[1]
    ) == pytest.approx(6 / 66)


def test_a_total_past_either_end_or_between_a_d66s_rows_takes_the_nearest_below():
    table = Table("Test", Dice.parse("d66"), (Row(Span(11, 16), "low"), Row(Span(21, 66), "high")))
    assert [table.at(total) for total in (-3, 18, 21, 99)] == ["low", "low", "high", "high"]


def test_the_chances_of_dice():
    assert chances_of(Dice.parse("2d6").tree)[7] == pytest.approx(1 / 6)
    assert sorted(chances_of(Dice.parse("[d3-2]×10").tree)) == [-10, 0, 10]
    with pytest.raises(RuleError, match="too many totals"):
        chances_of(Dice.parse("1000d10000").tree)


@pytest.mark.parametrize(
    ("text", "rolled"),
    [
        ("Fog for 2d6 hours", "Fog for 6 hours"),
        ("[[d6+1]] crows, d4×10 sp", "4 crows, 30 sp"),
        ("[D10+5]×3,000 sp", "24,000 sp"),
        ("Room 3d holds a mad6 hatter", "Room 3d holds a mad6 hatter"),
    ],
)
def test_dice_within_text_are_rolled(text, rolled):
    assert with_dice_rolled(text, lambda dice: always(3).roll("Test", dice).shown) == rolled
