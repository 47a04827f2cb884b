import re
from datetime import timedelta

import pytest
from django.utils import timezone

from campaign.models import Area, Binned, Campaign
from encounters.models.route import Route, Stage
from keeping.bin.items import empty_old_bins
from tests.keeping.crowded import picture
from tests.table import text_of


def restore_latest(table):
    address = re.search(r'hx-post="([^"]+restore/)"', table.get("bin").text)[1]
    return table.client.post(address)


def after(table, response):
    return text_of(table.client.get(response.url))


def test_a_species_in_use_says_where_and_comes_back_with_its_picture(table):
    fen = table.campaign.area_id
    table.do("new-species", name="Bog hound", picture=picture())
    table.write("area-table", fen, rows=[("1", "2 bog hounds"), ("1", "a rat")], by="weight")
    assert "named by the table Greyfen" in after(table, table.do("reset-species", "own-bog-hound"))
    assert "Rat" in table.do("from-table").text
    restore_latest(table)
    listing = table.scene.catalogue.by_slug["own-bog-hound"]
    assert table.get("picture", listing.picture_id).status_code == 200
    assert "The bin is empty" in table.get("bin").text


def test_what_is_not_in_use_leads_back_to_its_list(table):
    table.do("new-species", name="Bog hound")
    assert table.do("reset-species", "own-bog-hound").url == table.url("bestiary")


def test_a_name_that_has_been_taken_since_is_refused_and_nothing_is_lost(table):
    table.do("new-species", name="Bog hound", description="The first")
    table.do("reset-species", "own-bog-hound")
    table.do("new-species", name="Bog hound")
    assert "has its place" in restore_latest(table).text
    assert Binned.objects.count() == 1


def test_a_restored_deck_is_drawn_from_by_the_table_that_named_it(table):
    table.do("stage", who="2 wolves")
    table.do("keep-band")
    table.do("end-encounter", outcome="fled")
    deck = table.campaign.decks.get()
    table.write("area-table", table.campaign.area_id, rows=[("1", f"deck: {deck}")], by="weight")
    assert "named by the table" in after(table, table.do("break-up-deck", deck.pk))
    restore_latest(table)
    table.do("from-table")
    assert [one.is_card for one in table.scene.creatures] == [True]


def test_an_areas_table_comes_back_into_force(table):
    fen = table.campaign.area_id
    table.write("area-table", fen, rows=[("1", "A bell rings")], by="weight")
    table.do("area-table", fen, do="reset")
    restore_latest(table)
    assert "A bell rings" in table.do("from-table").text


def test_a_rule_table_and_house_rules_that_were_reset_come_back(table):
    table.write("rule-table", "reaction", rows=[("1-100", "Bored", "Yawns")])
    edited = table.campaign.rules
    table.do("rule-table", "reaction", do="reset")
    assert table.campaign.rules != edited
    restore_latest(table)
    assert table.campaign.rules == edited


def test_a_placed_creature_a_route_and_a_handout_come_back(table):
    fen = table.campaign.area_id
    table.do("new-placed", fen, typed="2 ghouls")
    placed = table.campaign.placed.get()
    sheets = [one.sheet for one in placed.members()]
    table.do("take-out-of-placed", placed.pk, member=placed.members()[1].pk)
    route = Route.objects.create(campaign=table.campaign, stages=(Stage(fen, "2h"),))
    table.do("forget-route", route.pk)
    table.do("hand-out", title="A letter", picture=picture())
    table.do("take-back", table.campaign.party_link.handouts.get().pk)
    for _ in range(3):
        restore_latest(table)
    assert [one.sheet for one in placed.members()] == sheets
    assert table.campaign.routes.get().stages == route.stages
    assert "A letter" in table.party_tab("handouts").text


def test_an_area_says_what_is_placed_in_it(table):
    table.do("new-area", name="Barrow", terrain="crypt", danger_level="high")
    barrow = Area.objects.get(name="Barrow").pk
    table.do("new-placed", barrow, typed="a wight")
    assert "named by the placed encounter" in after(table, table.do("remove-area", barrow))
    restore_latest(table)
    assert table.campaign.areas_matching("barrow").exists()


@pytest.mark.parametrize(("days", "left"), [(29, 1), (31, 0)])
def test_the_bin_and_a_deleted_campaign_are_kept_for_thirty_days(table, days, left):
    table.do("new-species", name="Bog hound")
    table.do("reset-species", "own-bog-hound")
    table.do("stage", who="a troll")
    table.do("reveal")
    table.do("delete-campaign", confirm="The Fens")
    assert (table.get("play").status_code, table.party_page.status_code) == (404, 404)
    for model in (Binned, Campaign):
        model.objects.update(deleted_at=timezone.now() - timedelta(days=days))
    empty_old_bins()
    assert (Binned.objects.count(), Campaign.objects.count()) == (left, left)
    assert ("Restore The Fens" in table.client.get("/").text) == bool(left)
    table.client.post(table.url("restore-campaign"))
    assert table.get("play").status_code == (200 if left else 404)


def test_a_deleted_demo_is_made_again_once_under_its_own_name(empty_table, gm):
    client = empty_table.client
    client.post(f"{client.post('/demo/').url}settings/delete/", {"confirm": "The Salt Road"})
    assert client.post("/demo/").url == client.post("/demo/").url
    assert gm.campaigns.filter(name="The Salt Road").count() == 2
