import random
import re
from dataclasses import replace

import pytest
from django.apps import apps

from play import undo
from play.apps import forget_steps
from play.urls import ACTIONS
from tests.factories import ARMED, AreaFactory
from tests.table import text_of


def any_press(table, chance, names=ACTIONS):
    """A button of the play screen, with something that a GM might have typed."""
    campaign, scene = table.campaign, table.scene

    def one_of(rows):
        return chance.choice([row.pk for row in rows] or [1])

    character, creature = one_of(scene.party), one_of(scene.creatures)
    anyone = chance.choice([character, creature])
    mount = one_of(campaign.stable)
    session, entry = one_of(campaign.sessions.all()), one_of(campaign.entries.all())
    sharing = chance.choice(["share", "withdraw", "draft"])
    met = ["troll", "ghost", "merchants", "killer bees", "2 giant amoebas", "3 asps"]
    who = {"who": chance.choice(met)}
    fields = {
        "travel": {"duration": chance.choice(["2h", "16h", "3d"])},
        "wait": {"duration": chance.choice(["10m", "9h"])},
        "move": {"pk": one_of(campaign.areas.all())},
        "clock": {"day": chance.randint(1, 40), "time": "21:00", "season": "winter"},
        "watches": {f"watch-{character}": chance.choice(["", "1", "2"])},
        "stage": who,
        "reinforce": who,
        "edit-creature": {"pk": creature, "name": "Chief", "count": chance.randint(1, 20), "PB": 1},
        "split-off": {"pk": creature, "name": "Scout", "count": 1},
        "recount": {"who": next(iter(scene.cast.rolled_groups), "Troll")},
        "set-out": {"pace": "hard", "cell-0": ["Barrow", "Greyfen"], "cell-1": ["9 miles", "6h"]},
        "start-placed": {"pk": one_of(campaign.placed.all())},
        **{name: {"name": "Torch", "duration": "2h"} for name in ("start-timer", "stop-timer")},
        **{name: {"pk": one_of(campaign.tables.all())} for name in ("roll-table", "refill-table")},
        "roll-some": who,
        "take-find": {"place": chance.randint(0, 1)},
        "stage-card": {"pk": one_of(campaign.cards.all())},
        "companion": {"pk": one_of(campaign.cards.all()), "on": chance.random() < 0.6},
        "raise-dead": {"pk": character, "species": "ghoul"},
        **{name: {"pk": one_of(campaign.decks.all())} for name in ("stage-deck", "shuffle")},
        "pick-reaction": {"reaction": "Wary"},
        "end-encounter": {"outcome": "fled"},
        "take-up": {"pk": one_of(campaign.encounters.all())},
        "pick-fright": {"pk": character, "fright": chance.choice(["", "Frozen", "Heart attack"])},
        "pool": {"pk": character, "pool": "EN", "left": chance.choice(["0", "-4", "+4"])},
        "presence": {"pk": character, "on": chance.random() < 0.7},
        "note": {"note": chance.choice(["3d6", "A note", "-4sp ale"])},
        "sharing": {"pk": one_of(campaign.entries.all()), "on": chance.random() < 0.6},
        "edit-session": {"pk": session, "date": "2020-02-02", "recap": "So far", "do": sharing},
        "award": {"pk": session, "attended": character, "outcome": "failure"},
        "merge-sessions": {"pk": session},
        "reword": {"pk": entry, "text": "Mine", "party_text": "Theirs"},
        "teach": {"pk": one_of(campaign.party_link.creatures.all()), "called": "It", "known": 4},
        "mark-on-map": {"pk": campaign.area_id, "on": chance.random() < 0.5},
        **{
            name: {"pk": entry, "on": True}
            for name in ("split-session", "delete-entry", "pin-entry")
        },
        **{
            f"{verb}-ticked": {"pk": session, "everything": True}
            for verb in ("share", "withdraw", "delete")
        },
        **{name: {"pk": creature} for name in ("save-as-card", "remove-creature")},
        **{name: {"pk": character} for name in ("slap", "forget-frights")},
        **{
            name: {"pk": anyone, "condition": "Prone", "lasts": chance.choice(["", "2p"])}
            for name in ("add-condition", "lift-condition", "remedy")
        },
        "harm": {f"harm-{anyone}": chance.choice(["9", "12e", "8! fire", "+5"])},
        "reorder": {chance.choice(["up", "down"]): anyone},
        "leave": {"pk": anyone, "how": chance.choice(["", "Fled"])},
        "roll-mount": {"kind": chance.choice(["Camel", "Light horse"]), "age": "1"},
        "edit-mount": {"pk": mount, "name": "Ash", "carry": 900, "speed": 9, "rider": character},
        "mount-up": {"pk": anyone, "mount": mount},
        "roll-location": {"table": "Mule", "facing": "side"},
        "provoke": {"provocation": "Man-eater"},
        "run-as-swarms": {"pk": creature},
        **{
            name: {"pk": mount, "price": "40", "feet": 5}
            for name in ("buy-mount", "sell-mount", "jump")
        },
        **{name: {"pk": anyone} for name in ("dismount", "unseat", "stamp")},
        "light": {"light": "Total dark"},
        "fight-surprise": {"tests": "foes"},
        "correct": {"pk": one_of(one for one in campaign.entries.all() if one.toll)},
        "own-figures": {"pk": anyone, "initiative": chance.randint(1, 50)},
        "edit-combatant": {"pk": anyone, "side": "others", "grouped": chance.random() < 0.5},
        **{name: {"pk": anyone} for name in ("act-now", "check-sickness", "split-from-horde")},
    }
    name = chance.choice([name for name in names if name not in {"undo", "redo"}])
    return table.post(name, **fields.get(name, {}))


