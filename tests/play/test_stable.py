import re
from pathlib import Path

import pytest
from django.conf import settings

from rulebook.clock import YEAR
from rulebook.games.game import Game
from tests.factories import ARMED
from tests.table import QUIET, text_of

FITTING = {"name": "Ash", "carry": 300, "speed": 10, "long_jump": 12, "high_jump": 6}


@pytest.fixture
def table(table):
    for one in table.scene.party:
        table.do("save-character", one.pk, name=one.name, **ARMED)
    return table


def test_a_mount_is_rolled_with_its_working_bought_and_sold(table):
    table.do("roll-mount", kind="Camel", die="1 4 3 3 3 3 3 3 13 62")
    camel = table.campaign.stable.get().pk
    assert "500 + 100 Sturdy, − 60 Small = 540" in text_of(table.get("stable"))
    assert "Carry [4 + 1] × 100 = 500" in text_of(table.get("mount", camel))
    table.do("buy-mount", pk=camel, price="175")
    table.do("edit-mount", pk=camel, barding="Chainmail", pays=True, **FITTING)
    assert table.campaign.purse == -(175 + 500) * 48
    assert "Ash" in table.get("print-mounts").text
    table.do("sell-mount", pk=camel, price="87,5")
    assert (table.campaign.purse, table.campaign.stable.count()) == (-587.5 * 48, 0)


def test_a_dealers_stock_replaces_only_what_is_unsold(table):
    table.ridden_mount("Aldith")
    for _ in range(2):
        table.do("roll-stock")
    assert table.campaign.stable.count() == 7


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"quirk": 25, "bags": 10}, "refuses bags (Proud)"),
        ({"quirk": 35, "barding": "Hide"}, "refuses barding"),
        ({"bags": 141}, "carries 300 lb, and that is 301"),
        ({"rider_size": "E", "carry": 9_000}, "too small for an enormous rider"),
    ],
)
def test_refusals_are_enforced_until_the_gm_overrules_them(table, fields, cause):
    pk = table.ridden_mount("Aldith")
    fields = FITTING | {"pk": pk, "rider": table.character("Aldith").pk} | fields
    assert cause in table.refused("edit-mount", **fields)
    table.do("edit-mount", overrule=True, **fields)
    table.do("edit-mount", **fields | {"name": "Cinder"})
    assert cause in text_of(table.get("stable"))


def test_a_mount_that_changes_hands_for_nothing_is_logged_without_a_sum(table):
    pk = table.ridden_mount("Aldith")
    assert table.log[-1] == "Riding horse joins the stable"
    table.do("sell-mount", pk=pk)
    assert table.log[-1] == "Aldith’s mount leaves the stable"
    table.do("roll-stock")
    stock = list(table.campaign.stable.all())
    assert all(one.name in table.log[-1] for one in stock)
    table.do("sell-mount", pk=stock[0].pk, price=50)
    assert (table.log[-1], table.campaign.purse) == (f"{stock[0]} is no longer for sale", 0)


def test_the_purse_is_shown_in_the_coins_that_mounts_are_priced_in(table):
    table.do("sell-mount", pk=table.ridden_mount("Aldith"), price=75)
    assert "or 75 gc" in text_of(table.get("stable"))


def test_an_age_is_refused_for_a_mount_that_does_not_grow(table):
    assert "with levels" in table.refused("roll-mount", kind="Camel", age=2)


def test_a_mount_is_hurt_and_healed_from_its_page(table):
    pk = table.ridden_mount("Aldith")
    full = table.campaign.stable.get().sheet.pools["EN"]
    for typed, lost in ((full - 5, 5), ("", 5), (full + 9, 0)):
        table.do("edit-mount", pk=pk, EN=typed, **FITTING)
        assert table.campaign.stable.get().wounds.lost.get("EN", 0) == lost


def test_a_mounts_drawing_shows_only_its_own_wound(table):
    pk = table.ridden_mount("Aldith", "Heavy horse")
    table.do("roll-location", table="Mule", facing="side", die="1")
    assert "A horse, hit in" not in table.get("mount", pk).text
    table.do("roll-location", pk=pk, facing="side", die="1")
    assert "A horse, hit in the head" in table.get("mount", pk).text


