import re
from datetime import timedelta
from io import BytesIO
from uuid import uuid4

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone
from PIL import Image

from bestiary.models import Homebrew
from campaign.models import Area, Campaign, PartyLink
from rulebook.span import Span
from rulebook.species import Species
from tests.factories import AreaFactory
from tests.table import QUIET, text_of

TABS = ("page", "creatures", "members", "handouts")


def poll(table, seen, **query):
    return table.party_tab("poll", seen=seen, **query)


def everything_sent_to_the_party(table):
    """Every page, poll and picture with its headers, and every file that the GM saves for them."""
    link = table.campaign.party_link
    replies = [poll(table, link.stamp), *map(table.party_tab, TABS)]
    replies += [poll(table, "old", tab=tab) for tab in ("log", *TABS[1:])]
    replies += [table.party_tab("page", session=number) for number in (1, 2)]
    replies += [table.get(name) for name in ("party-file", "journal-markdown")]
    replies += [
        table.client_of_a_player.get(reverse("party-picture", args=[link.token, one.key]))
        for one in link.handouts.all()
    ]
    sent = "".join(str(reply.headers) + reply.content.decode("latin-1") for reply in replies)
    return re.sub(r"<style>.*</style>", "", sent, flags=re.DOTALL)


def picture(comment="SECRET"):
    file = BytesIO()
    Image.new("RGB", (40, 30), "green").save(file, "JPEG", comment=comment)
    return SimpleUploadedFile("SECRET.jpg", file.getvalue())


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

    def session():
        words = {"title": "SECRET", "notes": "SECRET", "recap": "SECRET draft", "date": date}
        return {"pk": table.campaign.sessions.get().pk, **words}

    def recap():
        words = {"title": "", "recap": "We met [[SECRET beast|a stranger]]", "do": "share"}
        return session() | words

    date = timezone.localdate()
    table.do("map", picture=picture())
    table.do("pin", area=hidden.pk, pin_x=0.7777, pin_y=0.5)
    table.do("pin", area=table.campaign.area_id, pin_x=0.1, pin_y=0.1)
    table.do("share-map")
    table.do("hand-out", picture=picture(), text="See [[SECRET barrow|the hill]]")
    presses = [
        ("travel", lambda: {"duration": "16h", "die": QUIET}),
        ("move", lambda: {"pk": hidden.pk}),
        ("travel", lambda: {"duration": "1h"}),
        ("note", lambda: {"note": "SECRET note"}),
        ("note", lambda: {"note": "d6+7777"}),
        ("add-condition", lambda: {"pk": aldith, "condition": "(SECRET curse)"}),
        ("stage", stage),
        ("edit-creature", creature),
        ("reaction", dict),
        ("reveal", lambda: {"words": "Something stirs"}),
        ("reinforce", stage),
        ("reaction", dict),
        ("fright", dict),
        ("fight", dict),
        ("harm", lambda: {f"harm-{table.scene.creatures[0].pk}": "1e"}),
        ("next-turn", dict),
        ("reveal", lambda: {"words": "More of them"}),
        ("end-encounter", lambda: {"outcome": "fought", "note": "SECRET ending"}),
        ("withdraw-ticked", lambda: {"pk": table.campaign.session_id, "everything": True}),
        ("stage", stage),
        ("end-session", dict),
        ("edit-session", session),
        ("edit-session", recap),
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
        for shared in (
            "Something stirs",
            "The marsh</text>",
            "Strange creature 4",
            "a stranger",
            "RIFF",
        )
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
    table.do("note", note="So that the party has something to read")
    before = everything_sent_to_the_party(table)
    table.do("travel", duration="16h", die="99 1")
    table.do("fright")
    table.do("fight")
    table.do("harm", **{f"harm-{table.character('Aldith').pk}": "3e"})
    table.do("note", note="-5sp")
    table.do("undo")
    table.do("new-area", name="Barrow", terrain="crypt", danger_level="high")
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


def order(table):
    live = table.campaign.party_link.live
    return live.pulse, [one.name + "*" * one.current for one in live.order]


def fight_of_three_trolls(table):
    """Troll 1, Troll 2, Aldith, Brannoc, Troll 3."""
    table.do("stage", who="3 trolls")
    table.do("fight")
    first, second, third = table.scene.creatures
    for place, who in enumerate([first, second, *table.scene.party, third]):
        table.do("own-figures", pk=who.pk, initiative=90 - place)
    table.do("act-now", pk=first.pk)
    return first.pk, second.pk, third.pk


def test_a_hidden_combatant_leaves_no_gap_no_number_and_no_pause(table):
    _, second, third = fight_of_three_trolls(table)
    for pk, initiative in ((second, 89), (third, 86)):
        table.do("edit-combatant", pk=pk, side="foes", hidden=True, initiative=initiative)
    table.do("reveal")
    assert "Met a huge green thing" in table.party_page.text
    assert order(table) == (1, ["Huge green thing*", "Aldith", "Brannoc"])
    for presses, shown in [(1, (1, "Aldith*")), (2, (2, "Huge green thing*"))]:
        for _ in range(presses):
            table.do("next-turn")
        assert table.scene.fight.current.footing.hidden
        assert (order(table)[0], next(one for one in order(table)[1] if "*" in one)) == shown
        before = everything_sent_to_the_party(table)
        table.do("next-turn")
        assert everything_sent_to_the_party(table) == before
    table.do("edit-combatant", pk=third, side="foes", initiative=86)
    assert order(table)[1] == ["Huge green thing 1*", "Aldith", "Brannoc", "Huge green thing 2"]


def test_newcomers_stay_unseen_until_they_are_revealed(table):
    fight_of_three_trolls(table)
    table.do("reveal")
    before = everything_sent_to_the_party(table)
    assert "Reveal newcomers" in table.do("reinforce", who="a ghoul").text
    assert everything_sent_to_the_party(table) == before
    table.do("reveal")
    assert "Joined by a stooped grey figure" in table.party_page.text
    assert "Stooped grey figure" in order(table)[1]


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


def test_a_link_is_plain_text_until_its_subject_is_revealed(table):
    table.do("note", note="Beware the [[troll]] of [[Greyfen]]")
    table.do("sharing", pk=table.campaign.entries.get().pk, on=True)
    table.do("stage", who="a troll")
    table.do("reveal")
    assert "Beware the troll of Greyfen" in table.party_page.text
    table.do("reveal", plainly="")
    assert re.search(r'<a href="[^"]+creatures/[^"]+">troll</a> of Greyfen', table.party_page.text)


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


def share_everything(table):
    table.do("share-ticked", pk=table.campaign.session_id, everything=True)
    return text_of(table.party_page)


def hide(table, creature):
    table.do("edit-combatant", pk=creature.pk, side="foes", hidden=True)


def test_sharing_an_old_encounter_leaves_out_one_who_stayed_hidden(table):
    table.do("stage", who="3 trolls")
    table.do("fight")
    for troll in table.scene.creatures[1:]:
        hide(table, troll)
    table.do("end-encounter", outcome="fled")
    assert "Met a huge green thing " in share_everything(table)


def test_a_reveal_that_is_withdrawn_and_shared_again_keeps_the_gms_words(table):
    table.do("stage", who="2 trolls")
    table.do("reveal", words="Something stirs")
    for on in (False, True):
        table.do("sharing", pk=table.scene.encounter.entry_id, on=on)
    assert "Something stirs" in table.party_page.text
    assert "huge green" not in table.party_page.text
    assert "pond scum" not in table.party_tab("creatures").text


def test_sharing_everything_leaves_no_trace_of_a_newcomer(table):
    fight_of_three_trolls(table)
    table.do("reveal")
    before = share_everything(table)
    table.do("reinforce", who="a ghoul")
    ghoul = table.scene.creatures[-1].pk
    table.do("harm", **{f"harm-{ghoul}": "1e"})
    table.do("add-condition", pk=ghoul, condition="Prone")
    table.do("edit-creature", pk=ghoul, name="Chief", count=1)
    table.do("remove-creature", pk=ghoul)
    assert share_everything(table) == before


def test_one_who_hid_is_still_hidden_when_the_fight_begins_again(table):
    table.do("stage", who="2 trolls")
    table.do("fight")
    hide(table, table.scene.creatures[1])
    for name in ("reveal", "end-fight", "fight"):
        table.do(name)
    assert sum("green" in name for name in order(table)[1]) == 1


def test_a_creature_that_changes_sides_keeps_its_name_to_itself(table):
    first, *_ = fight_of_three_trolls(table)
    table.do("reveal")
    table.do("edit-combatant", pk=first, side="party")
    table.do("harm", **{f"harm-{first}": "1e"})
    assert "Troll" not in share_everything(table)


def test_sharing_everything_keeps_back_secret_conditions_timers_and_a_companions_figures(table):
    aldith = table.character("Aldith").pk
    table.do("roll-some", who="1 wolf")
    wolf = table.campaign.cards.get().pk
    table.do("companion", pk=wolf, on=True)
    table.do("pool", pk=wolf, pool="FT", left=3)
    table.do("start-timer", name="SECRET ambush", duration="10m")
    for name in ("(SECRET curse)", "SECRET venom", "Dazed (SECRET)"):
        table.do("add-condition", pk=aldith, condition=name, lasts="10m")
    table.do("lift-condition", pk=aldith, condition="Dazed (SECRET)")
    table.do("camp", die=QUIET)
    page = share_everything(table)
    assert all(told in page for told in ("Aldith: Venom", "no longer Venom", "no longer Dazed"))
    assert not re.findall(r".{20}(?:SECRET|Wolf:? FT).{0,20}", page)


def test_a_creatures_lore_shows_only_the_words_of_its_links(table):
    lich = Species(name="Lich", plural="Liches", description="Kin to [[Lich|the stranger]]")
    Homebrew.objects.create(campaign=table.campaign, slug="lich", species=lich)
    Campaign.objects.update(homebrew_stamp=uuid4())
    table.do("stage", who="Lich", number=1)
    table.do("reveal")
    for known in (3, 4):
        table.do("teach", pk=table.campaign.party_link.creatures.get().pk, called="it", known=known)
        assert "Kin to the stranger" in table.party_tab("creatures").text


def test_withdrawing_a_reveal_takes_back_all_that_followed_from_it(table):
    table.do("stage", who="a troll")
    table.do("reveal")
    table.do("fright")
    table.do("reinforce", who="a ghoul")
    table.do("reveal")
    table.do("sharing", pk=table.campaign.entries.last().pk)
    assert [one.kind for one in table.campaign.party_link.creatures.all()] == ["Troll"]
    for name, fields in [("sharing", {"pk": table.scene.encounter.entry_id}), ("roll-again", {})]:
        table.do(name, **fields)
        assert "Nothing has been shared" in table.party_page.text
        table.do("undo")
