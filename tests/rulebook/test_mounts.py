from dataclasses import replace

import pytest

from rulebook.builtin import builtin_species
from rulebook.dice import Roller
from rulebook.games.woin import Woin
from rulebook.house_rules import HouseRules
from rulebook.mounts.keeping import fitted, objections
from rulebook.mounts.rolling import roll_mount, roll_steed, with_quirks
from rulebook.mounts.steed import BARDINGS, BREEDS, Size, Steed
from rulebook.sheet import Sheet
from tests.dice import scripted


def test_a_camels_carry_with_a_1_thrown_again_and_two_quirks():
    steed = roll_steed("Camel", scripted(1, 4, *[3] * 6, 1, 3, 1, 3, 6, 2))
    assert (steed.carry, list(steed.quirks)) == (500, [13, 62])
    assert steed.worked_carry == ("Carry, lb", 500, ("+ 100 Sturdy", "− 60 Small"), 540)


def test_the_gms_own_dice_are_thrown_again_too():
    assert roll_steed("Camel", Roller().using("1 6 4")).carry == 500


@pytest.mark.parametrize(
    ("breed", "cost"), [("Riding horse", 500), ("Elephant", 1_000), ("Riding dog", 125)]
)
def test_chainmail_is_priced_by_size(breed, cost):
    assert BARDINGS["Chainmail"].cost_for(BREEDS[breed].size) == cost


@pytest.mark.parametrize(("barding", "soak"), [("Leather", 5), ("Platemail", 9)])
def test_soak_is_the_higher_of_its_own_and_its_bardings(barding, soak):
    rotund = Steed(breed="Mule", carry=1, speed=1, quirks={51: ()}, barding=barding)
    assert (rotund.worked_soak.result, rotund.worked_speed(0).result) == (soak, 1)


def test_barding_is_shown_with_what_it_adds():
    mule = Steed(breed="Mule", carry=1, speed=1, barding="Chainmail")
    assert mule.worked_soak.changes == ("+ 6 chainmail barding",)


def test_a_high_jump_never_exceeds_the_long_one():
    mule = roll_steed("Mule", scripted(3, 3, 3, 3, 2, 5), quirks=0)
    assert (mule.long_jump, mule.high_jump) == (2, 2)
    assert [jump.result for jump in with_quirks(mule, [23], scripted(1, 6)).worked_jumps] == [3, 3]


@pytest.mark.parametrize("breed", BREEDS)
def test_every_breed_rolls_with_a_dragonquest_species(breed):
    for seed in range(20):
        sheet = roll_mount(
            breed, builtin_species()[BREEDS[breed].species], Roller.seeded(seed), HouseRules()
        )
        assert (len(sheet.steed.quirks), sheet.steed.price) == (2, BREEDS[breed].cost * 48)
        assert all(one.result >= 0 for one in sheet.steed.worked(0))
        assert sheet.can_fight
    assert len(BREEDS) == 13


def test_soak_is_armour_and_speed_is_tmr_and_it_follows_its_riders_game():
    steed = Steed(breed="Mule", carry=1, speed=7, quirks={12: ()}, hide=1, pace=9)
    sheet = fitted(Sheet(steed=steed), None, HouseRules(), now=0)
    assert (sheet.figures, sheet.own) == ({"NA": 3, "TMR": 7}, None)
    plain = HouseRules(soak_is_armour=False, speed_is_tmr=False)
    assert fitted(sheet, None, plain, now=0).figures == {"NA": 1, "TMR": 9}
    own = fitted(sheet, Sheet(woin=Woin(health=9)), plain, now=0).own
    assert (own.health, own.defence, own.soak) == (20, 10, 2)


def test_a_rider_is_checked_for_size_and_the_load_against_carry():
    dog = Steed(breed="Riding dog", carry=100, speed=9, bags=40)
    assert objections(dog, Sheet(size=Size.SMALL)) == {}
    assert list(objections(dog, Sheet())) == ["rider", "load"]
    assert objections(replace(dog, bags=101), None) == {
        "load": "It carries 100 lb, and that is 101"
    }
