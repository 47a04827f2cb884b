import re
from datetime import timedelta

from django.utils import timezone

from campaign.models import PartyLink
from tests.party import (
    fight_of_three_trolls,
    picture,
    poll,
)
from tests.table import text_of


def test_the_party_tab_holds_still_until_the_encounter_is_revealed(table):
    aldith = table.character("Aldith")
    table.do("note", note="+5sp")
    table.do("stage", who="a troll")
    table.do("pool", pk=aldith.pk, pool="EN", left=4)
    table.do("add-condition", pk=aldith.pk, condition="Troll venom")
    assert "EN 4" not in text_of(table.party_tab("members"))
    table.do("reveal")
    tab = text_of(table.party_tab("members"))
    assert ("EN 4" in tab, "Venom" in tab, "5 sp" in tab, "Troll" in tab) == (
        True,
        True,
        True,
        False,
    )


def test_a_companions_wounds_are_only_a_word(table):
    table.do("roll-some", who="1 wolf")
    table.do("companion", pk=table.campaign.cards.get().pk, on=True)
    assert "Wolf Unhurt Purse" in text_of(table.party_tab("members"))


def test_a_character_saved_in_prep_reaches_the_party(table):
    table.do("add-character", name="Wren", WP=9, EN=11)
    assert "Wren" in table.party_tab("members").text


def test_a_monsters_health_is_a_word_and_the_outcome_follows(table):
    first, second, _ = fight_of_three_trolls(table)
    table.do("reveal", **{"called-Troll": "fen brute"})
    table.do("harm", **{f"harm-{first}": "2e", f"harm-{second}": "99e"})
    page = text_of(table.party_page)
    assert "Met a few fen brutes" in page
    assert re.findall(r"Fen brute \d (\w+)", page) == ["Scratched", "Down", "Unhurt"]
    table.do("end-fight")
    page = text_of(table.party_page)
    assert ("The fight ended. Down: Fen brute 2" in page, "Fighting now" in page) == (True, False)


def test_an_idle_fight_shows_as_paused(table):
    fight_of_three_trolls(table)
    table.do("reveal")
    seen = table.campaign.party_link.stamp
    assert "Live · Pulse 1" in table.party_page.text
    PartyLink.objects.update(changed_at=timezone.now() - timedelta(minutes=11))
    assert "Paused · Pulse 1" in poll(table, seen).text


def test_the_gm_chooses_how_much_of_a_creature_is_known(table):
    table.do("stage", who="a troll")
    table.do("reveal")
    met, facts = table.campaign.party_link.creatures.get(), ["pond scum", "Troll", "Found in", "PS"]
    for known in range(5):
        table.do("teach", pk=met.pk, called="mossback", known=known)
        tab = text_of(table.party_tab("creatures"))
        assert [fact for fact in facts if fact in tab] == facts[:known]
    assert "Met a couple of trolls" in table.do("stage", who="2 trolls").text


def test_revealing_them_as_they_are(table):
    table.do("stage", who="7 wolves")
    table.do("reinforce", who="a troll")
    table.do("reveal", plainly="")
    assert "Met 7 wolves and a troll" in table.party_page.text


def test_a_handout_that_is_taken_back_is_gone_with_its_picture(table):
    table.do("hand-out", picture=picture())
    handout = table.campaign.party_link.handouts.get()
    address = re.search(r'<img[^>]+src="([^"]+)"', table.party_tab("handouts").text)[1]
    assert table.client_of_a_player.get(address)["Content-Type"] == "image/webp"
    table.do("take-back", handout.pk)
    assert table.client_of_a_player.get(address).status_code == 404
    assert "Handouts" not in table.party_page.text


def test_the_saved_file_asks_for_nothing_and_holds_no_token(table):
    table.do("hand-out", picture=picture(), text="![a picture](/c/1/pictures/1/)")
    file = table.get("party-file").text
    assert "data:image/webp;base64," in file
    assert "default-src 'none'" in file
    assert not re.findall(rf"<script|<link|url\(|{table.campaign.party_link.token}", file)


def test_a_long_campaign_is_paged(table):
    for number in range(1, 8):
        table.do("note", note=f"Evening {number}")
        table.do("sharing", pk=table.campaign.entries.last().pk, on=True)
        table.do("end-session")
    pages = [re.findall(r"Evening (.)", table.party_tab("page", page=n).text) for n in (1, 2)]
    assert pages == [list("76543"), list("21")]
