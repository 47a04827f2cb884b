from dataclasses import replace
from decimal import Decimal

import pytest

from rulebook.attacks import Combat
from rulebook.builtin import builtin_species
from rulebook.dice import Dice
from rulebook.errors import RuleError
from rulebook.fight import deeds, riding, turns
from rulebook.fight.choices import PIN
from rulebook.fight.powers import HELD
from rulebook.fight.reach import why_not
from rulebook.fight.routines import attack_as_usual
from rulebook.fight.setbacks import leave
from rulebook.fight.state import Hold, Leaving, Side
from rulebook.games.game import Game
from rulebook.games.gurps import Gurps
from rulebook.games.hit_tables import HIT_TABLES
from rulebook.games.woin import Woin, WoinAttack
from rulebook.mounts.keeping import fitted
from rulebook.mounts.steed import Size
from rulebook.sheet import Sheet
from tests.fights import Ring, left

SWORDSMAN = Woin(
    health=20,
    defence=14,
    soak=2,
    attacks=(WoinAttack(name="sword", dice=4, damage=Dice.parse("2D6")),),
)


@pytest.fixture
def ring():
    return Ring()


@pytest.mark.parametrize(
    ("written", "harmless"), [({}, 2), ({"armour": "Cloth"}, 2), ({"armour": "Chainmail"}, 5)]
)
def test_bees_get_in_after_a_while(ring, written, harmless):
    bees, man = ring.creature("bee-swarm"), ring.person("Man", **written)
    losses = []
    for _ in range(7):
        ring.do(attack_as_usual, bees)
        losses.append(man.wounds.lost.get("FT", 0))
        ring.next_pulse()
    assert losses == [0] * harmless + list(range(1, 8 - harmless))


def test_a_sealed_suit_always_holds_and_a_new_victim_starts_afresh(ring):
    bees, sealed, man = ring.creature("bee-swarm"), ring.person("Cai"), ring.person("Man")
    ring.afflict(sealed, "sealed suit")
    told = [ring.strike(bees, victim) for victim in [sealed] * 7 + [man]]
    assert all("cannot get in" in line for line in told)


def test_a_sword_and_a_boot_disperse_rats_in_two_turns(ring):
    rats, ada = ring.creature("rat-swarm"), ring.person("Ada", "Broadsword 3")
    assert (
        ring.strike(ada, rats, 5) == "Ada hits Rat swarm for 2 HP. Ada stamps on Rat swarm for 1 HP"
    )
    ring.next_pulse()
    assert ring.strike(ada, rats, 5).endswith("Rat swarm is dispersed")


@pytest.mark.parametrize(("typed", "lost"), [("9", 2), ("9 impaling", 1), ("7 area", 7), ("9e", 2)])
def test_a_swarm_is_diffuse(ring, typed, lost):
    bats = ring.creature("bat-swarm")
    ring.harm(bats, typed)
    assert bats.wounds.lost == {"EN": lost}


def test_only_a_shield_swats_flyers_and_only_once_a_turn(ring):
    bats, bran = ring.creature("bat-swarm"), ring.bran()
    assert not deeds.may_stamp(ring.person("Cai"), bats)
    assert ring.do(deeds.stamp, bran, bats) == "Bran swats Bat swarm for 2 HP"
    assert not deeds.may_stamp(bran, bats)


def test_rats_cut_a_victim_of_their_own_game_and_merely_hit_another(ring):
    rats = ring.creature("rat-swarm")
    assert ring.strike(rats, ring.person("Gus", gurps=Gurps(ST=10, DR=2)), 5).endswith("for 4 HP")
    assert ring.strike(rats, ring.person("Dee", NA=2), 5).endswith("for 3 Fatigue")


def test_100_bats_are_9_swarms():
    assert builtin_species()["bat-swarm"].swarm.made_of(100) == 9


def test_dodge_and_parry_are_worked_out():
    strix = builtin_species()["strix"].gurps
    assert (strix.dodge, strix.parry) == (9, None)
    ape = Gurps(ST=15, DX=12, brawling=15, speed=Decimal("6.75"), hands=True, combat_reflexes=True)
    assert (ape.dodge, ape.parry) == (10, 11)


def test_a_gurps_attack_can_be_dodged_by_anyone(ring):
    strix, bran = ring.creature("strix"), ring.person("Bran")
    assert ring.aim(strix, bran).guard == 3 + 14 // 3
    assert ring.strike(strix, bran, 6, 6, 5, 3, 3, 1) == "Strix misses Bran"
    assert ring.strike(strix, bran, 6, 6, 6) == "Strix misses Bran"
    bran.sheet = replace(bran.sheet, guards={Game.GURPS: 12})
    assert ring.aim(strix, bran).guard == 12


