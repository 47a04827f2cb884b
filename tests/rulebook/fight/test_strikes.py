import pytest

from rulebook.attacks import Combat
from rulebook.clock import DAY
from rulebook.fight import close, deeds, injuries
from rulebook.fight.choices import PIN
from rulebook.fight.injuries import INJURY_TABLE
from rulebook.fight.intent import usual_choice
from rulebook.fight.reach import why_not
from rulebook.fight.state import Light, Side
from rulebook.fright import FRIGHTS, Nerve
from rulebook.harms import Harm
from rulebook.house_rules import BonusDamage
from tests.fights import Ring, left


@pytest.fixture
def ring():
    return Ring()


def knife_fight(ring, **target):
    """A dagger serves in all three kinds of combat, at 40 + 16 MD − 14 Defence."""
    ring.fight.state.feet = 0
    return ring.person("Ada", "Dagger 0", side=Side.FOES), ring.person("Bran", **target)


def chances(ring, ada, bran, *ticked):
    return [
        ring.aim(ada, bran, None, combat, *ticked).chance - 42
        for combat in ("melee", "close", "ranged")
    ]


@pytest.mark.parametrize(
    ("ticked", "added"),
    [
        ("flank", [10, 0, 10]),
        ("rear", [30, 0, 20]),
        ("charge", [-15, 0, 0]),
        ("withdrawing", [-20, 0, 0]),
        ("behind-shield", [-20, 0, -20]),
        ("moving", [0, 0, -5]),
        ("covered", [0, 0, -20]),
        ("off-hand", [-20] * 3),
        ("paired-main", [-10] * 3),
        ("paired-off", [-30] * 3),
        ("sweep", [-20, 0, 0]),
    ],
)
def test_what_the_gm_ticks(ring, ticked, added):
    assert chances(ring, *knife_fight(ring, hexes=3), ticked) == added


@pytest.mark.parametrize(
    ("ailing", "condition", "added"),
    [
        (1, "stunned", [14 + 15, 14 + 20, 14 + 10]),
        (1, "prone", [20, 0, -10]),
        (1, "kneeling", [20, 0, -10]),
        (1, "evading", [-10, 0, -20]),
        (0, "kneeling", [0, 0, 10]),
        (0, "blind", [-40] * 3),
    ],
)
def test_conditions_count_unasked(ring, ailing, condition, added):
    pair = knife_fight(ring)
    ring.afflict(pair[ailing], condition)
    assert chances(ring, *pair) == added


def test_weariness_strength_and_berserk_count_unasked(ring):
    ada, bran = knife_fight(ring, lost={"FT": 21}, PS=12)
    assert chances(ring, ada, bran) == [10, 20 + 3, 0]
    ring.harm(ada, "21f")
    assert chances(ring, ada, bran) == [0, 3, 0]
    ada.feel(Nerve(fright=FRIGHTS["Berserk"]))
    assert (chances(ring, ada, bran), ada.defence()) == ([10, 13, 10], 4)


@pytest.mark.parametrize(
    ("light", "added"), list(zip(Light, [0, 0, -10, -20, -30, -40], strict=True))
)
def test_light(ring, light, added):
    ring.fight.state.light = light
    assert chances(ring, *knife_fight(ring)) == [added] * 3


def test_a_shield_is_no_help_from_the_rear_or_in_close(ring):
    assert chances(ring, *knife_fight(ring, shield="Kite", shield_rank=2)) == [-10, 0, -10]
    assert chances(ring, *knife_fight(ring, shield="Kite", shield_rank=2), "rear") == [30, 0, 20]


def test_armour_and_load_slow_one_down(ring):
    assert ring.person("Bran", armour="Chainmail", load=30).defence() == 14 - 2 - 3


@pytest.mark.parametrize(
    ("weapon", "feet", "added"),
    [("Dagger", 20, -12), ("Sling", 25, 0), ("Sling", 30, -3), ("Sling", 55, -6)],
)
def test_range(ring, weapon, feet, added):
    ring.fight.state.feet = feet
    ada = ring.person("Ada", f"{weapon} 0", side=Side.FOES)
    assert ring.aim(ada, ring.person("Bran"), None, "ranged").chance == 42 + added


