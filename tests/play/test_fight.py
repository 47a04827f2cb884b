import pytest

from rulebook.clock import DAWN, DAY, MINUTE, PULSE
from tests.factories import ARMED
from tests.table import QUIET, text_of


@pytest.fixture
def table(table):
    for one in table.scene.party:
        table.do("save-character", one.pk, name=one.name, **ARMED)
    return table


def begin(table, who="2 wolves"):
    table.do("stage", who=who, method="Lowest")
    return table.do("fight")


def row(table, name):
    return next(one for one in table.scene.fight.order if one.name == name)


def lost(table, name):
    return table.campaign.individuals.get(name=name).wounds.lost


def conditions(table, name):
    return [one.name for one in table.campaign.individuals.get(name=name).wounds.conditions]


def go_to(table, name):
    table.do("act-now", pk=row(table, name).id)


def test_a_fight_begins_in_order_with_a_strike_ready(table):
    screen = text_of(begin(table))
    assert [one.name for one in table.scene.fight.order] == [
        "Wolf 1",
        "Wolf 2",
        "Aldith",
        "Brannoc",
    ]
    assert "Strike at 64%" in screen
    assert "60 base + 18 MD − 14 Defence = 64" in screen


def test_the_chance_shown_is_the_chance_rolled_and_the_target_is_remembered(table):
    begin(table)
    picked = {"target": row(table, "Brannoc").id, "situation": "rear", "modifier": "−5"}
    assert "Strike at 89%" in text_of(table.get("turn-panel", **picked))
    table.do("strike", die="89 6", **picked)
    assert table.log[-1] == "Wolf 1 hits Brannoc for 3 Fatigue"
    assert table.campaign.entries.last().rolls[0].against == 89
    for _ in range(4):
        screen = table.do("next-turn").text
    assert f'value="{picked["target"]}" selected' in screen
    assert table.campaign.clock == DAWN + PULSE


def test_an_action_from_an_earlier_turn_is_refused(table):
    begin(table)
    turn = table.scene.turn_stamp
    table.do("next-turn")
    before = table.state()
    for name in ("next-turn", "strike", "harm"):
        assert table.post(name, turn=turn, harm="7").status_code == 409
    assert table.state() == before


def test_typed_harm_is_foreseen_and_then_done_to_all_who_are_ticked(table):
    begin(table)
    go_to(table, "Aldith")
    wolves = [row(table, f"Wolf {n}").id for n in (1, 2)]
    before = table.state()
    foreseen = text_of(table.get("foresee-harm", harm="9", ticked=wolves))
    assert foreseen.count("for 6 Fatigue. Wolf") == 2
    assert "Leaves FT 24 and EN 15" in foreseen
    assert table.state() == before
    table.do("harm", harm="9", ticked=wolves)
    assert lost(table, "Wolf 1") == lost(table, "Wolf 2") == {"FT": 6}


def test_the_turns_box_harms_the_target_but_tires_and_heals_its_owner(table):
    begin(table)
    go_to(table, "Aldith")
    for typed in ("5", "3f", "+1"):
        table.do("harm", harm=typed, target=row(table, "Wolf 2").id)
    assert (lost(table, "Wolf 2"), lost(table, "Aldith")) == ({"FT": 2}, {"FT": 2})


@pytest.mark.parametrize("feet", ["40", "", "far"])
def test_an_archers_typed_damage_comes_with_a_range_that_it_does_not_use(table, feet):
    aldith = table.character("Aldith")
    table.do("save-character", aldith.pk, name="Aldith", **ARMED | {"weapons": "Short bow 2"})
    begin(table)
    go_to(table, "Aldith")
    before = table.scene.fight.state.feet
    screen = table.do("harm", harm="7", target=row(table, "Wolf 2").id, feet=feet, modifier="")
    assert "Ranged" in screen.text
    assert (lost(table, "Wolf 2"), table.scene.fight.state.feet) == ({"FT": 4}, before)


