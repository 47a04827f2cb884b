from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.utils import timezone

from campaign.bin import emptied_before
from campaign.models import Campaign
from dangerlevel.accounts import setup_path
from keeping.bin.items import empty_old_bins
from tests.factories import PASSWORD
from tests.table import Table, text_of


def sign_in(client, username="gm", password=PASSWORD):
    return client.post("/sign-in/", {"username": username, "password": password})


@pytest.mark.django_db
def test_the_setup_link_makes_the_first_account_and_no_other(client):
    path = setup_path()
    assert client.get("/setup/guessed/").status_code == 404
    assert "too short" in client.post(path, {"username": "gm", "password": "salt"}).text
    assert (
        "Open the demo"
        in client.post(path, {"username": "gm", "password": PASSWORD}, follow=True).text
    )
    client.post(path, {"username": "second", "password": PASSWORD})
    assert ([account.username for account in User.objects.all()], setup_path()) == (["gm"], None)


def test_signing_in_ignores_the_case_of_the_name(client, gm):
    assert sign_in(client, "Gm ").url == "/"
    assert client.post("/sign-out/").url == "/sign-in/"


def test_guessing_is_throttled_whatever_the_case(client, gm):
    for name in ("gm", "GM", "Gm", "gM"):
        assert "do not match" in sign_in(client, name, "wrong").text
    sign_in(client, "gm", "wrong")
    locked = sign_in(client)
    assert (locked.status_code, "Wait 10 minutes" in locked.text) == (429, True)


def test_an_account_has_several_campaigns(empty_table):
    client = empty_table.client
    assert "Where does it begin?" in client.post("/", {"name": "Second"}, follow=True).text
    assert "already one called" in client.post("/", {"name": "second"}).text
    assert "Second Day 1, 06:00 The Fens" in text_of(client.get("/"))


def test_the_demo_is_ready_to_play_and_is_made_once(client, gm):
    client.force_login(gm)
    assert client.post("/demo/").url == client.post("/demo/").url
    table = Table(client, gm.campaigns.get())
    scene = table.scene
    assert (scene.campaign.area.name, scene.encounter, len(scene.party)) == ("Greyfen", None, 4)
    assert (scene.campaign.areas.count(), scene.campaign.sessions.count()) == (6, 1)
    assert "Bought a mule" in table.party_page.text
    assert "barrow earth" not in table.party_page.text


@pytest.mark.django_db
def test_health_and_hosts(client):
    assert client.get("/healthz").status_code == 200
    assert client.get("/healthz", headers={"Host": "elsewhere.example"}).status_code == 400


def test_a_campaign_is_deleted_whole_once_its_name_is_typed(empty_table, gm):
    before = empty_table.state()
    empty_table.client.post("/demo/")
    demo = Table(empty_table.client, gm.campaigns.latest("pk"))
    demo.do("start-placed", pk=demo.campaign.placed.first().pk)
    assert "to confirm" in demo.refused("delete-campaign", confirm="The Fens")
    demo.do("delete-campaign", confirm="the salt road")
    Campaign.objects.exclude(deleted_at=None).update(deleted_at=emptied_before())
    empty_old_bins()
    assert empty_table.state() == before


def test_a_session_that_has_run_out_or_been_ended_signs_nobody_in(client, gm):
    client.force_login(gm)
    assert client.get("/").status_code == 200
    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))
    assert client.get("/").status_code == 302
    client.force_login(gm)
    Session.objects.all().delete()
    assert client.get("/").status_code == 302
