from tests.forms import fields_in
from tests.table import text_of


def write(table, name, **fields):
    table.do("new-card", name=name, **fields)
    return table.campaign.cards.get(individual__name=name)


def names(table):
    return [one.name for one in table.scene.creatures]


def test_an_innkeeper_needs_no_figures_and_is_staged_with_his_attitude(table):
    write(table, "Hob", attitude="Unfriendly", tags="Ferry; #creditor, ferry")
    assert table.campaign.cards.get().tags == "ferry, creditor"
    table.do("stage", who="hob")
    table.do("reveal")
    assert (table.scene.encounter.title, table.scene.encounter.reaction) == ("Hob", "Unfriendly")
    assert "Met a stranger" in table.party_page.text
    assert "Hob" not in table.party_page.text


def test_the_box_previews_a_cards_notes_as_plain_words(table):
    write(table, "Hob", notes="## Secrets\nOwes **forty** to [[Gammer Eel|the witch]]")
    assert ">Secrets Owes forty to the witch<" in table.get("cards").text


def test_a_card_keeps_its_wounds_heals_by_the_clock_and_lists_its_meetings(table):
    table.do("stage", who="a wolf")
    wolf = table.scene.creatures[0].pk
    table.do(
        "edit-creature", pk=wolf, name="Greymuzzle", count=1, EN=18, FT=30, EN_lost=4, FT_lost=10
    )
    table.do("save-as-card", pk=wolf)
    table.do("end-encounter", outcome="fled")
    assert "EN 14 /18 FT 20 /30" in text_of(table.get("card", wolf))
    table.do("clock", day=4, time="06:00", season="spring")
    table.do("stage-card", pk=wolf)
    page = text_of(table.get("card", wolf))
    assert "EN 15 /18 FT 30" in page
    assert (
        "Day 4, 06:00 in Greyfen Greymuzzle · open Day 1, 06:00 in Greyfen Greymuzzle · fled"
        in page
    )


def test_editing_a_card_keeps_what_the_form_does_not_show(table):
    table.do("roll-some", who="an orc")
    card = table.campaign.cards.get()
    table.do("edit-card", card.pk, **fields_in(table.get("edit-card", card.pk)) | {"name": "Grub"})
    edited = table.campaign.cards.get().individual
    assert (edited.name, edited.sheet) == ("Grub", card.individual.sheet)


def test_keeping_a_band_saves_them_all_with_their_attitude(table):
    table.do("stage", who="6 merchants")
    table.do("pick-reaction", reaction="Friendly")
    band = names(table)
    table.do("keep-band")
    table.do("end-encounter", outcome="parleyed")
    deck = table.campaign.decks.get()
    assert deck.name == f"{band[0]}’s merchants"
    table.do("stage-deck", pk=deck.pk)
    assert (names(table), table.scene.encounter.reaction) == (band, "Friendly")
    assert {card.home.name for card in table.campaign.cards.all()} == {"Greyfen"}


def test_drawing_without_replacement_empties_a_deck_until_it_is_shuffled(table):
    table.do("roll-some", who="3 wolves")
    write(table, "Hob")
    table.do("new-deck", name="Pack", q="wolf")
    deck, drawn = table.campaign.decks.get().pk, []
    for _ in range(3):
        table.do("draw", deck=deck)
        drawn += names(table)
        table.do("end-encounter", outcome="avoided")
    assert sorted(drawn) == ["Wolf 1", "Wolf 2", "Wolf 3"]
    assert "Pack has no card left" in table.refused("draw", deck=deck)
    table.do("shuffle", pk=deck)
    table.do("draw", deck=deck, die="2")
    assert names(table) == ["Wolf 2"]


def test_a_draw_passes_over_the_dead_the_removed_and_those_already_here(table):
    for name in ("Dead", "Removed", "Here", "Free"):
        write(table, name, EN=10)
    dead, removed, here, _ = table.campaign.cards.order_by("pk")
    table.do("stage-card", pk=dead.pk)
    table.do("edit-creature", pk=dead.pk, name="Dead", count=1, EN=10, EN_lost=10)
    table.do("remove-card", removed.pk)
    table.do("stage", who="Here")
    table.do("draw", die="1")
    assert [one.pk for one in table.scene.creatures] == [here.pk, here.pk + 1]


def test_rolling_again_puts_a_card_back_in_the_box(table):
    card = write(table, "Hob")
    table.do("stage-card", pk=card.pk)
    table.do("roll-again")
    assert "Hob" not in names(table)
    assert "has not met them" in table.get("card", card.pk).text


def test_a_companion_shares_the_partys_frights_until_they_leave(table):
    guide = write(table, "Gammer Eel", WP=5)
    mule = write(table, "Mule")
    for card in (guide, mule):
        table.do("companion", pk=card.pk, on="true")
    table.do("fright", **{f"die-{one.pk}": "21 30" for one in table.scene.party})
    assert table.log[-1] == "Fright: Gammer Eel panics"
    assert "with the party" in table.refused("remove-card", guide.pk)
    table.do("companion", pk=guide.pk)
    assert [one.name for one in table.scene.party] == ["Aldith", "Brannoc", "Mule"]


def test_one_who_joins_the_party_leaves_the_encounter(table):
    table.do("stage", who="3 wolves")
    tamed, *wild = table.scene.creatures
    table.do("save-as-card", pk=tamed.pk)
    table.do("companion", pk=tamed.pk, on="true")
    assert (table.scene.creatures, table.scene.encounter.title) == (wild, "2 Wolves")
    table.do("end-encounter", outcome="fled")
    assert table.scene.party[-1] == tamed


def test_an_encounter_can_be_ended_after_all_in_it_have_joined_the_party(table):
    guide = write(table, "Gammer Eel", WP=5)
    table.do("stage-card", pk=guide.pk)
    table.do("companion", pk=guide.pk, on="true")
    assert table.scene.creatures == []
    table.do("end-encounter", outcome="parleyed")
    assert table.scene.encounter is None


def test_a_dead_character_rises(table):
    brannoc = table.character("Brannoc").pk
    assert "is not dead" in table.refused("raise-dead", pk=brannoc, species="ghoul")
    table.do("pool", pk=brannoc, pool="EN", left="0")
    assert "undead" in table.refused("raise-dead", pk=brannoc, species="wolf")
    table.do("raise-dead", pk=brannoc, species="ghoul")
    ghoul = table.campaign.cards.get().individual
    assert (ghoul.name, ghoul.sheet.figures["WP"], ghoul.wounds.lost) == ("Brannoc", 18, {})
    assert [one.name for one in table.scene.party] == ["Aldith"]


def test_undo_does_not_take_away_a_card_that_prep_now_uses(table):
    table.do("roll-some", who="a wolf")
    table.do("new-deck", name="Pack", q="wolf")
    assert "in the deck Pack now depends on it" in table.refused("undo")


def test_a_kept_band_keeps_its_wares_and_a_staged_card_shows_them(table):
    table.do("stage", who="6 merchants")
    leader = table.scene.creatures[0].pk
    table.do("keep-band")
    assert table.post("keep-band").status_code == 409
    table.do("end-encounter", outcome="parleyed")
    assert "Will sell:" in text_of(table.do("stage-card", pk=leader))


def test_a_trolls_card_regenerates(table):
    table.do("stage", who="a troll")
    troll = table.scene.creatures[0].pk
    table.do("edit-creature", pk=troll, name="Moss", count=1, EN=30, EN_lost=10)
    table.do("save-as-card", pk=troll)
    table.do("wait", duration="1m")
    assert "EN 30 FT" in text_of(table.get("card", troll))