def test_a_shot_beyond_its_range_is_refused(ring):
    ada, bran = knife_fight(ring)
    ring.fight.state.feet = 45
    refusal = why_not(ring.fight, ada, bran, ada.weapon, Combat.RANGED)
    assert refusal == "Bran is 45 feet off, and Dagger reaches 40."


def test_a_pole_weapon_gains_by_a_charge_and_printed_figures_replace_the_penalty(ring):
    spear, bran = ring.person("Ada", "Spear", side=Side.FOES), ring.person("Bran")
    assert ring.aim(spear, bran, None, "melee", "charge").chance == 50 - 14 + 20
    rhino = ring.creature("rhinoceros")
    horn = rhino.prowess.first_strike
    charge = ring.aim(rhino, bran, None, "melee", "charge")
    assert charge.chance == (horn.attack.charge_chance or horn.attack.chance) + horn.bonus - 14
    assert charge.damage == horn.attack.charge_damage != horn.attack.damage


@pytest.mark.parametrize(("mine", "theirs", "added"), [(0, 3, -20), (3, 0, -15), (-20, -22, -10)])
def test_air_and_water(ring, mine, theirs, added):
    ada, bran = knife_fight(ring)
    ada.footing.height, bran.footing.height = mine, theirs
    assert chances(ring, ada, bran)[:2] == [added] * 2


def test_range_is_along_the_slant_and_what_is_high_is_out_of_reach(ring):
    ada, bran = knife_fight(ring)
    ring.fight.state.feet, bran.footing.height = 20, 15
    assert "− 15 at 25 feet" in ring.aim(ada, bran, None, "ranged").working
    assert "15 feet out of reach" in why_not(ring.fight, ada, bran, ada.weapon, Combat.MELEE)


def test_a_dive_is_a_charge_and_a_light_flyer_in_close_is_pulled_down(ring):
    gargoyle, bran = ring.creature("gargoyle", PS=10, AG=10), ring.person("Bran")
    gargoyle.footing.height = 60
    assert "− 15 charge" in ring.aim(gargoyle, bran).working
    eagle = ring.creature("eagle", PS=5)
    assert "Eagle falls prone" in ring.strike(eagle, bran, 98)
    assert eagle.footing.height == 0


def test_99_and_100_always_miss_and_may_cost_the_weapon(ring):
    ada, bran = ring.ada(), ring.bran()
    assert ring.strike(ada, bran, 99, 48, modifier=90) == "Ada misses Bran"
    assert "drops the broadsword" in ring.strike(ada, bran, 100, 49)
    assert list(ada.prowess.strikes) == ["Unarmed"]
    assert ring.do(deeds.remedy, ada, "No broadsword") == "Ada picks up the broadsword"
    assert "breaks the broadsword" in ring.strike(ada, bran, 99, 49)
    assert ada.weapon.name == "Unarmed"


def test_a_fumbled_natural_attack_loses_the_next_pulse(ring):
    wolf, bran = ring.creature("wolf"), ring.bran()
    ring.next()
    ring.strike(wolf, bran, 99, 99)
    ring.next_pulse()
    assert not wolf.can_act
    ring.next_pulse()
    assert wolf.can_act


def test_gentle_fumbles_cost_initiative_for_a_pulse():
    ring = Ring(gentle_fumbles=True)
    ada, bran = ring.ada(), ring.bran()
    assert ring.strike(ada, bran, 99) == "Ada misses Bran"
    ring.strike(ada, bran, 100)
    ring.next_pulse()
    assert ring.fight.order == [bran, ada]
    ring.next_pulse()
    assert ring.fight.order == [ada, bran]


def test_bonus_damage():
    ring = Ring(bonus_damage=BonusDamage.STRENGTH)
    taken = ring.aim(ring.ada(PS=21), ring.bran())
    assert (str(taken.damage), taken.fumbles_from) == ("D10+4+1", 93)
    ring = Ring(bonus_damage=BonusDamage.RANK)
    assert str(ring.aim(ring.person("Ada", "Rapier 9", MD=18), ring.bran()).damage) == "D10+3+2"