def test_a_stat_block_gives_a_swarms_rules_and_when_a_horse_is_adult(table):
    bees = text_of(table.get("species", "bee-swarm"))
    assert ("Tiny" in bees, "gives up 50 yards" in bees) == (True, True)
    assert "Adult at 4 years" in text_of(table.get("species", "heavy-horse"))


def test_a_health_of_nothing_is_refused(table):
    aldith = table.character("Aldith").pk
    table.do("other-sheet", aldith, **{"woin.health": 20})
    assert "at least 1" in table.refused("other-sheet", aldith, **{"woin.health": 0})


def test_a_swarm_cannot_evade_and_wrestling_shows_no_chance_of_its_own(table):
    table.do("stage", who="1 rat swarm")
    table.do("fight")
    assert table.url("evade") not in table.do("act-now", pk=table.scene.creatures[0].pk).text
    assert "cannot evade" in table.refused("evade")
    screen = table.do("act-now", pk=table.character("Aldith").pk).text
    assert ("Wrestle into a pin" in screen, "Pin: 0%" in screen) == (True, False)


def test_a_turn_explains_a_swarm_and_a_sheet_with_no_attacks(table):
    aldith, brannoc = (table.character(name).pk for name in ("Aldith", "Brannoc"))
    table.do("other-sheet", aldith, **{"woin.health": 20})
    table.do("stage", who="1 rat swarm")
    table.do("fight")
    assert "Aldith has no attacks" in table.do("act-now", pk=aldith).text
    assert "A swarm takes at most 2" in table.do("act-now", pk=brannoc).text


def test_jumps_and_daily_uses(table):
    pk = table.ridden_mount("Aldith", quirks=[26, 55], long_jump=12)
    assert "refuses jumps" in table.refused("jump", pk=pk, feet=5)
    table.do("jump", pk=pk, feet=13, overrule=True)
    assert table.log[-1].endswith("cannot clear 13 feet: it jumps 12")
    table.do("use-quirk", pk=pk, quirk=55)
    assert "used today" in table.refused("use-quirk", pk=pk, quirk=55)
    table.do("camp", die=QUIET)
    table.do("use-quirk", pk=pk, quirk=55)


def test_a_wholly_mounted_party_goes_at_a_horses_pace_and_plodders_further(table):
    table.do(
        "edit-area", table.campaign.area_id, name="Greyfen", terrain="woods", danger_level="low"
    )

    def miles():
        return int(re.search(r"at (\d+) miles", table.get("journeys").text)[1])

    table.ridden_mount("Aldith", quirks=[53])
    afoot = miles()
    table.ridden_mount("Brannoc")
    mounted = miles()
    table.ridden_mount("Brannoc", quirks=[53, 33])
    assert (afoot, mounted, miles()) == (15, 10, 12)
    assert "cannot ambush them" in table.do("stage", who="orcs").text