def test_one_bad_row_of_harm_refuses_them_all(table):
    begin(table)
    typed = {f"harm-{row(table, 'Wolf 1').id}": "7", f"harm-{row(table, 'Wolf 2').id}": "7 frost"}
    assert "“frost” is not a kind of harm" in table.refused("harm", **typed)


def test_a_character_without_figures_takes_a_typed_initiative_and_defence(table):
    table.do("add-character", name="Wren", WP=12)
    begin(table)
    wren = row(table, "Wren").id
    table.do("own-figures", pk=wren, initiative=50, defence=30)
    assert table.scene.fight.current.name == "Wren"
    table.do("next-turn")
    table.do("strike", target=wren, die="48 5")
    assert table.log[-1] == "Wolf 1 hits Wren for 6, which is not tracked"


def test_those_who_come_and_go_cost_nobody_a_turn_and_numbers_never_change(table):
    begin(table)
    table.do("remove-creature", pk=row(table, "Wolf 1").id)
    table.do("reinforce", who="wolf", number=1, method="Highest")
    names = [table.scene.fight.current.name]
    for _ in range(4):
        table.do("next-turn")
        names.append(table.scene.fight.current.name)
    assert names == ["Wolf 2", "Wolf 3", "Aldith", "Brannoc", "Wolf 3"]


def test_an_ambush_in_camp_finds_the_sleepers_prone_and_unarmoured(table):
    table.write("area-table", table.campaign.area_id, rows=[("1", "1 wolf")], by="weight")
    table.do("clock", day=1, time="18:00", season="spring")
    table.do("camp", die=f"1 1 {QUIET}")
    table.do("fight")
    assert conditions(table, "Brannoc") == ["Prone", "Unarmoured"]
    assert (row(table, "Brannoc").protection, row(table, "Aldith").protection) == (0, 4)
    assert "− 10 poor light" in text_of(table.get("play"))
    table.do("next-turn")
    assert table.scene.fight.state.pulse == 2


def test_the_gms_own_condition_counts_and_says_on_whose_turn_it_ends(table):
    begin(table)
    blessed = {"condition": "blessed", "lasts": "2", "defence": "+10"}
    screen = text_of(table.do("add-condition", pk=row(table, "Aldith").id, **blessed))
    assert "Blessed · until Wolf 1’s turn in Pulse 3" in screen
    assert row(table, "Aldith").defence() == 24
    for _ in range(8):
        table.do("next-turn")
    assert (table.log[-1], conditions(table, "Aldith")) == ("Aldith: “Blessed” ends", [])


def test_a_frozen_characters_turn_says_so(table):
    begin(table)
    table.do("pick-fright", pk=row(table, "Aldith").id, fright="Frozen")
    go_to(table, "Aldith")
    screen = text_of(table.get("play"))
    assert "Frozen: No actions until slapped or hurt" in screen
    assert "tests again in Pulse 3" in screen
    assert "cannot act" in table.refused("strike")


def test_what_splits_becomes_two_rows_and_undo_joins_them(table):
    begin(table, "1 giant amoeba")
    before = table.state()
    table.do("harm", **{f"harm-{row(table, 'Giant amoeba').id}": "10e"})
    assert [one.name for one in table.scene.creatures][1:] == ["Giant amoeba 2", "Giant amoeba 3"]
    table.do("undo")
    assert table.state() == before


def test_a_fight_outlasts_its_session_and_being_set_aside(table):
    begin(table)
    table.do("next-turn")
    wolves = table.scene.encounter.pk
    table.do("end-session")
    table.do("stage", who="bear")
    table.do("take-up", pk=wolves)
    assert table.scene.fight.current.name == "Wolf 2"


def test_a_card_neither_rests_nor_regenerates_twice_in_a_fight(table):
    begin(table, "1 troll")
    troll = row(table, "Troll").id
    table.do("save-as-card", pk=troll)
    table.do("harm", **{f"harm-{troll}": "9!"})
    for _ in range(6):
        table.do("next-turn")
    assert row(table, "Troll").wounds.lost == {"FT": 7}


