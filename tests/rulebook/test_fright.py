import pytest

from rulebook import fright
from rulebook.builtin import builtin_species
from rulebook.clock import DAY, HOUR, MINUTE
from rulebook.fright import (
    Cause,
    Nerve,
    after_time,
    cause_of_fright,
    check_fright,
    dies,
    shake_out,
    try_to_recover,
)
from rulebook.groups import roll_sheet
from tests.dice import always, scripted

TROLL = Cause(beauty=0)


def sheet_of(slug, beauty):
    return roll_sheet(builtin_species()[slug], always(1)).with_figures({"PB": beauty})


def brannoc(nerve=None):
    return fright.Tested("Brannoc", 12, nerve or Nerve())


def frightened(*dice, nerve=None, now=0):
    return check_fright(brannoc(nerve), TROLL, scripted(*dice), now=now)


def test_a_roll_equal_to_four_times_willpower_holds():
    assert frightened(48) == Nerve()
    assert frightened(49, 52).result == "Panicked"


@pytest.mark.parametrize(("unexpected", "passes", "fails"), [(True, 16, 17), (False, 36, 37)])
def test_a_ghost_has_its_own_test_with_no_table_and_no_addition(unexpected, passes, fails):
    ghost = cause_of_fright([sheet_of("ghost", 5)])
    assert check_fright(brannoc(), ghost, scripted(passes), now=0, unexpected=unexpected) == Nerve()
    panic = check_fright(brannoc(), ghost, scripted(fails), now=0, unexpected=unexpected)
    assert (panic.result, panic.added(0)) == ("Panicked", 0)
    assert try_to_recover(brannoc(panic), scripted(37)) == panic
    assert try_to_recover(brannoc(panic), scripted(36)) == Nerve()


def test_a_ghost_beside_a_troll_calls_for_both_tests():
    both = cause_of_fright([sheet_of("ghost", 20), sheet_of("troll", 0)])
    assert check_fright(brannoc(), both, scripted(48, 37), now=0).result == "Panicked"


def test_fright_goes_by_the_lowest_rolled_beauty_of_monsters():
    assert not cause_of_fright([sheet_of("bear", 6), sheet_of("orc", 2), sheet_of("wolf", None)])
    assert cause_of_fright([sheet_of("bear", 6), sheet_of("rabbit", 5)]).beauty == 5
    assert cause_of_fright([sheet_of("troll", 0)])


@pytest.mark.parametrize(
    ("die", "result", "adds"),
    [
        (20, "Wary", 0),
        (21, "Berserk", 0),
        (26, "Panicked", 5),
        (76, "Panicked", 5),
        (77, "Frozen", 10),
        (91, "Hysterical", 10),
        (100, "Catatonic", 15),
    ],
)
def test_the_fright_table(die, result, adds):
    nerve = frightened(99, die)
    assert (nerve.result, nerve.added(0)) == (result, adds)


def test_holding_against_a_new_fright_does_not_cure_an_old_one():
    frozen = frightened(99, 80)
    assert frightened(1, nerve=frozen) == frozen


def test_additions_stack_but_each_result_counts_once():
    nerve = frightened(99, 30, nerve=frightened(99, 30))
    assert nerve.added(0) == 5
    nerve = frightened(99, 72, nerve=nerve)
    assert (nerve.result, nerve.added(0)) == ("Frozen", 15)


def test_additions_last_a_day_or_until_sleep():
    nerve = frightened(99, 30)
    assert (nerve.added(DAY - 1), nerve.added(DAY)) == (5, 0)
    assert after_time(nerve, now=9 * HOUR, passed=9 * HOUR, slept=False).added(9 * HOUR) == 5
    assert after_time(nerve, now=9 * HOUR, passed=9 * HOUR, slept=True) == Nerve()


def test_a_faint_lasts_d10_and_6_minutes():
    nerve = frightened(99, 96, 3, nerve=frightened(99, 30))
    assert (nerve.result, nerve.until) == ("Fainted", 9 * MINUTE)
    assert after_time(nerve, now=8 * MINUTE, passed=8 * MINUTE, slept=False).result == "Fainted"
    assert after_time(nerve, now=9 * MINUTE, passed=9 * MINUTE, slept=False).result == ""


def test_a_mild_heart_attack_lowers_willpower_afterwards():
    nerve = frightened(99, 97, 1, nerve=frightened(99, 80)).recovered()
    assert nerve.weakened == 2
    assert frightened(41, 1, nerve=nerve).result == "Panicked"


def test_a_heart_attack_kills_after_12_pulses():
    nerve = frightened(99, 100, nerve=frightened(99, 100))
    assert (nerve.result, dies(nerve, now=59), dies(nerve, now=60)) == ("Heart attack", False, True)


def test_the_frozen_recover_at_four_times_willpower_or_turn_wary_at_one():
    frozen = brannoc(frightened(99, 80))
    assert try_to_recover(frozen, scripted(48)).result == ""
    assert try_to_recover(frozen, scripted(49, 12)).result == "Wary"
    assert try_to_recover(frozen, scripted(49, 13)).result == "Frozen"


@pytest.mark.parametrize(
    ("table_die", "then", "result"),
    [
        (91, 50, "Wary"),
        (91, 55, "Berserk"),
        (91, 56, "Panicked"),
        (96, 26, "Wary"),
        (96, 96, "Hysterical"),
    ],
)
def test_what_follows_hysteria_and_catatonia(table_die, then, result):
    assert shake_out(brannoc(frightened(99, table_die)), scripted(then)).result == result
