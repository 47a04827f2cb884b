"""One scripted test for each kind of power."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from rulebook.attacks import Combat
from rulebook.builtin import builtin_species
from rulebook.clock import DAY, next_dawn
from rulebook.dice import Amount
from rulebook.errors import RuleError
from rulebook.fight import aftermath, close, deeds, turns
from rulebook.fight.intent import usual_choice, usual_target
from rulebook.fight.reach import why_not
from rulebook.fight.routines import attack_as_usual
from rulebook.fight.state import Leaving, Light
from rulebook.powers import Power, PowerKind
from tests.fights import Ring, left


@pytest.fixture
def ring():
    return Ring()


@pytest.fixture
def bran(ring):
    """Protection 4, and so hardy that nothing here stuns him."""
    return ring.bran(EN=90, FT=90)


def lost(who):
    return who.wounds.lost.get("FT", 0), who.wounds.lost.get("EN", 0)


def infection_chance(ring, *dice):
    ring.do(aftermath.wind_up, dice=dice)
    return ring.lines[0].rolls[0].against


def test_every_kind_has_its_test():
    tests = " ".join(re.findall(r"def test_(\w+)", Path(__file__).read_text("utf-8")))
    # Dread is part of fright, and magic and lore are only read.
    tested_elsewhere = {PowerKind.DREAD, PowerKind.MAGIC, PowerKind.LORE}
    assert {kind for kind in PowerKind if kind.name.lower() not in tests} == tested_elsewhere


def test_regeneration_mends_endurance_first_and_never_a_burn(ring):
    troll = ring.creature("troll")
    for typed in ("1e", "6", "9 fire"):
        ring.harm(troll, typed)
    healing = [lost(troll) for _ in range(3) if ring.next_pulse()]
    assert healing == [(5, 0), (4, 0), (4, 0)]


def test_regeneration_raises_the_dead_until_they_are_burnt(ring):
    troll = ring.creature("troll")
    assert ring.harm(troll, "30e").endswith("Troll is down")
    assert [ring.next_pulse() for _ in range(4)][-1] == "Pulse 5. Troll heals 1, and gets up"
    ring.harm(troll, "4e")
    assert "will not rise again" in ring.harm(troll, "6 fire")
    assert ring.next_pulse() == "Pulse 6"


def test_regrowth_of_a_severed_part(ring):
    troll, ada = ring.creature("troll", EN=90), ring.person("Ada", "Broadsword 6")
    assert "begins to grow into Troll 3" in ring.strike(ada, troll, 1, 1, 26)
    part = ring.fight.by_id[3]
    assert [part.fights for _ in range(20) if ring.next_pulse()] == [False] * 19 + [True]


def test_hunts_fire(ring, bran):
    ghoul, cai = ring.creature("ghoul"), ring.person("Cai")
    ghoul.footing.target = bran.id
    assert usual_target(ring.fight, ghoul) is bran
    ring.afflict(cai, "holding fire")
    assert usual_target(ring.fight, ghoul) is cai


def test_a_routine_is_one_press_and_differs_in_close(ring, bran):
    troll = ring.creature("troll")
    assert ring.do(attack_as_usual, troll, dice=[98, 98]) == "Troll misses Bran / Troll misses Bran"
    ring.do(close.close_with, troll, bran, faced=True)
    ring.next_pulse()
    assert usual_choice(ring.fight, troll, bran)[0].key == "Hands × 2 + bite"


def test_agility_26_gives_two_actions(ring, bran):
    assert usual_choice(ring.fight, ring.creature("wolf", AG=26), bran)[0].key == "Bite × 2"


def test_a_grappler_makes_for_close(ring, bran):
    choice, combat = usual_choice(ring.fight, ring.creature("tiger"), bran)
    assert (choice.key, combat) == ("Bite + claw × 4", "close")


def test_a_walrus_crushes_only_after_its_tusks_hit(ring, bran):
    walrus = ring.creature("walrus")
    with pytest.raises(RuleError, match="only after hitting with its tusks"):
        ring.strike(walrus, bran, use="crush")
    ring.strike(walrus, bran, 30, 1, use="tusks")
    assert "hits Bran" in ring.strike(walrus, bran, 20, 1, use="crush")


def test_engulfing_needs_no_roll_and_goes_on(ring, bran):
    amoeba = ring.creature("giant-amoeba")
    ring.strike(amoeba, bran)
    ring.next_pulse()
    assert "keeps its hold on Bran for 2 Fatigue" in ring.next()
    assert lost(bran) == (4, 0)


def test_a_hold_on_one_outlasts_the_fall_of_another(ring, bran):
    amoeba, cai = ring.creature("giant-amoeba"), ring.person("Cai")
    ring.strike(amoeba, cai)
    ring.strike(amoeba, bran)
    ring.harm(cai, "99e")
    ring.next_pulse()
    assert "keeps its hold on Bran for 2 Fatigue" in ring.next()


@pytest.mark.parametrize(("typed", "halves"), [("11e", [(10, 5)] * 2), ("11e magic", [])])
def test_splitting(ring, typed, halves):
    amoeba = ring.creature("giant-amoeba", EN=11, FT=21)
    ring.harm(amoeba, typed)
    assert [left(one) for one in ring.fight.order if one.fights] == halves


def test_splitting_ends_at_nothing(ring):
    ring.harm(ring.creature("giant-amoeba", EN=1), "1e")
    assert not ring.fight.sides_standing


def test_splitting_leaves_another_games_sheet_whole(ring):
    bats = ring.creature("bat-swarm")
    bats.sheet = replace(bats.sheet, powers=builtin_species()["giant-amoeba"].powers)
    bats.reckon()
    assert ring.harm(bats, "9 area").endswith("is dispersed")
    assert ring.fight.order == [bats]


def test_heads_are_lost_and_grow_back_double_unless_seared(ring, bran):
    hydra = ring.creature("hydra")

    def bites():
        return len(usual_choice(ring.fight, hydra, bran)[0].strikes)

    ring.harm(hydra, "3!")
    ring.harm(hydra, "4e", 70)
    assert [bites() for _ in range(3) if ring.next_pulse()] == [5, 5, 7]
    assert lost(hydra) == (3, 1)
    ring.harm(hydra, "4!", 70)
    ring.harm(hydra, "1! fire")
    assert [bites() for _ in range(3) if ring.next_pulse()] == [6, 6, 6]


@pytest.mark.parametrize(
    ("slug", "typed", "harmed"),
    [
        ("wight", "9", False),
        ("wight", "9 silver", True),
        ("wraith", "9 magic", False),
        ("wraith", "5 spell", True),
        ("fire-elemental", "4 fire", False),
        ("fire-elemental", "4 water", True),
        ("zombie", "2", True),
    ],
)
def test_harmed_only_by(ring, slug, typed, harmed):
    who = ring.creature(slug, EN=50)
    ring.harm(who, typed)
    assert bool(who.wounds.lost) is harmed


def test_immunity(ring):
    skeleton, ada = ring.creature("skeleton", EN=30, FT=30), ring.person("Ada", "Shortsword 6")
    assert "does no harm" in ring.strike(ada, skeleton, 30, 10)
    assert "stunned" not in ring.harm(skeleton, "20!")
    ghoul = ring.creature("ghoul", EN=40)
    assert ring.strike(ada, ghoul, 1, 1) == "Ada hits Ghoul for 4 Endurance"


def test_immunity_of_a_weasel_is_to_the_basilisk_alone(ring):
    weasel, basilisk = ring.creature("weasel", side="party", AG=1), ring.creature("basilisk")
    assert "does no harm" in ring.strike(basilisk, weasel, 20, use="gaze")
    assert "does no harm" in ring.strike(basilisk, weasel, 5, 99, use="poison breath")
    assert "petrified" in ring.strike(ring.creature("gorgon"), weasel, 99, use="gaze")


def test_weakness_adds_damage_or_destroys(ring):
    brownie = ring.creature("brownie", EN=40, FT=40, NA=0)
    ring.harm(brownie, "3 cold iron", 7)
    assert lost(brownie) == (3 + 5, 0)
    assert "Vampire dies" in ring.harm(ring.creature("vampire"), "1 sun")


def test_the_bodiless_neither_strike_nor_are_struck(ring, bran):
    ghost = ring.creature("ghost")
    assert ghost.prowess.choices == {}
    assert "passes through" in ring.strike(bran, ghost)


def test_the_undead_shed_stun_and_fight_on_until_destroyed(ring):
    zombie = ring.creature("zombie", EN=12)
    ring.harm(zombie, "10e")
    assert (zombie.stunned, zombie.fights) == (True, True)
    assert ring.next_pulse() == "Pulse 2. Zombie shrugs off the stun"


def test_the_summoned_take_time_to_form_and_grow_with_rank(ring, bran):
    elemental = ring.creature("earth-elemental", midway=True, dice=[2])
    assert "does no harm" in ring.harm(elemental, "9 spell")
    assert [elemental.fights for _ in range(2) if ring.next_pulse()] == [False, True]
    before = elemental.figure("PS")
    elemental.sheet = replace(elemental.sheet, summoner_rank=4)
    elemental.reckon()
    assert (elemental.figure("PS") - before, str(ring.aim(elemental, bran).damage)) == (
        20,
        "D10+6+4",
    )


def test_venom_needs_a_wound_and_runs_its_course(ring, bran):
    naga = ring.creature("naga")
    assert "poisoned" in ring.strike(naga, bran, 30, 10, 2, use="bite")
    before = lost(bran)[0]
    assert [lost(bran)[0] - before for _ in range(3) if ring.next_pulse()] == [2, 4, 4]


@pytest.mark.parametrize(("die", "after"), [(7, (0, 0)), (8, (2, 0))])
def test_fangs_only_test_armour(ring, bran, die, after):
    ring.strike(ring.creature("asp"), bran, 25, die)
    ring.next_pulse()
    assert lost(bran) == after


@pytest.mark.parametrize(("die", "after"), [(4, (0, 0)), (5, (2, 0))])
def test_a_sting_must_beat_armour(ring, bran, die, after):
    ring.strike(ring.creature("fire-ant", PS=30), bran, 10, die)
    assert lost(bran) == after


def test_a_hordes_stings_are_told_as_totals_and_each_is_its_last_sting(ring, bran):
    bees = ring.creature("killer-bee", 13, PS=15)
    bees.footing.height = 0
    told = ring.strike(bees, bran, 20, 5, 9, 20, 4, *[90] * 11)
    assert told == "2 of 13 killer bees hit, and 2 die. Bran is hit: 2 of 13, FT 90 → 87"
    assert bees.count == 11


def test_piercing_finds_the_gaps(ring, bran):
    ring.strike(ring.creature("rat"), bran, 30, 2, 10)
    assert lost(bran) == (3 - (4 - 3), 0)


def test_a_soft_bite_is_stopped_by_mail_and_a_drain_feeds(ring, bran):
    vampire, mailed = ring.creature("vampire"), ring.person("Cai", armour="Chainmail")
    ring.harm(vampire, "2 spell")
    assert "the armour holds" in ring.strike(vampire, mailed, 20, use="bite")
    ring.strike(vampire, bran, 20, use="bite")
    assert (lost(bran), lost(vampire)) == ((1, 0), (1, 0))


def test_withering_goes_to_endurance_and_spares_the_undead(ring, bran):
    spectre = ring.creature("spectre", AG=25)
    ring.strike(spectre, bran, 20, 4)
    assert lost(bran) == (0, 7)
    assert "does no harm" in ring.strike(spectre, ring.creature("zombie", side="party"), 20, 4)


def test_a_touch_drains_whoever_strikes_it(ring, bran):
    wight = ring.creature("wight")
    assert "Wight’s touch takes Bran for 7 Fatigue" in ring.strike(bran, wight, 10, 1, 5)


def test_breath_takes_everyone_and_is_limited_to_its_uses(ring, bran):
    dragon, cai = ring.creature("black-dragon"), ring.person("Cai", EN=90, FT=90)
    ring.do(attack_as_usual, dragon, dice=[8, 6, 16, 6, 15])
    assert sorted([lost(bran), lost(cai)]) == [(10, 0), (21, 0)]
    ring.next_pulse()
    ring.do(attack_as_usual, dragon, dice=[1, 99, 1, 99])
    ring.next_pulse()
    assert usual_choice(ring.fight, dragon, bran)[0].key == "Bite + claw × 2"
    dragon.bear(dragon.wounds.outlasting(DAY))
    assert usual_choice(ring.fight, dragon, bran)[0].key == "Breath"


def test_limited_spikes_run_out(ring, bran):
    manticore = ring.creature("manticore", AG=20)
    for _ in range(2):
        ring.strike(manticore, bran, *[98] * 6, use="tail spike × 6")
        ring.next_pulse()
    assert "tail spike" not in manticore.prowess.strikes


def test_a_gaze_that_costs_no_action_takes_all_who_look(ring, bran):
    gorgon, cai = ring.creature("gorgon"), ring.person("Cai")
    ring.afflict(cai, "looking away")
    told = ring.do(attack_as_usual, gorgon, bran, dice=[61, 98])
    assert "Bran is petrified" in told
    assert "Cai is unaffected" in told
    assert told.endswith("Gorgon misses Cai")


def test_an_affliction_and_a_charm(ring, bran):
    assert "Bran is blinded" in ring.strike(ring.creature("spitting-naja"), bran, 10, use="spit")
    assert "Bran resists" in ring.strike(ring.creature("nymph"), bran, 60, use="charm")
    ring.strike(ring.creature("nymph"), bran, 61, use="charm")
    assert not bran.can_act


def test_terror_is_faced_only_once(ring, bran):
    dragon, cai = ring.creature("blue-dragon"), ring.person("Cai")
    ring.strike(dragon, [bran, cai], 45, 46, use="fear")
    assert (bran.nerve.result, cai.nerve.result) == ("", "Panicked")
    ring.strike(dragon, [bran, cai], use="fear")


def test_a_splash_of_blood_scorches_armour(ring, bran):
    dragon = ring.creature("golden-dragon", NA=0, AG=1)
    dragon.footing.height = 0
    ring.strike(bran, dragon, 20, 10, 30, 6)
    assert (lost(bran), bran.protection) == ((4, 0), 3)


def test_a_hold_crushes_with_no_new_roll_until_the_holder_is_stunned(ring, bran):
    python = ring.creature("python")
    ring.strike(python, bran, 50, 1, use="wrap")
    ring.next_pulse()
    assert "Python keeps its hold on Bran for 7 Fatigue" in ring.next(3)
    assert "Bran is free" in ring.harm(python, "12!")


def test_knockdown(ring, bran):
    ring.strike(ring.creature("suarime"), bran, 15, 1, 43, use="tail")
    assert bran.prone


def test_infection_from_a_ghoul_is_a_contagion(ring, bran):
    ring.strike(ring.creature("ghoul"), bran, 20, 10, use="bite")
    assert infection_chance(ring, 50) == 10 + 20 + 20
    assert bran.wounds.outlasting(next_dawn(0) + DAY - 1).collapse(bran.sheet) == ""
    assert bran.wounds.outlasting(next_dawn(0) + DAY).conditions[0].rises_as == "ghoul"


def test_a_mule_resists_infection(ring):
    mule = ring.creature("mule", side="party")
    ring.harm(mule, "2!")
    assert infection_chance(ring, 1) == 0


@pytest.mark.parametrize(
    ("slug", "strike", "checks", "caught"),
    [
        ("bat", [10, 10], [99, 10], ["Diseased (bat)"]),
        ("squirrel", [10, 10], [99], []),
        ("squirrel", [10, 10], [30, 5], ["Infected", "Diseased (squirrel)"]),
        ("rat", [30, 1, 1], [10], ["Diseased (rat)"]),
    ],
)
def test_disease(ring, slug, strike, checks, caught):
    cai = ring.person("Cai", armour="Leather" * (slug == "rat"))
    carrier = ring.creature(slug, PS=15, AG=20)
    carrier.footing.height = 0
    ring.strike(carrier, cai, *strike)
    ring.do(aftermath.wind_up, dice=checks)
    assert [one.name for one in cai.wounds.conditions] == caught


def test_a_school_strikes_as_one(ring, bran):
    pike = [ring.creature("pike") for _ in range(6)]
    ring.do(turns.all_attack, pike[0], dice=[98, 98])
    assert [line.rolls[0].purpose for line in ring.lines] == ["School bite", "Bite"]
    assert "0 of 3 schools" in ring.strike(ring.creature("piranha", 30), bran, 98, 98, 98)


def test_a_frenzy_follows_first_blood(ring, bran):
    ring.creature("shark")
    assert "brings more of them: 12" in ring.harm(bran, "5", 60, 3)
    assert "more" not in ring.harm(bran, "5")


def test_choking(ring):
    pike = ring.creature("pike")
    ring.afflict(pike, "helpless")
    for _ in range(11):
        ring.next_pulse()
    assert "Pike chokes for 4 Fatigue" in ring.next_pulse(7)


def test_sun_shy_and_dark_sight(ring, bran):
    goblin = ring.creature("goblin")
    chances = {}
    for ring.fight.state.light in (Light.GOOD, Light.SUN, Light.DARK):
        chances[ring.fight.state.light] = ring.aim(goblin, bran).chance
    assert chances[Light.GOOD] == chances[Light.DARK] == chances[Light.SUN] + 10


def test_the_elusive_and_the_unseen(ring, bran):
    pixie = ring.creature("pixie")
    assert "− 30 hard to hit" in ring.aim(bran, pixie).working
    satyrs = [ring.creature("satyr", dice=[roll]) for roll in (90, 91)]
    assert [one.footing.hidden for one in (pixie, *satyrs)] == [True, True, False]


@pytest.mark.parametrize(
    ("amount", "less"), [("30", 30), ("20-40", 30), ("2D10", 11), ("D6×10+1", 36)]
)
def test_an_amount_that_must_be_a_number_is_its_average(ring, bran, amount, less):
    wolf = ring.creature("wolf")
    elusive = Power(kind=PowerKind.ELUSIVE, text="Hard to hit", amount=Amount.parse(amount))
    wolf.sheet = replace(wolf.sheet, powers=(elusive,))
    wolf.reckon()
    assert f"− {less} hard to hit" in ring.aim(bran, wolf).working


def test_the_timid_flee_when_hurt(ring):
    antelope = ring.creature("antelope")
    ring.harm(antelope, "1!")
    assert antelope.footing.left is Leaving.FLED


@pytest.mark.parametrize(("slug", "chance"), [("baboon", 30), ("elephant", 70), ("war-dog", 40)])
def test_a_reminder_with_a_chance_can_be_rolled(ring, slug, chance):
    who = ring.creature(slug, WP=10)
    power = next(one for one in who.sheet.powers if one.chance or one.test)
    assert ring.do(deeds.try_its_luck, who, power, dice=[chance]).endswith("It is so")
    assert ring.do(deeds.try_its_luck, who, power, dice=[chance + 1]).endswith("Not this time")


def test_what_is_dead_neither_splits_nor_grows_heads(ring):
    amoeba, hydra = ring.creature("giant-amoeba"), ring.creature("hydra")
    for who, typed, *dice in [
        (amoeba, "99e magic"),
        (amoeba, "5"),
        (hydra, "5e", 1),
        (hydra, "99e"),
    ]:
        ring.harm(who, typed, *dice)
    for _ in range(4):
        ring.next_pulse()
    assert not ring.fight.sides_standing


def test_a_fatal_injury_does_not_end_a_troll(ring):
    troll = ring.creature("troll")
    ring.strike(ring.person("Ada", "Spear 3"), troll, 1, 5, 11)
    assert ring.next_pulse() == "Pulse 2. Troll heals 1"


def test_what_arrives_among_many_blows_is_told_of(ring):
    assert "joins the fight" in ring.harm(ring.creature("giant-amoeba"), "99e x2")


def test_a_gaze_lets_go_when_its_owner_falls(ring, bran):
    dragon = ring.creature("blue-dragon")
    ring.strike(dragon, bran, 99, use="gaze")
    assert not bran.can_act
    ring.harm(dragon, "999e")
    assert bran.can_act


def test_venom_outlasts_the_end_of_the_fight_and_its_name_is_kept_from_the_party(ring, bran):
    ring.strike(ring.creature("naga"), bran, 30, 10, 1, use="bite")
    ring.do(aftermath.wind_up, dice=[99])
    assert bran.wounds.conditions[0].until == ring.fight.now + 5
    assert "venom” ends" in ring.next_pulse()
    assert "Naga" not in ring.lines[0].party_text


def test_a_grappler_falls_back_on_melee_against_what_hovers(ring):
    assert (
        usual_choice(ring.fight, ring.creature("lion"), ring.creature("harpy", side="party"))[1]
        == "melee"
    )


def test_a_summoners_rank_is_doubled_with_the_rest(ring, bran):
    fire = ring.creature("fire-elemental")
    fire.sheet = replace(fire.sheet, summoner_rank=10)
    fire.reckon()
    assert str(ring.aim(fire, bran, None, "close").damage) == "[D10+2+10]×2"


def test_a_strix_must_get_through_armour_to_latch_on_and_then_drinks(ring, bran):
    strix, cai = ring.creature("strix"), ring.person("Cai")
    assert "the armour holds" in ring.strike(strix, bran, 3, 3, 3, 6, 6, 6, 6)
    assert "hangs on, to drink" in ring.strike(strix, cai, 3, 3, 3, 6, 6, 6, 6)
    assert "Strix drinks from Cai: 1" in ring.next_pulse()
    assert lost(cai) == (3, 0)
    ring.do(deeds.remedy, cai, "Being drunk from")
    assert ring.next_pulse() == "Pulse 3"


def test_each_of_a_horde_latches_on_and_drinks_while_the_rest_attack(ring):
    striges, cai = ring.creature("strix", 13), ring.person("Cai", EN=90, FT=90)
    wound, miss = [3, 3, 3, 6, 6, 6, 6], [6, 6, 6]
    told = ring.do(attack_as_usual, striges, dice=wound * 3 + miss * 10)
    assert told.endswith("3 of 13, FT 90 → 84, Being drunk from × 3")
    assert "drink from Cai: 3 points" in ring.next_pulse()
    assert ring.do(attack_as_usual, striges, dice=miss * 10).startswith("0 of 10 striges hit")
    ring.do(deeds.remedy, cai, "Being drunk from")
    assert "drink from Cai: 2 points" in ring.next_pulse()
    ring.harm(striges, "9 x12")
    assert "drinks from Cai: 1 point" in ring.next_pulse()


def test_only_two_of_a_horde_can_go_for_one_victims_eyes(ring, bran):
    told = ring.strike(ring.creature("strix", 13), bran, *[6] * 6, use="beak at the eyes")
    assert told.startswith("0 of 2 striges hit")


def test_an_eye_strike_passes_armour_and_only_two_a_turn_can_try(ring, bran):
    striges = [ring.creature("strix") for _ in range(3)]
    assert "loses an eye" in ring.strike(
        striges[0], bran, 1, 3, 3, 6, 6, 6, 1, use="beak at the eyes"
    )
    ring.strike(striges[1], bran, 2, 3, 3, use="beak at the eyes")
    eyes = striges[2].prowess.strikes["beak at the eyes"]
    assert why_not(ring.fight, striges[2], bran, eyes, Combat.MELEE).startswith("Only 2 a turn")