def test_a_correction_reverses_one_blow_and_leaves_the_rest(table):
    begin(table)
    aldith = f"harm-{row(table, 'Aldith').id}"
    table.do("harm", **{aldith: "7!"}, die="99")
    mistake = table.campaign.entries.last().pk
    assert conditions(table, "Aldith") == ["Stunned", "No broadsword"]
    table.do("harm", **{aldith: "2!"})
    assert "Correct this" in table.get("play").text
    table.do("correct", pk=mistake)
    assert (lost(table, "Aldith"), conditions(table, "Aldith")) == ({"FT": 2}, [])
    assert "Aldith FT 12 → 19, no longer Stunned" in table.log[-1]
    assert table.post("correct", pk=mistake).status_code == 409


def test_a_correction_gives_back_coins_and_the_fallen_of_a_horde(table):
    table.do("note", note="-40sp a mule")
    table.do("note", note="+5sp")
    table.do("correct", pk=table.campaign.entries.first().pk)
    assert table.campaign.purse == 20
    begin(table, "50 rats")
    table.do("harm", **{f"harm-{row(table, 'Rats').id}": "9e x20"})
    table.do("correct", pk=table.campaign.entries.last().pk)
    assert (row(table, "Rats").count, row(table, "Rats").footing.fallen) == (50, 0)


def test_the_summary(table):
    begin(table, "3 leopards")
    first, second, _ = (row(table, f"Leopard {n}").id for n in (1, 2, 3))
    table.do("harm", **{f"harm-{pk}": "99e" for pk in (first, second)})
    table.do("harm", **{f"harm-{row(table, 'Aldith').id}": "5e"})
    table.do("add-condition", pk=row(table, "Brannoc").id, condition="prone")
    screen = text_of(table.do("end-fight", die="250 35"))
    assert "Dead Leopard 1 and Leopard 2" in screen
    assert "Aldith Infected" in screen
    assert "Leopard, pelt × 2" in screen
    assert (conditions(table, "Brannoc"), table.campaign.clock) == ([], DAWN + MINUTE)
    table.do("check-sickness", pk=row(table, "Aldith").id, die="36")
    assert conditions(table, "Aldith") == []
    table.do("take-find", place=len(table.scene.encounter.finds) - 1)
    assert table.campaign.purse == 2 * 250 * 4
    table.do("save-as-card", pk=row(table, "Leopard 3").id)
    table.do("end-encounter", outcome="fought")
    assert str(table.campaign.cards.get()) == "Leopard 3"


def test_a_fight_tells_the_party_nothing_until_it_is_revealed(table):
    before = table.party_page.text
    begin(table)
    table.do("all-attack")
    table.do("end-fight")
    assert table.party_page.text == before


def test_days_run_an_infection_and_end_an_injury_with_a_line_in_the_log(table):
    aldith = table.character("Aldith").pk
    table.do("add-condition", pk=aldith, condition="infected")
    table.do("add-condition", pk=aldith, condition="Limping", lasts="36h")
    table.do("wait", duration="2d", die="99 " * 8 + "19 8 18")
    assert table.log[-1] == "Aldith EN 18 → 15, no longer Infected, no longer Limping"


def test_time_does_not_pass_while_it_would_bleed_someone_to_death(table):
    aldith = table.character("Aldith").pk
    table.do("add-condition", pk=aldith, condition="bleeding")
    assert "Aldith would die of bleeding" in table.refused("wait", duration="10m")
    table.do("wait", duration="1m")
    assert lost(table, "Aldith") == {"FT": 12}


def test_one_whom_a_ghoul_has_infected_rises_as_one(table):
    begin(table, "1 ghoul")
    go_to(table, "Ghoul")
    table.do("strike", attack="Bite", target=row(table, "Aldith").id, die="9 20 10")
    table.do("end-fight", die="1")
    table.do("end-encounter", outcome="fought")
    table.do("wait", duration="2d", die=QUIET)
    assert table.log[-1] == "Aldith rises as a ghoul"