@pytest.mark.parametrize(
    ("dice", "told"),
    [
        ([77], "Ada misses Bran"),
        ([78, 4], "Ada misses Bran. Bran parries, and must pass next Pulse"),
        (
            [78, 5],
            "Ada misses Bran. Bran parries, and Ada loses 1 Endurance. Ada drops the broadsword",
        ),
        (
            [78, 9, 98],
            "Ada misses Bran. Bran parries, and Ada loses 1 Endurance. Ada drops the broadsword"
            ". Bran misses Ada",
        ),
    ],
)
def test_an_evader_parries_a_blow_that_misses_by_30(ring, dice, told):
    ada, bran = ring.ada(), ring.person("Bran", "Dagger 2", AG=17)
    ring.do(deeds.evade, bran)
    assert ring.aim(ada, bran).chance == 83 - 17 - 10 - 8
    assert ring.strike(ada, bran, *dice) == told


def test_bare_hands_come_from_agility_and_strength_and_can_be_ranked(ring):
    assert str(ring.person("Ada", PS=21).weapon) == "34%, D10−2"
    assert str(ring.person("Ada", "unarmed 3", PS=21).weapon) == "62%, D10−2"


def test_a_ranked_weapon_keeps_a_grappler_off(ring):
    ada, bran = ring.person("Ada", side=Side.FOES), ring.person("Bran", "Dagger 3")
    assert ring.strike(ada, bran, 3, combat="close") == "Bran keeps Ada off"
    assert ring.strike(ada, bran, 4, 98, combat="close") == "Ada closes with Bran. Ada misses Bran"
    assert ring.strike(ada, bran, 98, combat="close") == "Ada misses Bran"


@pytest.mark.parametrize(
    ("strength", "die", "free"), [(13, 8, True), (14, 8, False), (40, 10, True)]
)
def test_escape(ring, strength, die, free):
    ada, bran = ring.person("Ada", side=Side.FOES, PS=strength), ring.person("Bran")
    ring.strike(ada, bran, 98, combat="close")
    ring.do(close.try_to_escape, bran, dice=[die])
    assert (not bran.footing.grapples, bran.prone) == (free, free)


def test_a_pin_lasts_until_an_outsider_wounds_the_holder(ring):
    ada, bran = ring.person("Ada", side=Side.FOES, PS=30), ring.person("Bran")
    assert "Ada pins Bran" in ring.strike(ada, bran, 3 * 15 - 14, use="pin")
    assert (bran.can_act, bran.defence(), left(bran)) == (False, 0, (21, 18))
    assert "Bran is free" in ring.strike(ring.person("Cai", "Dagger"), ada, 20, 2)


def test_an_arrow_lodges_until_it_is_pulled_out(ring):
    ada, bran = ring.person("Ada", "Short bow 2", side=Side.FOES), ring.person("Bran")
    ring.strike(ada, bran, 40, 1)
    assert bran.defence() == 11
    ring.do(deeds.remedy, bran, "Missile lodged", barbed=True, dice=[9])
    assert (bran.defence(), left(bran)) == (14, (21 - 3 - 5, 18))


def test_the_stunned_may_drop_their_weapon(ring):
    bran = ring.person("Bran", "Dagger")
    assert ring.harm(bran, "7", 49).endswith("Bran is stunned. Bran drops the dagger")


@pytest.mark.parametrize(
    ("full", "lost", "collapse"),
    [(18, 14, ""), (18, 15, "Unconscious"), (18, 18, "Dead"), (5, 4, ""), (6, 3, "Unconscious")],
)
def test_unconsciousness_and_death(ring, full, lost, collapse):
    bran = ring.person("Bran", EN=full)
    ring.harm(bran, f"{lost}e")
    assert bran.collapse == collapse


def test_the_injury_table_covers_its_die_once():
    covered = [n for row in INJURY_TABLE.rows for n in range(row.span.low, row.span.high + 1)]
    assert covered == list(range(1, 101))


