from uuid import uuid4

from django.urls import reverse

from bestiary.models import Homebrew
from campaign.models import Area, Campaign
from rulebook.span import Span
from rulebook.species import Species
from tests.factories import AreaFactory
from tests.table import QUIET, text_of


def poll(table, seen):
    url = reverse("party-poll", args=[table.campaign.party_link.token])
    return table.client_of_a_player.get(url, {"seen": seen})


def everything_sent_to_the_party(table):
    replies = table.party_page, poll(table, "old"), poll(table, table.campaign.party_link.revision)
    return "".join(str(reply.headers) + reply.text for reply in replies)


def test_no_secret_reaches_the_party(table):
    Area.objects.update(name="SECRET area", notes="SECRET notes", party_name="the marsh")
    hidden = AreaFactory(campaign=table.campaign, name="SECRET barrow", notes="SECRET")
    beast = Species(
        name="SECRET beast",
        plural="SECRET beasts",
        aloud="SECRET",
        description="SECRET",
        figures={"PB": Span(0, 0), "PS": Span(7777, 7777)},
    )
    Homebrew.objects.create(campaign=table.campaign, slug="secret", species=beast)
    Campaign.objects.update(homebrew_stamp=uuid4())
    aldith = table.character("Aldith").pk

    def stage():
        return {"who": "SECRET beast", "number": 2}

    def creature():
        return {"pk": table.scene.creatures[0].pk, "name": "SECRET chief", "count": 1, "PB": 0}

    presses = [
        ("travel", lambda: {"duration": "16h", "die": QUIET}),
        ("move", lambda: {"pk": hidden.pk}),
        ("travel", lambda: {"duration": "1h"}),
        ("note", lambda: {"note": "SECRET note"}),
        ("note", lambda: {"note": "d6+7777"}),
        ("add-condition", lambda: {"pk": aldith, "condition": "SECRET curse"}),
        ("stage", stage),
        ("edit-creature", creature),
        ("reaction", dict),
        ("reveal", lambda: {"words": "Something stirs"}),
        ("reinforce", stage),
        ("reaction", dict),
        ("fright", dict),
        ("end-encounter", lambda: {"outcome": "fought", "note": "SECRET ending"}),
        ("stage", stage),
        ("end-session", dict),
    ]
    sent = ""
    for name, fields in presses:
        table.do(name, **fields())
        sent += everything_sent_to_the_party(table)
    for _ in presses:
        table.do("undo")
        sent += everything_sent_to_the_party(table)
    assert all(
        shared in sent
        for shared in ("Something stirs", "the marsh", "Fright:", "It came to a fight")
    )
    assert not [
        word for word in ("secret", "7777", "7,777", "against", "my die") if word in sent.lower()
    ]
    assert "High" not in sent


def test_sharing_an_entry_by_hand_still_hides_the_areas_own_name_and_the_dice(table):
    table.do("travel", duration="16h", die="99 1")
    table.do("reaction", die=50)
    table.do("end-encounter", outcome="fled", note="SECRET")
    for entry in table.campaign.entries.all():
        table.do("sharing", pk=entry.pk, on="true")
    page = text_of(table.party_page)
    assert "All was quiet" in page
    assert not [word for word in ("Greyfen", "SECRET", "against", "my die") if word in page]


def test_a_secret_action_changes_no_byte_for_the_party(table):
    before = everything_sent_to_the_party(table)
    table.do("travel", duration="16h", die="99 1")
    table.do("fright")
    table.do("undo")
    assert everything_sent_to_the_party(table) == before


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
        assert (reply.status_code, "Met 2 trolls" in reply.text) == (200, visible)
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