def test_a_foal_is_a_better_horse_two_years_on(table):
    pk = table.ridden_mount("Aldith", "Heavy horse", age=0)
    foal = table.campaign.stable.get().sheet.life
    table.do("clock", day=1 + 2 * YEAR // 86_400, time="06:00", season="spring")
    grown = table.campaign.stable.get().sheet.life
    assert (str(foal.level), grown.level > 2, grown.pool) == ("0.1", True, foal.pool + 2)
    assert table.log[-1] == f"Aldith’s mount grows to level {grown.level}"
    assert "Aged 2.0" in table.get("mount", pk).text


def test_a_rider_begins_a_fight_mounted_and_the_two_share_a_row(table):
    pk = table.ridden_mount("Aldith")
    table.do("stage", who="1 wolf")
    screen = table.do("fight").text
    assert (f'id="row-{pk}"' in screen, "On Aldith’s mount" in screen) == (False, True)
    screen = table.do("dismount", pk=table.character("Aldith").pk).text
    assert (f'id="row-{pk}"' in screen, "Standing by" in screen) == (True, True)


def test_a_horde_is_run_as_swarms(table):
    assert "Run as swarms" in table.do("stage", who="100 bats").text
    table.do("run-as-swarms", pk=table.scene.creatures[0].pk)
    assert (table.scene.encounter.title, len(table.scene.creatures)) == ("9 Bat swarms", 9)


@pytest.mark.parametrize(("who", "hint"), [("rabbit", "It flees"), ("bison", "It charges")])
def test_an_animals_reaction_says_whether_it_will_fight(table, who, hint):
    table.do("stage", who=who)
    assert hint in table.do("reaction", die="5").text
    screen = text_of(table.do("provoke", provocation="With young", die="45"))
    assert "45 − 20 with young = 25" in screen
    assert "It stands and fights" in screen
    assert "might fight" not in table.do("stage", who="orcs").text


def test_a_character_can_have_a_sheet_from_another_game(table):
    aldith = table.character("Aldith").pk
    sheet = {"gurps.ST": "12", "gurps.speed": "6.25", "gurps.attacks.x.name": "sword"}
    sheet |= {"gurps.attacks.x.skill": "14", "gurps.attacks.x.damage": "1d6+2"}
    assert "only one other game" in table.refused(
        "other-sheet", aldith, **sheet, **{"woin.health": 5}
    )
    table.do("other-sheet", aldith, **sheet)
    assert "HP 12" in text_of(table.get("party"))
    table.do("stage", who="1 ghoul")
    table.do("fight")
    screen = text_of(table.do("act-now", pk=aldith))
    assert ("Strike on 14" in screen, "Dodge 9" in screen) == (True, True)
    ghoul = table.scene.creatures[0].pk
    table.do("edit-combatant", pk=ghoul, side="foes", **{"guard-GURPS": 11})
    assert "Avoided on 11 or less" in text_of(table.get("play"))
    table.do("other-sheet", aldith)
    assert table.character("Aldith").sheet.own is None


def test_the_gm_can_write_a_swarm_and_a_levelled_species(table):
    table.do(
        "new-species", name="Wasps", **{"swarm.HP": 9, "swarm.damage": "2", "swarm.tiny": "on"}
    )
    troll = {"levels.potential": "5-10", "levels.constitution": "4d6", "levels.adult_at": 20}
    table.do("new-species", name="Hill troll", **troll)
    games = [table.scene.catalogue.by_name[name][1].system for name in ("wasps", "hill troll")]
    assert games == ["GURPS", "Sword and Axe"]
    table.do("roll-some", who="1 hill troll")
    card = table.campaign.cards.get().pk
    table.do("other-sheet", card, age="10", **troll | {"levels.potential": "8"})
    assert "FtL 4.1" in text_of(table.get("card", card))


def test_hit_locations_on_their_own_and_the_gms_own_table(table):
    table.do("roll-location", table="Mule", facing="side", damage=6, constitution=20, die="110 1")
    assert table.log[-1] == "Mule is hit in the left hind hoof for 2"
    assert 'aria-label="A horse, hit in the left hind hoof"' in table.get("hit-locations").text
    rows = [("Hump", "1-10", "1-5", "1-2"), ("Tail", "", "7-8", "3")]
    assert "Side: Nothing covers 6" in table.write("hit-table", rows=rows, name="Camel").text
    rows[1] = ("Tail", "—", "6–8", "3")
    assert table.write("hit-table", rows=rows, name="Camel").status_code == 302
    pk = table.ridden_mount("Aldith", "Camel")
    table.do("other-sheet", pk, hit_table="Camel")
    table.do("roll-location", pk=pk, facing="front")
    assert table.log[-1].endswith("is hit in the hump")


def test_the_trackers_views_and_templates_never_ask_which_game_it_is():
    tracker = [*Path(settings.ASSETS, "templates/play/fight").iterdir()]
    modules = (
        "tracker",
        "turn",
        "harming",
        "views/fight",
        "views/striking",
        "views/riding",
        "views/screen",
    )
    tracker += [Path(settings.ASSETS, f"play/{name}.py") for name in modules]
    names = [*Game, *(game.name for game in Game), "woin", "gurps"]
    for file in tracker:
        assert [name for name in names if name in file.read_text("utf-8")] == [], file
