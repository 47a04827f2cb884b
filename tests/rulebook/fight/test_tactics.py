import pytest

from rulebook.attacks import Combat
from rulebook.builtin import builtin_species
from rulebook.errors import RuleError
from rulebook.fight import deeds, turns
from rulebook.fight.body_plans import Tactic
from rulebook.fight.intent import usual_choice, usual_target
from rulebook.fight.reach import why_not
from rulebook.fight.routines import attack_as_usual
from rulebook.fight.setbacks import knock_down
from rulebook.fight.state import Side
from rulebook.fight.tactics import why_not_now
from tests.fights import Ring

POUNCE, IMPACT, SWOOP = "pounce: bite + claw × 2", "impact: claw × 2 + beak", "swoop: claw × 2"
WOUNDS = [30, 10]


@pytest.fixture
def ring():
    return Ring()


@pytest.fixture
def bran(ring):
    return ring.person("Bran", "Broadsword 3, Shortsword 3", armour="Leather", EN=90, FT=90, PC=1)


def pinned(ring, bran):
    tiger = ring.creature("tiger")
    assert ring.strike(tiger, bran, *WOUNDS * 3, use=POUNCE).endswith("Bran is pinned")
    return tiger


def test_a_claw_that_armour_stops_means_no_pin(ring, bran):
    ring.strike(ring.creature("tiger"), bran, *WOUNDS * 2, 30, 1, use=POUNCE)
    assert not bran.holders


def test_the_pinned_have_a_short_weapon_every_second_round_at_half_damage(ring, bran):
    tiger = pinned(ring, bran)
    assert usual_choice(ring.fight, bran, tiger)[0].key == "Shortsword"
    ring.do(turns.act_now, bran)
    assert ring.strike(bran, tiger, 30, 10) == "Bran hits Tiger for 3 Fatigue"
    ring.next_pulse()
    assert "has no attack this round" in ring.do(turns.act_now, bran)


def test_a_pin_ends_when_all_three_miss(ring, bran):
    tiger = pinned(ring, bran)
    ring.next_pulse()
    assert "free" not in ring.do(attack_as_usual, tiger, dice=[98, 98, 30, 1])
    ring.next_pulse()
    assert ring.do(attack_as_usual, tiger, dice=[98] * 3).endswith("Bran is free")


def test_an_animal_backs_off_on_losing_a_quarter_during_the_hold(ring, bran):
    tiger = ring.creature("tiger", EN=20, FT=28)
    ring.harm(tiger, "5!")
    ring.strike(tiger, bran, *WOUNDS * 3, use=POUNCE)
    told = [ring.harm(tiger, typed) for typed in ("6!", "5!", "1!")]
    assert ["backs off" in line for line in told] == [False, False, True]


def test_a_hunter_with_no_claws_uses_its_bite(ring):
    bite, claw, _ = ring.creature("wolf").prowess.tactics[0].strikes
    assert (claw.chance, str(claw.attack.damage)) == (bite.chance, "D10+1-4")


def test_constriction_doubles_and_allows_one_attack_after_a_defence_roll(ring, bran):
    python = ring.creature("python", PC=50)
    assert "is constricted" in ring.strike(python, bran, 30, 1, 30, use="constrict: bite + coils")
    losses = [bran.wounds.lost["FT"] for _ in range(3) if ring.next_pulse()]
    assert losses == [3 + 2, 3 + 2 + 4, 3 + 2 + 4 + 8]
    assert ring.do(deeds.prepare, bran, dice=[40]) == "Bran cannot move in the coils"
    ring.next_pulse()
    assert "one attack" in ring.do(deeds.prepare, bran, dice=[39])
    assert usual_choice(ring.fight, bran, python)[0].key == "Broadsword"


def test_the_constricted_go_for_the_snake_and_cannot_evade(ring, bran):
    bran.footing.target = ring.creature("goblin").id
    python = ring.creature("python", PC=50)
    ring.strike(python, bran, 30, 1, 30, use="constrict: bite + coils")
    assert usual_target(ring.fight, bran) is python
    assert (deeds.may_evade(bran), deeds.may_evade(python)) == (False, True)


def test_an_impact_does_its_damage_again_and_flying_off_frees_the_victim(ring, bran):
    eagle = ring.creature("eagle")
    told = ring.strike(eagle, bran, 30, 6, 30, 8, 98, use=IMPACT).split(" / ")
    assert told[2:] == [
        "Eagle’s weight slams into Bran for 8 Fatigue",
        "Eagle misses Bran",
        "Bran is pinned",
    ]
    eagle.footing.height = 20
    ring.do(turns.settle)
    assert not bran.holders


