"""Each of the 36 quirks of mounts, by its roll."""

import re
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from rulebook.clock import DAWN, DAY
from rulebook.errors import RuleError
from rulebook.fight import riding, turns
from rulebook.fight.state import Side
from rulebook.games.woin import Woin
from rulebook.house_rules import HouseRules
from rulebook.mounts.keeping import Cavalcade, objections, try_trick
from rulebook.mounts.quirks import QUIRKS, Quirk, Refusal
from rulebook.mounts.rolling import with_quirks
from rulebook.mounts.steed import Steed
from rulebook.sheet import Sheet
from rulebook.wounds import Wounds
from tests.dice import scripted
from tests.fights import Ring, left

PLAIN = Steed(breed="Riding horse", carry=400, speed=10, long_jump=12, high_jump=8, bought=0)
RIDER = Sheet(figures={"WP": 15})


def steed(number, *dice, **fields):
    return replace(with_quirks(PLAIN, [number], scripted(*dice)), **fields)


def changed(number, *dice, now=0):
    plain = {one.name: one.result for one in PLAIN.worked(now)}
    figures = {one.name: one.result for one in steed(number, *dice).worked(now)}
    return {name: result for name, result in figures.items() if result != plain.get(name)}


def trick(number, *dice, rider=RIDER, wounds=Wounds(), now=0):
    roller = scripted(*dice)
    return try_trick(QUIRKS[number], steed(number), wounds, rider, roller, HouseRules(), now=now)


def ridden(number, dice=()):
    ring = Ring()
    ada, bran = ring.ada(), ring.person("Bran", "Broadsword 3", EN=60)
    return ring, ada, bran, ring.mount(bran, number, dice=dice)


def test_there_is_a_quirk_for_every_roll_and_a_test_for_every_quirk():
    rolls = {10 * tens + units for tens, units in product(range(1, 7), repeat=2)}
    names = "_".join(re.findall(r"def test_([0-9_]+)", Path(__file__).read_text("utf-8")))
    assert set(QUIRKS) == rolls == set(map(int, re.findall("[0-9]+", names)))


def test_11_fleet():
    assert changed(11, 6) == {"Speed": 16}


def test_12_hardy():
    assert changed(12) == {"Soak": 2}


def test_13_sturdy():
    assert changed(13) == {"Carry, lb": 480}


@pytest.mark.parametrize("number", [14, 44, 46, 54, 63])
def test_14_44_46_54_63_are_only_reminders(number):
    quirk = QUIRKS[number]
    assert quirk == Quirk(name=quirk.name, text=quirk.text)
    assert steed(number).traits == [quirk]


def test_15_lame():
    assert changed(15, 1) == {"Speed": 9}
    assert steed(15, 6, speed=4).worked_speed(0).result == 1


def test_16_intelligent():
    assert steed(16).gains == {"LOG": "3"}


def test_21_aggressive():
    ring, _, bran, _ = ridden(21)
    assert ring.do(turns.act_now, bran, dice=[3] * 5 + [2, 2]) == "Ash hits Ada for 4 Fatigue"
    assert ring.lines[0].rolls[0].dice == "5D6"


@pytest.mark.parametrize(("die", "bolts"), [(1, True), (2, False)])
def test_22_skittish(die, bolts):
    ring, ada, bran, _ = ridden(22)
    ring.strike(ada, bran, 98, die)
    assert bran.can_act is not bolts


def test_23_leaper():
    assert changed(23, 2, 5) == {"Long jump, ft": 14, "High jump, ft": 13}


def test_24_guardian():
    assert (steed(24).gains, trick(24, *[4] * 6)[0]) == ({"INT": "6D6"}, "it rolls 24")


def test_25_proud():
    assert objections(steed(25, bags=1), RIDER) == {"bags": "It refuses bags (Proud)"}
    assert objections(steed(25), RIDER) == {}


def test_26_jump_shy():
    assert steed(26).that_forbids(Refusal.JUMPS)


def test_31_kicks():
    assert trick(31, *[2] * 7)[0] == "it rolls 10, for 4 damage if that hits"
    ring, ada, bran, ash = ridden(31)
    ring.do(riding.dismount, bran)
    assert "Ash misses Ada" in ring.strike(ada, ash, 98, *[1] * 5)


