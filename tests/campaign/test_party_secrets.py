import re
from uuid import uuid4

from django.utils import timezone

from bestiary.models import Homebrew
from campaign.models import Area, Campaign
from rulebook.span import Span
from rulebook.species import Species
from tests.factories import AreaFactory
from tests.party import (
    everything_sent_to_the_party,
    fight_of_three_trolls,
    hide,
    order,
    picture,
    share_everything,
)
from tests.table import QUIET, text_of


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
            "The marsh</li>",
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


def test_a_link_is_plain_text_until_its_subject_is_revealed(table):
    table.do("note", note="Beware the [[troll]] of [[Greyfen]]")
    table.do("sharing", pk=table.campaign.entries.get().pk, on=True)
    table.do("stage", who="a troll")
    table.do("reveal")
    assert "Beware the troll of Greyfen" in table.party_page.text
    table.do("reveal", plainly="")
    assert re.search(r'<a href="[^"]+creatures/[^"]+">troll</a> of Greyfen', table.party_page.text)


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