def drawn(response):
    """Less what is said only once."""
    return re.sub(
        r'data-(key|news)="[^"]*"|<p class="banner" role="alert">.*?</p>', "", response.text
    ).split()


@pytest.mark.parametrize("seed", range(6))
def test_undo_restores_any_run_of_actions_exactly_and_redo_repeats_it(table, seed):
    AreaFactory(campaign=table.campaign, name="Barrow", terrain="crypt", party_name="the mounds")
    barrow = table.campaign.areas.get(name="Barrow").pk
    rows = [("1", "2 ghouls", "once"), ("1", "A bell rings"), ("1", "nothing")]
    table.write("area-table", barrow, rows=rows, by="weight")
    table.do("new-placed", barrow, typed="5 brigands")
    table.do("save-placed", table.campaign.placed.get().pk, name="Ambush", starts="entering")
    press_then_undo_and_redo(table, random.Random(seed), ACTIONS)


@pytest.mark.parametrize("seed", range(6))
def test_undo_reverses_any_run_of_a_fights_steps(table, seed):
    for one in table.scene.party:
        table.do("save-character", one.pk, name=one.name, **ARMED)
    met = ["2 trolls", "6 wolves", "3 giant amoebas", "reavers", "4 striges", "2 rat swarms"]
    table.do("stage", who=met[seed])
    if seed > 3:
        table.ridden_mount("Aldith", "Heavy horse")
    names = list(ACTIONS)
    fighting = names[names.index("fight") : names.index("harm") + 1]
    others = ["reinforce", "remove-creature", "save-as-card", "correct", "add-condition", "fright"]
    often = ["fight", "strike", "next-turn", "harm"] * 5
    press_then_undo_and_redo(table, random.Random(seed), fighting + others + often)


@pytest.mark.parametrize("seed", range(4))
def test_undo_reverses_any_run_of_the_journals_edits(table, seed):
    names = list(ACTIONS)
    editing = names[names.index("end-session") : names.index("undo")]
    playing = ["stage", "reveal", "reinforce", "roll-again", "note", "sharing", "end-encounter"]
    press_then_undo_and_redo(table, random.Random(seed), editing + playing * 2)


