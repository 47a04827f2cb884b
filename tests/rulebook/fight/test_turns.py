from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.builtin import builtin_species
from rulebook.clock import PULSE
from rulebook.conditions import Condition
from rulebook.dice import Roller
from rulebook.errors import RuleError
from rulebook.fight import deeds, setbacks, turns, typed_harm
from rulebook.fight.routines import attack_as_usual
from rulebook.fight.state import Leaving, Side
from rulebook.fright import FRIGHTS, Nerve
from rulebook.sheet import POOLS
from tests.fights import Ring


@pytest.fixture
def ring():
    """A, B, C and D, in that order, with the turn at A."""
    ring = Ring()
    for name, perception, side in zip(
        "DCBA", (1, 2, 3, 4), [Side.PARTY, Side.FOES] * 2, strict=True
    ):
        setattr(ring, name.lower(), ring.person(name, PC=perception, side=side))
    ring.do(turns.settle)
    return ring


def turns_of(ring, number, *dice):
    names = ring.fight.current.name
    for _ in range(number - 1):
        ring.faces += dice
        turns.next_turn(ring.fight)
        ring.faces.clear()
        names += ring.fight.current.name
    return names


def test_the_order_is_agility_perception_and_rank_then_agility_then_entry():
    ring = Ring()
    for name, agility, perception, weapon in [
        ("third", 10, 15, ""),
        ("fourth", 10, 15, ""),
        ("second", 15, 10, ""),
        ("first", 10, 12, "Dagger 4, Spear 5"),
    ]:
        ring.person(name, weapon, AG=agility, PC=perception)
    assert [one.name for one in ring.fight.order] == ["first", "second", "third", "fourth"]


def test_pulses_go_round_and_take_five_seconds(ring):
    assert turns_of(ring, 9) == "ABCDABCDA"
    assert (ring.fight.state.pulse, ring.fight.now) == (3, 2 * PULSE)


def test_delaying_and_stun_send_one_to_the_end_of_that_pulse(ring):
    ring.do(turns.delay, ring.a)
    ring.afflict(ring.c, "stunned")
    assert turns_of(ring, 6, 1) == "BDACAB"


def test_a_stunned_one_whose_turn_ends_rolls_to_recover(ring):
    ring.afflict(ring.a, "stunned")
    assert ring.next(37) == "A is still stunned"


def test_an_early_recovery_comes_as_the_pulse_ends():
    ring = Ring(early_recovery=True)
    ring.harm(ring.person("A"), "7")
    assert ring.next_pulse(1) == "A recovers from the stun / Pulse 2"


def test_moving_neither_skips_nor_repeats_a_turn(ring):
    ring.next()
    for who, up in [
        (ring.a, False),
        (ring.a, False),
        (ring.d, True),
        (ring.d, True),
        (ring.d, True),
    ]:
        ring.do(turns.move, who, up=up)
    assert turns_of(ring, 7) == "BDCDBCA"


def test_one_who_acts_out_of_turn_costs_nobody_theirs(ring):
    ring.do(turns.act_now, ring.c)
    assert turns_of(ring, 5) == "CABDA"


def test_the_surprised_lose_the_first_pulse(ring):
    ring.do(turns.surprise, Side.FOES)
    assert turns_of(ring, 4) == "BDAB"


def test_the_test_for_surprise_is_the_best_perception_times_three(ring):
    ring.faces += [12, 13]
    assert [turns.notices(ring.fight, Side.FOES) for _ in range(2)] == [True, False]


def test_those_who_have_left_take_no_turns(ring):
    ring.do(setbacks.leave, ring.b, Leaving.SURRENDERED)
    assert turns_of(ring, 4) == "ACDA"


def test_a_pack_attacks_at_once_spreads_out_and_has_then_had_its_turns(ring):
    wolves = [ring.creature("wolf") for _ in range(4)]
    ring.fight.state.turn = wolves[0].id
    told = ring.do(turns.all_attack, wolves[0], dice=[98] * 4)
    assert Counter(told.split(" / ")) == {"Wolf misses B": 2, "Wolf misses D": 2}
    assert turns_of(ring, 3) == "WolfAB"


def test_a_group_shares_one_turn(ring):
    wolves = [ring.creature("wolf", PC=perception, AG=10) for perception in (30, 1)]
    ring.do(turns.set_grouped, wolves[1], grouped=True)
    assert ring.fight.order[:2] == wolves
    assert turns_of(ring, 6) == "AWolfBCDWolf"


def test_a_condition_ends_on_the_turn_that_it_began_on(ring):
    ring.next()
    ring.fight.afflict(ring.d, Condition(name="Blessed").lasting(PULSE, now=0, turn_of=ring.b.id))
    assert [ring.next() for _ in range(4)] == ["", "", "Pulse 2", "D: “Blessed” ends"]


