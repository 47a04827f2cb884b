import html
import re

import pytest

from tests.table import text_of


def save_area(table, pk=None, **fields):
    fields = {"terrain": "marsh", "danger_level": "high"} | fields
    table.do(*(("edit-area", pk) if pk else ("new-area",)), **fields)
    return table.campaign.areas.get(name=fields["name"])


def follow(table, page, words):
    href = re.search(rf'<a href="([^"]+/links/from/[^"]+)"[^>]*>{words}</a>', page.text)[1]
    return table.client.get(html.unescape(href)).url


def test_a_link_survives_a_rename_even_if_another_takes_the_name(table):
    mill = save_area(table, name="The Mill")
    fen = save_area(table, table.campaign.area_id, name="Greyfen", notes="See [[the mill|it]].")
    save_area(table, mill.pk, name="Burnt ruin")
    new_mill = save_area(table, name="The Mill", notes="Not [[The Mill]] of old")
    assert follow(table, table.get("area", fen.pk), "it") == mill.get_absolute_url()
    assert "Greyfen" in table.get("backlinks", "area", mill.pk).text
    assert "Greyfen" not in table.get("backlinks", "area", new_mill.pk).text


def test_a_link_reaches_a_card_a_species_and_a_session(table):
    table.do("roll-some", who="1 wolf")
    table.do("note", note="We begin")
    card, session = table.campaign.cards.get(), table.campaign.session
    table.do("edit-card", card.pk, name="Élodie")
    page = table.do("note", note="[[elodie]] met [[Trolls]] in [[session 1]], at [[Nowhere]]")
    assert [follow(table, page, name) for name in ("elodie", "Trolls", "session 1", "Nowhere")] == [
        card.get_absolute_url(),
        table.url("species", "troll"),
        session.get_absolute_url(),
        table.url("search") + "?q=Nowhere",
    ]
    assert "elodie met Trolls" in table.get("backlinks", "species", "troll").text


def test_a_link_to_something_made_later_becomes_its_backlink(table):
    table.do("note", note="Rumours of [[Hollow Hill]]")
    hill = save_area(table, name="Hollow Hill")
    assert "Rumours" in table.get("backlinks", "area", hill.pk).text
    table.do("undo")
    assert "Rumours" not in table.get("backlinks", "area", hill.pk).text


def test_a_link_in_code_stays_as_it_is(table):
    fen = save_area(table, table.campaign.area_id, name="Greyfen", notes="`[[troll]]`")
    assert "<code>[[troll]]</code>" in table.get("area", fen.pk).text


@pytest.mark.parametrize(
    ("typed", "first"), [("GREY", "Greyfen"), ("wol", "Wolf"), ("red dr", "Red dragon")]
)
def test_a_name_completes(table, typed, first):
    assert re.search(r'data-name="([^"]+)"', table.get("completions", q=typed).text)[1] == first


def test_one_search_finds_everything(table):
    save_area(table, name="Quince orchard")
    save_area(table, name="Barn", notes="Full of **quinces**")
    table.do("roll-some", who="1 wolf")
    table.do("edit-card", table.campaign.cards.get().pk, name="Grey", gear="A quince")
    table.do("note", note="Ate a QUINCE, 100% ripe")
    table.do("edit-session", pk=table.campaign.session_id, date="2027-01-02", notes="Quince jam")
    table.do("new-species", name="Quince beetle")
    found = text_of(table.get("search", q="quince"))
    for part in ("Quince orchard", "Full of quinces", "A quince", "Ate a", "Quince jam", "beetle"):
        assert part in found
    assert "Nothing in this campaign" in table.get("search", q="quince zzz").text


def test_a_result_can_stage_a_creature_or_move_the_party(table):
    assert table.url("stage") in table.get("search-names", q="troll").text
    assert table.url("move") in table.get("search-names", q="greyfen").text


def test_enter_shows_a_stat_block_in_place_and_goes_to_anything_else(table):
    assert "Base Chance" in table.get("best-match", q="trolls").text
    area = table.campaign.area.get_absolute_url()
    assert table.get("best-match", q="greyfen")["HX-Redirect"] == area


def test_an_entry_that_was_found_opens_in_its_fold(table):
    table.do("stage", who="2 trolls")
    table.do("note", note="One has a glass eye")
    href = re.search(r'href="([^"]+/entries/\d+/)"', table.get("search", q="glass eye").text)[1]
    assert "glass eye" in table.client.get(href, follow=True).text


def test_the_search_page_reaches_the_oldest_match(table):
    for number in range(20):
        table.do("note", note=f"Heron {number} flew by")
    first, second = (table.get("search", q="flew", page=page).text for page in (1, 2))
    assert ("Heron 19" in first, "Heron 0" in first, "page=2" in first) == (True, False, True)
    assert ("Heron 0" in second, "page=3" in second) == (True, False)