def press_then_undo_and_redo(table, chance, names):
    states, first = [table.state()], table.campaign.step
    while len(states) <= 50:
        response = any_press(table, chance, names)
        if table.campaign.step == first + len(states):
            states.append(table.state())
            refreshed = table.client.get(table.url("play"), headers={"HX-Request": "true"})
            assert drawn(response) == drawn(refreshed)
        assert table.state() == states[-1]
    for state in reversed(states[:-1]):
        table.do("undo")
        assert table.state() == state
    assert table.campaign.step == first
    for state in states[1:]:
        table.do("redo")
        assert table.state() == state


def test_a_double_submitted_action_applies_once(table):
    first, second = (table.do("wait", duration="10m", key="same") for _ in range(2))
    assert table.log == ["Waited 10 minutes"]
    assert drawn(first) == drawn(second)


def test_a_retry_after_an_undo_is_still_a_repeat(table):
    table.do("note", note="One", key="same")
    table.do("undo")
    table.do("note", note="One", key="same")
    assert table.log == []


def test_a_refused_action_can_be_mended_and_sent_again(table):
    table.refused("check", die="101", key="same")
    table.do("check", die="99", key="same")
    assert table.log == ["1 quiet check"]


def test_an_action_from_a_stale_screen_is_refused_with_the_fresh_one(table):
    table.do("stage", who="wolves", number=2)
    wolves = table.scene.encounter
    table.do("stage", who="trolls", number=2)
    response = table.post("end-encounter", outcome="fled", encounter=wolves.pk)
    assert response.status_code == 409
    assert "2 Trolls" in text_of(response)
    assert table.scene.encounter.title == "2 Trolls"


def test_undo_from_a_stale_screen_does_not_undo_something_else(table):
    table.do("note", note="One")
    named = table.campaign.steps.get().pk
    table.do("note", note="Two")
    assert table.post("undo", step=named).status_code == 409
    assert table.log == ["One", "Two"]


def test_the_button_names_what_it_will_undo_and_a_new_action_ends_redo(table):
    table.do("note", note="One")
    assert "Undo fright" in text_of(table.do("fright"))
    assert "Undo note" in text_of(table.do("undo"))
    table.do("note", note="Two")
    assert "nothing to redo" in table.refused("redo")


def test_undo_refuses_to_overwrite_a_later_change(table):
    table.do("stage", who="troll", number=1)
    troll = table.scene.creatures[0]
    troll.sheet = replace(troll.sheet, armour="Leather")
    troll.save()
    assert "Troll has been changed since" in table.refused("undo")


def test_prep_survives_an_undo(table):
    aldith = table.character("Aldith").pk
    table.do("pool", pk=aldith, pool="FT", left="-3")
    table.do("save-character", aldith, name="Aldith", WP=20, FT=22)
    table.do("undo")
    character = table.character("Aldith")
    assert (character.sheet.figures["WP"], character.wounds.left("FT", character.sheet)) == (20, 22)


def test_undo_reaches_back_only_so_far(table, monkeypatch):
    monkeypatch.setattr(undo, "UNDO_DEPTH", 2)
    for note in "abc":
        table.do("note", note=note)
    table.do("undo")
    table.do("undo")
    assert "nothing to undo" in table.refused("undo")
    assert table.log == ["a"]


def test_an_upgrade_clears_undo_but_a_restart_does_not(table):
    table.do("note", note="One")
    forget_steps(plan=[], apps=apps)
    assert table.campaign.steps.exists()
    forget_steps(plan=["a migration"], apps=apps)
    assert "nothing to undo" in table.refused("undo")


def test_a_second_screen_polls_until_something_changes(table):
    seen = table.campaign.revision
    assert table.get("poll", seen=seen).status_code == 204
    table.do("note", note="From the laptop")
    assert "From the laptop" in table.get("poll", seen=seen).text