def test_the_attackers_game_decides_the_hit_and_the_targets_the_effect(ring):
    ada, cai = ring.ada(), ring.person("Cai", woin=SWORDSMAN, dice=[1, 1, 1])
    assert ring.strike(cai, ada, 4, 4, 3, 2) == "Cai misses Ada"
    assert "for 7 Fatigue. Ada is stunned" in ring.strike(cai, ada, 4, 4, 3, 3, 3, 4, 1)
    ada.bear(ada.wounds.without_condition("Stunned"))
    assert ring.aim(ada, cai).chance == 83 - 14
    assert ring.strike(ada, cai, 40, 10) == "Ada hits Cai for 12 Health"
    assert ring.strike(ada, cai, 1, 10) == "Ada hits Cai for 8 Health. Cai is down"


def test_each_goes_by_its_place_in_its_own_games_span(ring):
    ring.person("Slow", PC=1)
    ring.person("Quick", PC=30)
    ring.creature("strix")
    ring.creature("heavy-horse", dice=[6])
    ring.person("Cai", woin=SWORDSMAN, dice=[1, 1, 1])
    names = [one.name for one in ring.fight.order]
    assert names == ["Quick", "Strix", "Heavy horse", "Slow", "Cai"]


def test_a_levelled_horse_strikes_by_its_level_and_is_hit_by_location(ring):
    horse, ada = ring.creature("heavy-horse", dice=[1]), ring.person("Ada", "Broadsword 3")
    assert ring.strike(horse, ada, 31) == "Heavy horse misses Ada"
    assert ring.strike(horse, ada, 30, 1, 2) == "Heavy horse hits Ada for 3 Fatigue"
    assert (
        ring.strike(ada, horse, 40, 2, 80, 2)
        == "Ada hits Heavy horse in the right front hoof for 2 Co"
    )
    assert ring.harm(horse, "2 rear", 12).endswith("in the tail for 2 Co. Tail severed")


def test_any_horse_can_have_hit_locations(ring):
    mule = ring.person("Mule", hit_table=HIT_TABLES["Mule"])
    assert ring.harm(mule, "6 side", 110, 1) == "Mule is hit in the left hind hoof for 2 Fatigue"


def test_a_rider_has_the_edge_on_those_afoot_unless_it_is_cramped(ring):
    ada, bran = ring.ada(), ring.person("Bran", "Broadsword 3")
    ring.mount(bran)

    def figures():
        return (
            ring.aim(bran, ada).chance,
            str(ring.aim(bran, ada).damage),
            ring.aim(ada, bran).chance,
        )

    assert figures() == (79, "D10+4+2", 61)
    ring.fight.state.cramped = True
    assert figures() == (69, "D10+4", 69)
    ring.fight.state.cramped = False
    ring.mount(ada)
    assert figures() == (69, "D10+4", 69)


def test_a_rider_of_its_own_game_has_the_edge_in_dice(ring):
    cai, foe = (
        ring.person(n, woin=SWORDSMAN, side=side, dice=[1] * 3)
        for n, side in zip("CF", Side, strict=False)
    )
    ash = ring.mount(cai)
    taken = ring.aim(cai, foe)
    assert (taken.headline, str(taken.damage)) == ("with 5D6", "2D6+1D6")
    assert (ring.aim(foe, cai).guard, ring.aim(foe, ash).headline) == (18, "with 2D6")


def test_an_attack_at_the_mount_is_harder_and_gives_a_free_attack(ring):
    ada, bran = ring.ada(), ring.person("Bran", "Broadsword 3")
    ash = ring.mount(bran)
    assert ring.aim(ada, ash).working.endswith("− 20 at the mount")
    assert (
        ring.strike(ada, ash, 98, 98) == "Ada misses Ash. Bran has a free attack. Bran misses Ada"
    )


@pytest.mark.parametrize("how", ["knocked down", "hooked", "mount killed"])
def test_being_unseated(ring, how):
    foe, bran = ring.person("Foe", "Halberd 4", side=Side.FOES), ring.person("Bran")
    ash = ring.mount(bran)
    if how == "hooked":
        ring.strike(foe, bran, 30, 5, ticked=["hook"])
    else:
        ring.afflict(bran, "prone") if how == "knocked down" else ring.harm(ash, "99e")
        ring.do(turns.settle, dice=[5])
    assert (bran.footing.mount, bran.prone, left(bran)) == (None, True, (16, 18))


def test_a_mount_must_be_as_large_as_its_rider_unless_the_gm_says_otherwise(ring):
    cai, giant = ring.person("Cai"), ring.person("Giant", size=Size.ENORMOUS)
    ash = ring.mount(cai)
    ring.do(riding.dismount, cai)
    with pytest.raises(RuleError, match="too small for an enormous rider"):
        riding.mount_up(ring.fight, giant, ash)
    assert ring.do(riding.mount_up, giant, ash, overruled=True) == "Giant mounts Ash"


def test_a_swarm_is_neither_pinned_nor_poisoned(ring):
    rats, cai = ring.creature("rat-swarm"), ring.person("Cai")
    assert why_not(ring.fight, cai, rats, PIN, Combat.CLOSE) == "A swarm cannot be pinned."
    ring.strike(ring.creature("asp", side=Side.PARTY), rats, 10)
    assert not rats.wounds.conditions