def test_a_swoop_gives_each_foe_one_strike_and_waits_two_rounds(ring, bran):
    eagle = ring.creature("eagle")
    ring.next_pulse()
    ring.strike(eagle, bran, 98, 98, use=SWOOP)
    ring.strike(bran, eagle, 98)
    assert "has had one strike" in why_not(ring.fight, bran, eagle, bran.weapon, Combat.MELEE)
    waits = [why_not_now(ring.fight, eagle, Tactic.SWOOP) for _ in range(3) if ring.next_pulse()]
    assert (ring.fight.state.pulse, list(map(bool, waits))) == (5, [True, True, False])
    assert "out of reach" in why_not(ring.fight, bran, eagle, bran.weapon, Combat.MELEE)


@pytest.mark.parametrize(
    ("slug", "book", "tactic"),
    [("wolf", "Bite", "Pounce"), ("eagle", "Claw × 2", "Swoop"), ("shark", "Bite", "Perimeter")],
)
def test_one_key_uses_the_books_routine_unless_the_house_prefers_tactics(slug, book, tactic):
    keys = []
    for ring in (Ring(), Ring(prefers_tactics=True)):
        keys.append(usual_choice(ring.fight, ring.creature(slug), ring.person("Bran"))[0].key)
    assert (keys[0], keys[1].split(":")[0]) == (book, tactic)


def test_every_species_with_a_body_plan_offers_tactics(ring):
    slugs = [slug for slug, species in builtin_species().items() if species.body]
    assert len(slugs) > 40
    assert all(ring.creature(slug).prowess.tactics for slug in slugs)


def test_a_tactic_can_go_for_a_mount_or_for_one_who_is_down(ring, bran):
    tiger, ash = ring.creature("tiger"), ring.mount(ring.person("Cai", "Short bow 1"))
    assert ring.strike(tiger, ash, 98, 98, 98, use=POUNCE).count("Tiger misses Ash") == 3
    ring.afflict(bran, "unconscious")
    assert ring.strike(tiger, bran, 30, 10, use="perimeter: bite").startswith("Tiger hits Bran")


def test_a_pounce_takes_a_rider_out_of_the_saddle_at_once(ring, bran):
    ring.mount(bran)
    told = ring.strike(ring.creature("tiger"), bran, *[20, 10] * 3, 6, use=POUNCE)
    assert told.endswith("Bran is pinned / Bran is unseated, and hits the ground for 2 Fatigue")


def test_only_the_pinned_are_mauled_and_attacking_another_frees_them(ring, bran):
    tiger, cai = pinned(ring, bran), ring.person("Cai")
    ring.next_pulse()
    with pytest.raises(RuleError, match="only the one whom it has pinned"):
        ring.strike(tiger, cai, use="maul: bite + claw × 2")
    assert usual_choice(ring.fight, tiger, cai)[0].tactic is None
    assert ring.strike(tiger, cai, 98, use="bite") == "Bran is free. Tiger misses Cai"


def test_a_second_pounce_does_not_give_the_pinned_their_lost_attack(ring, bran):
    pinned(ring, bran)
    ring.do(turns.act_now, bran)
    pinned(ring, bran)
    ring.next_pulse()
    assert "has no attack this round" in ring.do(turns.act_now, bran)


def test_one_who_is_pinned_loses_its_own_pin(ring, bran):
    tiger = pinned(ring, bran)
    tiger.sheet = tiger.sheet.with_figures({"EN": 90, "FT": 90})
    tiger.reckon()
    ring.strike(ring.creature("tiger", side=Side.PARTY), tiger, *[15, 10] * 3, use=POUNCE)
    assert (bool(tiger.holders), bool(bran.holders)) == (True, False)


def test_a_tactic_or_a_horde_has_only_one_strike_each_at_a_swoop(ring, bran):
    eagle = ring.creature("eagle")
    ring.strike(eagle, bran, 98, 98, use=SWOOP)
    tiger = ring.creature("tiger", side=Side.PARTY)
    assert ring.strike(tiger, eagle, 98, use=POUNCE) == "Tiger misses Eagle"
    rivals = ring.creature("eagle", 2, side=Side.PARTY)
    assert ring.strike(rivals, eagle, 98, 98, use="claw × 2").startswith("0 of 2 eagles hit")


def test_a_bird_that_is_brought_down_neither_climbs_nor_swoops(ring, bran):
    eagle = ring.creature("eagle")
    ring.strike(eagle, bran, 98, 98, use=SWOOP)
    ring.do(knock_down, eagle)
    for _ in range(3):
        ring.next_pulse()
    assert eagle.footing.height == 0
    assert "cannot swoop" in why_not_now(ring.fight, eagle, Tactic.SWOOP)


def test_a_strix_drinks_rather_than_pins(ring):
    strix, cai = ring.creature("strix"), ring.person("Cai")
    wounds = [1, 1, 1, 6, 6, 6, 6]
    told = ring.strike(strix, cai, *wounds * 3, use=IMPACT)
    assert told.endswith("Strix hangs on, to drink")
    assert "Strix drinks from Cai: 1" in ring.next_pulse()