def test_32_protective():
    ring, ada, bran, _ = ridden(32)
    assert ring.strike(ada, bran, 40) == "Ash takes the blow that was meant for Bran"
    assert "Ada hits Bran" in ring.strike(ada, bran, 40, 1)
    ring.fight.now = DAWN
    assert "takes the blow" in ring.strike(ada, bran, 40)


def test_33_loud():
    ring, ada, *_ = ridden(33)
    with pytest.raises(RuleError, match="Ash is too loud for an ambush"):
        turns.surprise(ring.fight, Side.FOES)
    turns.surprise(ring.fight, Side.FOES, overruled=True)
    assert ada.footing.acted


def test_34_large():
    ring, ada, bran, _ = ridden(34)
    assert ring.aim(ada, bran).working.endswith("− 8 target mounted − 2 large mount")


def test_35_dislikes_barding():
    assert list(objections(steed(35, barding="Cloth"), None)) == ["barding"]


def test_36_charger():
    ring, ada, bran, _ = ridden(36)
    damage = [
        str(ring.aim(bran, ada, None, "melee", *ticked).damage) for ticked in ([], ["charge"])
    ]
    assert damage == ["D10+4+2", "D10+4+2+2"]


def test_41_spirited():
    ring, ada, bran, _ = ridden(41)
    assert bran.initiative == ada.initiative + 3
    cai = ring.person("Cai", woin=Woin(health=9), dice=[1, 1, 1])
    ring.mount(cai, 41, dice=[5])
    assert cai.initiative == 8


@pytest.mark.parametrize(("last", "afraid"), [(3, True), (2, False)])
def test_42_bestial(last, afraid):
    ring, ada, bran, _ = ridden(42)
    ring.do(riding.rear_up, bran, dice=[3, 3, 3, 3, last])
    assert ("− 10 afraid" in ring.aim(ada, bran).working) is afraid


def test_43_hunter():
    assert trick(43, 1, 2, 3)[0] == "it rolls 6"


@pytest.mark.parametrize(("number", "free"), [(45, True), (46, False)])
def test_45_willing(number, free):
    ring, _, bran, ash = ridden(number)
    ring.do(riding.dismount, bran)
    ring.next_pulse()
    ring.do(riding.mount_up, bran, ash)
    assert (not bran.footing.used) is free


def test_51_rotund():
    assert changed(51) == {"Soak": 5, "Speed": 8}


def test_52_devil_touched():
    ring, _, bran, _ = ridden(52)
    ring.harm(bran, "5 fire")
    ring.harm(bran, "5")
    assert left(bran)[0] == 21 - 3 - 5


def test_53_plodder():
    assert changed(53) == {"Speed on a journey": 14}
    assert Cavalcade.of([steed(53), steed(53)]).plodding
    assert Cavalcade.of([steed(53), PLAIN]) == Cavalcade(mounted=True)


def test_55_independent():
    _, used = trick(55)
    with pytest.raises(RuleError, match="used today"):
        trick(55, wounds=used, now=DAWN - 1)
    assert trick(55, wounds=used, now=DAWN)[0] == "used for today"


def test_56_vertigo():
    assert [trick(56, roll)[0] for roll in (60, 61)] == ["it obeys", "it will not"]
    own = Sheet(woin=Woin(health=9))
    assert [trick(56, 3, 3, last, rider=own)[0] for last in (4, 3)] == ["it obeys", "it will not"]


def test_61_fey_touched():
    ring, ada, bran, _ = ridden(61)
    assert [riding.mental_defence(ring.fight, one) for one in (ada, bran)] == [15, 16]


def test_62_small():
    assert changed(62) == {"Speed": 11, "Carry, lb": 360}


def test_64_shy():
    assert (changed(64, now=7 * DAY - 1), changed(64, now=7 * DAY)) == ({"Speed": 8}, {})


def test_65_greedy():
    assert trick(65, 45)[1].conditions[0].until == 300
    assert trick(65, 46) == ("it will not", Wounds())


def test_66_fearful():
    ring, ada, bran, _ = ridden(66)
    ring.afflict(ada, "holding fire")
    assert ring.strike(bran, ada, 31) == "Bran’s mount will not go near the fire"
    assert ring.strike(bran, ada, 30, 98) == "Bran misses Ada"