def test_a_shield_must_reach_the_swarm_and_a_swarm_has_no_boots(ring):
    bats, rats, bran = ring.creature("bat-swarm"), ring.creature("rat-swarm"), ring.bran()
    bats.footing.height = 10
    assert not deeds.may_stamp(bran, bats)
    assert not deeds.may_stamp(ring.creature("ant-swarm", side=Side.PARTY), rats)


def test_a_hoofs_armour_counts_for_one_blow_only(ring):
    mule = ring.person("Mule", hit_table=HIT_TABLES["Mule"], EN=60)
    ring.harm(mule, "6 side x2", 110, 1, 40)
    assert mule.wounds.lost == {"FT": 2 + 6}


def test_a_tail_goes_by_the_whole_blow_however_little_is_left_to_lose(ring):
    mule = ring.person("Mule", hit_table=HIT_TABLES["Mule"], EN=20, lost={"FT": 20})
    assert ring.harm(mule, "3 rear", 9).endswith("for 1 Fatigue. Tail severed")


def test_there_is_nothing_below_0_in_another_game(ring):
    gus = ring.person("Gus", gurps=Gurps(ST=10), lost={"EN": 10})
    assert ring.harm(gus, "5") == "Gus is hit, to no purpose"


def test_a_war_horse_kicks_twice_with_its_rear_hooves_too(ring):
    heavy = ring.creature("heavy-horse", dice=[1]).sheet.life
    horse = ring.person("Horse", life=replace(heavy, war_trained=True), dice=[1])
    told = ring.strike(horse, ring.ada(), 41, 41, use="rear hooves × 2")
    assert told == "Horse misses Ada / Horse misses Ada"


def test_a_flying_mount_goes_up_with_its_rider_but_not_where_it_is_cramped(ring):
    eagle, ada, bran = ring.creature("eagle"), ring.ada(), ring.person("Bran", "Broadsword 3")
    ash, eagle.footing.height = ring.mount(bran, breed="Griffon"), 30
    ring.fight.state.cramped = True
    assert "out of reach" in why_not(ring.fight, bran, eagle, bran.weapon, Combat.MELEE)
    ring.fight.state.cramped = False
    ring.strike(bran, eagle, 98)
    assert "25 feet out of reach" in why_not(ring.fight, ada, ash, ada.weapon, Combat.MELEE)
    ring.do(riding.dismount, bran)
    assert ash.footing.height == 0


def test_an_aggressive_mount_kicks_only_what_it_can_reach(ring):
    eagle, bran = ring.creature("eagle"), ring.person("Bran")
    ring.mount(bran, 21)
    eagle.footing.height = 30
    assert ring.do(turns.act_now, bran) == ""


def test_a_ridden_mount_is_not_on_foot_against_another_rider(ring):
    ada, bran = ring.ada(), ring.person("Bran")
    ring.mount(ada)
    ring.mount(bran, 21)
    assert ring.do(turns.act_now, bran, dice=[3, 3, 3, 3, 2, 1, 1]).startswith("Ash hits Ada")


def test_a_horde_can_make_a_skittish_mount_bolt(ring):
    wolves, bran = ring.creature("wolf", 2), ring.person("Bran")
    ring.mount(bran, 22)
    assert ring.strike(wolves, bran, 98, 98, 1).endswith("Bran’s mount bolts")


def test_a_protective_mount_does_not_waste_itself_on_bees_that_cannot_get_in(ring):
    bees, bran = ring.creature("bee-swarm"), ring.person("Bran")
    ring.mount(bran, 32)
    assert ["takes the blow" in ring.strike(bees, bran) for _ in range(3)] == [False, False, True]


def test_a_mount_that_has_fled_leaves_nothing_to_its_rider_and_cannot_be_mounted(ring):
    bran = ring.person("Bran")
    ash = ring.mount(bran, 41)
    ring.do(leave, ash, Leaving.FLED)
    ring.do(turns.settle)
    assert (bran.footing.mount, bran.footing.spirit, ash.footing.left) == (None, 0, Leaving.FLED)
    assert riding.mounts_for(ring.fight, bran) == []


def test_the_held_cannot_mount_and_the_stunned_cannot_rear(ring):
    ada, bran = ring.ada(), ring.person("Bran")
    ash = ring.mount(bran, 42)
    ring.afflict(bran, "stunned")
    with pytest.raises(RuleError, match="cannot act"):
        riding.rear_up(ring.fight, bran)
    ring.do(riding.dismount, bran)
    ring.fight.hold(ada, bran, Hold.GRIP, HELD)
    with pytest.raises(RuleError, match="no state to mount"):
        riding.mount_up(ring.fight, bran, ash)


def test_a_mount_keeps_the_health_that_the_gm_gave_it(ring):
    sheet = replace(ring.mount(ring.person("Cai"), 12).sheet, woin=Woin(health=45))
    own = fitted(sheet, Sheet(woin=SWORDSMAN), ring.fight.rules, now=0).woin
    assert (own.health, own.soak) == (45, 2)