def injure(ring, weapon, *dice, **victim):
    ada, bran = ring.person("Ada", f"{weapon} 3", side=Side.FOES, PS=18), ring.bran(EN=60, **victim)
    ring.strike(ada, bran, 1, 1, *dice)
    return ada, bran


def test_bleeding_goes_on_each_pulse(ring):
    _, bran = injure(ring, "Shortsword", 14)
    assert left(bran) == (21, 60 - 4 - 3)
    assert "Bran weakens: 1 from bleeding" in ring.next_pulse()
    assert left(bran) == (21, 52)


def test_injuries_last_and_then_leave_their_mark(ring):
    _, bran = injure(ring, "Mace", 90)
    assert bran.prone
    later = bran.wounds.outlasting(180 * DAY)
    assert [one.name for one in later.conditions] == ["Prone", "Armour rent", "Lame"]
    assert "Right hip broken" in [one.name for one in bran.wounds.outlasting(179 * DAY).conditions]


def test_an_eye_is_lost_or_the_blow_kills(ring):
    _, bran = injure(ring, "Shortsword", 13, 2, weapons="")
    assert (bran.prowess.figures["MD"], bran.figure("PC")) == (15, 4)
    assert injure(Ring(), "Shortsword", 13, 1)[1].collapse == "Dead"


def test_a_useless_arm_holds_no_shield_and_no_two_handed_weapon(ring):
    _, bran = injure(ring, "Broadsword", 61, weapons="Great axe")
    assert (bran.defence(), bran.weapon.name) == (14, "Unarmed")


def test_a_shield_can_be_given_up_in_place_of_armour(ring):
    _, bran = injure(ring, "Broadsword", 31)
    ring.do(injuries.sacrifice_shield, bran)
    assert (bran.protection, bran.defence()) == (4, 14)


def test_a_weapon_can_be_silver_by_its_name_or_for_one_blow(ring):
    devil = ring.creature("devil")
    assert "does no harm" in ring.strike(ring.person("Ada", "Dagger 9"), devil, 20, 10)
    assert "Fatigue" in ring.strike(ring.person("Ada", "silver dagger 9"), devil, 20, 10)
    assert "Fatigue" in ring.strike(
        ring.person("Ada", "Dagger 9"), devil, 20, 10, made_of=Harm.SILVER
    )


def test_the_main_weapon_is_to_hand_again_after_close(ring):
    ada, dingo = ring.person("Ada", "Broadsword 3, Dagger"), ring.creature("dingo")
    ring.strike(ada, dingo, 98, use="dagger", combat="close")
    ring.fight.part(ada)
    ring.next_pulse()
    assert usual_choice(ring.fight, ada, dingo)[0].key == "Broadsword"


def test_one_blow_drops_only_what_is_held(ring):
    ada, bran = ring.ada(), ring.bran("Shortsword, Dagger")
    ring.strike(ada, bran, 3, 2, 55)
    assert bran.weapon.name == "Dagger"


def test_keeping_hold_allows_for_the_shield(ring):
    ring.harm(ring.bran("Dagger"), "7!", 1)
    assert ring.lines[0].rolls[0].against == 3 * (16 - 2)


def test_the_helpless_do_not_evade(ring):
    ada, bran = knife_fight(ring)
    ring.afflict(bran, "evading", "stunned")
    assert "evading" not in ring.aim(ada, bran).working


def test_a_daze_does_not_cut_a_real_stun_short(ring):
    ada, bran = ring.person("Ada", "Spear 3", side=Side.FOES), ring.bran(EN=25)
    ring.strike(ada, bran, 1, 10, 12)
    for _ in range(3):
        ring.next_pulse()
    assert bran.stunned


def test_a_broken_hip_keeps_one_down(ring):
    assert injure(ring, "Mace", 90)[1].remedies == []


def test_a_horde_is_not_pinned(ring):
    refusal = why_not(ring.fight, ring.bran(), ring.creature("goblin", 200), PIN, Combat.CLOSE)
    assert "Split one off" in refusal
