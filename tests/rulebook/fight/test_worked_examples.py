"""Ada, with a broadsword at Rank 3, strikes at Bran, in leather with a small round shield."""

import pytest

from rulebook.clock import DAWN, HOUR
from rulebook.conditions import INFECTED
from rulebook.fight import aftermath, deeds
from rulebook.recovery import live_through
from rulebook.travel import Doing
from tests.dice import scripted
from tests.fights import Ring, left


def duel(ring=None, **bran):
    ring = ring or Ring()
    return ring, ring.ada(), ring.bran(**bran)


def limits(taken):
    return taken.chance, taken.endurance_limit, taken.grievous_limit


def test_the_chance_and_its_limits():
    ring, ada, bran = duel()
    assert (ada.weapon.chance, bran.defence()) == (83, 20)
    assert limits(ring.aim(ada, bran)) == (63, 9, 3)
    assert ring.aim(ada, bran).working == "55 base + 16 MD + 12 for Rank 3 − 20 Defence"


def test_a_plain_hit_and_a_miss():
    ring, ada, bran = duel()
    assert ring.strike(ada, bran, 64) == "Ada misses Bran"
    assert ring.strike(ada, bran, 40, 6) == "Ada hits Bran for 6 Fatigue"
    assert (left(bran), bran.stunned) == ((15, 18), False)


@pytest.mark.parametrize(("roll", "after"), [(9, (21, 13)), (10, (20, 18))])
def test_a_hit_to_endurance(roll, after):
    ring, ada, bran = duel()
    ring.strike(ada, bran, roll, 1)
    assert (left(bran), bran.stunned) == (after, False)


def test_a_grievous_injury():
    ring, ada, bran = duel(weapons="Dagger")
    told = ring.strike(ada, bran, 3, 2, 55)
    assert "primary arm crippled" in told
    assert "drops the dagger" in told
    assert (left(bran), bran.protection, bran.stunned) == ((21, 10), 2, True)


def test_a_second_roll_outside_the_weapons_class_is_no_injury():
    ring, ada, bran = duel()
    ring.strike(ada, bran, 3, 2, 85)
    assert (left(bran), bran.protection, bran.stunned) == ((21, 12), 4, False)


@pytest.mark.parametrize(("roll", "stunned"), [(30, True), (29, False)])
def test_stun_and_recovery(roll, stunned):
    ring, ada, bran = duel()
    ring.strike(ada, bran, 30, 7)
    assert (left(bran), bran.stunned) == ((14, 18), True)
    assert limits(ring.aim(ada, bran)) == (98, 15, 5)
    ring.do(deeds.take_due_tests, bran, dice=[roll])
    assert bran.stunned is stunned


@pytest.mark.parametrize(("times", "chance"), [(2, 44), (3, 59)])
def test_the_other_editions_recover_sooner(times, chance):
    ring, _, bran = duel(Ring(stun_recovery=times), lost={"FT": 7})
    assert deeds.recovery_chance(ring.fight, bran) == chance


def test_fatigue_runs_out():
    ring, ada, bran = duel(lost={"FT": 18})
    ring.strike(ada, bran, 50, 9)
    assert (left(bran), bran.stunned) == ((0, 18), False)
    assert limits(ring.aim(ada, bran)) == (73, 11, 4)
    ring.strike(ada, bran, 70, 5)
    assert left(bran) == (0, 13)


@pytest.mark.parametrize(("roll", "infected"), [(55, True), (56, False)])
def test_infection(roll, infected):
    ring = Ring()
    wolf, bran = ring.creature("wolf"), ring.bran()
    ring.strike(wolf, bran, 8, 4)
    assert left(bran) == (21, 13)
    ring.do(aftermath.wind_up, dice=[roll])
    assert bran.wounds.has(INFECTED) is infected


def test_an_infection_the_next_morning():
    bran = Ring().bran(lost={"EN": 5})
    wounds, night = bran.wounds.with_condition(INFECTED), [(Doing.SLEEPING, 6 * HOUR)]
    after = live_through("Bran", wounds, bran.sheet, night, scripted(19, 8), began=DAWN - 6 * HOUR)
    assert (after.left("EN", bran.sheet), after.has(INFECTED)) == (10, True)
    cured = live_through("Bran", wounds, bran.sheet, night, scripted(18), began=DAWN - 6 * HOUR)
    assert (cured.left("EN", bran.sheet), cured.has(INFECTED)) == (13, False)