def test_hot_meals_and_a_physicians_kit(table):
    aldith = table.character("Aldith").pk
    for pool in ("FT", "EN"):
        table.do("pool", pk=aldith, pool=pool, left="-5")
    table.do("hot-meal")
    assert lost(table, "Aldith") == {"FT": 3, "EN": 5}
    assert "too soon" in table.refused("hot-meal")
    table.do("add-condition", pk=aldith, condition="tended")
    table.do("wait", duration="4d", die=QUIET)
    assert (lost(table, "Aldith"), table.campaign.clock) == ({"EN": 3}, DAWN + 4 * DAY)


def test_a_strike_takes_no_more_queries_in_a_large_fight(table, django_assert_max_num_queries):
    begin(table, "12 wolves")
    for who in ("12 orcs", "12 goblins"):
        table.do("reinforce", who=who)
    sent = {"encounter": table.scene.encounter.pk, "turn": table.scene.turn_stamp, "die": "40 5"}
    with django_assert_max_num_queries(18):
        assert table.client.post(table.url("strike"), sent).status_code == 200


def test_a_corrected_bite_carries_no_infection(table):
    begin(table, "1 ghoul")
    go_to(table, "Ghoul")
    aldith = row(table, "Aldith").id
    table.do("harm", **{f"harm-{aldith}": "2!"})
    table.do("strike", attack="Bite", target=aldith, die="9 20 10")
    table.do("correct", pk=table.campaign.entries.last().pk)
    table.do("end-fight")
    assert table.scene.fight.state.checked[0].rolls[0].against == 10


def test_correcting_one_kill_of_a_dead_horde_leaves_one_standing(table):
    begin(table, "13 rats")
    rats = f"harm-{row(table, 'Rats').id}"
    table.do("harm", **{rats: "9e"})
    first = table.campaign.entries.last().pk
    table.do("harm", **{rats: "9e x12"})
    table.do("correct", pk=first)
    assert (row(table, "Rats").count, row(table, "Rats").fights) == (1, True)


def test_stepping_out_and_back_in_gives_no_second_turn(table):
    begin(table)
    aldith = row(table, "Aldith").id
    go_to(table, "Aldith")
    table.do("next-turn")
    for present in (False, True):
        table.do("presence", pk=aldith, on=present)
    assert row(table, "Aldith").footing.acted


def test_a_horde_passes_over_whoever_is_out_of_reach(table):
    begin(table, "20 wolves")
    table.do("edit-combatant", pk=row(table, "Aldith").id, side="party", height=20)
    assert "20 feet out of reach" in table.refused("strike", target=row(table, "Aldith").id)
    table.do("strike")
    assert (bool(lost(table, "Brannoc")), lost(table, "Aldith")) == (True, {})


def test_the_first_of_a_pack_strikes_as_the_screen_shows(table):
    begin(table)
    table.do("all-attack", target=row(table, "Brannoc").id, situation="rear", die="94 6 98")
    assert table.log[-2:] == ["Wolf 1 hits Brannoc for 3 Fatigue", "Wolf 2 misses Aldith"]


def test_what_has_been_picked_outlasts_another_action_in_the_same_turn(table):
    begin(table)
    picks = f"target={row(table, 'Brannoc').id}&situation=rear"
    assert "Strike at 94%" in text_of(table.do("harm", harm="3f", picks=picks))
    assert "Strike at 64%" in text_of(table.do("next-turn", picks=picks))


def test_reinforcements_fall_in_with_their_group(table):
    begin(table)
    table.do("edit-combatant", pk=row(table, "Wolf 1").id, side="foes", grouped=True)
    assert "All 3 attack" in text_of(table.do("reinforce", who="wolf", number=1))


def test_nobody_aims_at_the_dead(table):
    begin(table, "1 wolf")
    table.do("harm", **{f"harm-{one.pk}": "99e" for one in table.scene.party})
    assert "nobody to make it on" in table.refused("strike")