def test_evading_lasts_until_ones_next_turn(ring):
    ring.next()
    ring.do(deeds.evade, ring.b)
    assert [ring.b.evading for _ in range(4) if ring.next() is not None] == [True] * 3 + [False]


def test_fright_is_tested_every_second_pulse(ring):
    ring.a.feel(Nerve(fright=FRIGHTS["Panicked"]))
    ring.do(turns.settle)
    owed = []
    for _ in range(5):
        owed.append(deeds.owes_a_test(ring.fight, ring.a))
        ring.do(deeds.take_due_tests, ring.a, dice=[61] * owed[-1])
        ring.next_pulse()
    assert (owed, ring.a.can_act) == ([False, False, True, False, True], False)


def test_the_frozen_test_each_pulse_from_the_second_and_a_wound_frees_them(ring):
    ring.a.feel(Nerve(fright=FRIGHTS["Frozen"]))
    ring.do(turns.settle)
    ring.next_pulse()
    assert ring.next(16) == "A is still frozen"
    assert ring.harm(ring.a, "1").endswith("Shaken out of it, A is wary")


def test_a_heart_attack_kills_in_twelve_pulses(ring):
    ring.a.feel(Nerve(fright=FRIGHTS["Heart attack"], until=12 * PULSE))
    assert [ring.next_pulse() for _ in range(12)][-1] == "Pulse 13. A dies of a heart attack"


def test_the_party_is_told_no_figure_and_no_name_but_its_own(ring):
    troll, hidden = ring.creature("troll"), ring.creature("ogre")
    hidden.footing.hidden = True
    ring.strike(troll, ring.b, 40, 1)
    assert ring.lines[0].party_text == "One of them hits B. B is stunned"
    ring.harm(hidden, "30e")
    assert ring.lines[0].party_text == "The fight goes on"


STEPS = ["attack"] * 6 + ["next"] * 6
STEPS += ["all", "delay", "up", "down", "now", "group", "harm", "heal", "flee", "back", "join"]


@given(
    slugs=st.lists(st.sampled_from(sorted(builtin_species())), min_size=2, max_size=4),
    steps=st.lists(
        st.tuples(st.sampled_from(STEPS), st.integers(0, 99)), min_size=40, max_size=120
    ),
    seed=st.integers(0, 2**32),
)
def test_no_fight_reaches_an_impossible_state(slugs, steps, seed):
    ring = Ring(prefers_tactics=bool(seed % 2))
    fight = ring.fight
    fight.roller = Roller.seeded(seed)
    ring.person("Ada", "Spear 2, Short bow 1", armour="Leather")
    ring.mount(ring.person("Bran", "Great axe 3"), 21, 22)
    for slug, number in zip(slugs, (1, 1, 20, 1), strict=False):
        ring.creature(slug, number)
    turns.settle(fight)
    ended = Counter()
    for step, pick in steps:
        who, one, pulse = fight.current, fight.order[pick % len(fight.order)], fight.state.pulse
        waiting = {one for one in fight.order if one.fights and not one.footing.acted}
        with suppress(RuleError):
            take(ring, step, who, one)
        turns.settle(fight)
        if step == "next" and who:
            ended[pulse, who.id] += 1
            assert ended[pulse, who.id] == 1, "A turn was repeated"
        if fight.state.pulse > pulse:
            assert waiting <= set(fight.like(who) if who else ()), "A turn was skipped"
        assert_possible(fight)


def take(ring, step, who, one):
    fight = ring.fight
    match step:
        case "next":
            turns.next_turn(fight)
        case "attack" if who and who.can_act:
            attack_as_usual(fight, who)
        case "all" if who:
            turns.all_attack(fight, who)
        case "delay" if who:
            turns.delay(fight, who)
        case "up" | "down":
            turns.move(fight, one, up=step == "up")
        case "now":
            turns.act_now(fight, one)
        case "group":
            turns.set_grouped(fight, one, grouped=not one.footing.grouped)
        case "harm" | "heal":
            typed_harm.apply(
                fight, typed_harm.read_harm("9! fire" if step == "harm" else "+9"), [one], who
            )
        case "flee" | "back" if not one.sheet.steed:
            setbacks.leave(fight, one, Leaving.FLED if step == "flee" else None)
        case "join":
            ring.creature(one.species or "wolf", midway=True)


def assert_possible(fight):
    assert sorted(one.id for one in fight.order) == sorted(fight.by_id)
    assert fight.current or not fight.sides_standing
    for one in fight.order:
        wounds, figures = one.wounds, one.sheet.pools
        for pool in POOLS:
            assert (
                0 <= wounds.burnt.get(pool, 0) <= wounds.lost.get(pool, 0) <= figures.get(pool, 0)
            )
        assert one.count >= 1
        assert one.defence() >= 0 <= one.protection
        assert not (one.collapse and (one.fights or one.footing.grapples))
        assert all(one.id in fight.by_id[pk].footing.grapples for pk in one.footing.grapples)
        assert all(fight.by_id[pk].fights for pk in one.holders)
