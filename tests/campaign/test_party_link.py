from django.urls import reverse

from campaign.models import Area
from tests.party import poll
from tests.table import text_of


def test_travel_is_shared_only_where_the_party_has_a_name_for_the_place(table):
    table.do("travel", duration="1h")
    assert "Nothing has been shared" in table.party_page.text
    Area.objects.update(party_name="the marsh")
    table.do("travel", duration="1h")
    assert "The marsh · Day 1, morning" in text_of(table.party_page)


def test_revealing_withdrawing_and_undoing_each_reach_a_polling_phone(table):
    table.do("stage", who="trolls", number=2)
    entry = table.scene.encounter.entry_id
    for name, fields, visible in [
        ("reveal", {}, True),
        ("sharing", {"pk": entry}, False),
        ("undo", {}, True),
        ("undo", {}, False),
    ]:
        seen = table.campaign.party_link.revision
        screen = table.do(name, **fields)
        reply = poll(table, seen)
        assert (reply.status_code, "Met a couple of huge green things" in reply.text) == (
            200,
            visible,
        )
        assert ("Huge green thing" in table.party_tab("creatures").text) == visible
        assert ("Hidden from the party" not in screen.text) == visible


def test_an_unchanged_poll_costs_one_query(table, django_assert_num_queries):
    link = table.campaign.party_link
    with django_assert_num_queries(1):
        reply = table.client.get(reverse("party-poll", args=[link.token]), {"seen": link.revision})
    assert reply.status_code == 204


def test_the_page_is_private_and_read_only(table):
    page = table.party_page
    assert (page["Referrer-Policy"], page["Cache-Control"]) == ("no-referrer", "no-store")
    assert "noindex" in page["X-Robots-Tag"]
    assert not page.cookies
    assert table.client.post(table.campaign.party_link.get_absolute_url()).status_code == 405


def test_the_gm_can_replace_the_link_or_turn_it_off(table):
    old = table.campaign.party_link.get_absolute_url()
    table.do("party-link", change="replace")
    assert (table.client.get(old).status_code, table.party_page.status_code) == (404, 200)
    table.do("party-link", change="off")
    assert (table.party_page.status_code, poll(table, 0).status_code) == (404, 404)
    table.do("party-link", change="on")
    assert table.party_page.status_code == 200


def test_the_dialog_gives_the_address_that_phones_can_reach(table, settings):
    settings.PUBLIC_URL = "http://192.168.1.20:8000"
    assert (
        f"http://192.168.1.20:8000/party/{table.campaign.party_link.token}/"
        in table.get("party-link").text
    )


def test_renaming_the_campaign_reaches_the_party(table):
    seen = table.campaign.party_link.revision
    table.do("settings", name="The Salt Road", first_session=1)
    assert "The Salt Road" in poll(table, seen).text
