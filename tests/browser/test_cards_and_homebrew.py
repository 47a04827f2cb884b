import re

import pytest
from playwright.sync_api import expect


def test_a_species_is_made_rolled_and_kept(play):
    at = play.url
    play.goto(at + "bestiary/new/")
    play.get_by_label("Name", exact=True).fill("Bog hound")
    play.get_by_label("MD", exact=True).fill("20")
    play.get_by_role("button", name="Add to Attacks").click()
    attack = play.get_by_role("group", name="Attacks", exact=True)
    expect(attack.get_by_label("Name")).to_be_focused()
    play.keyboard.type("bite")
    attack.get_by_label("Base Chance").fill("50")
    attack.get_by_label("Damage", exact=True).fill("lots")
    play.get_by_role("button", name="Save species").click()
    expect(attack.get_by_role("alert")).to_contain_text("Damage: Cannot roll")
    attack.get_by_label("Damage", exact=True).fill("d10+1")
    play.get_by_role("button", name="Save species").click()

    play.get_by_label("Number to stage").fill("2")
    play.get_by_role("button", name="Roll some").click()
    play.get_by_role("link", name="Bog hound 2").click()
    play.get_by_role("button", name="Stage now").click()
    expect(play.get_by_role("row", name="Bog hound 2")).to_contain_text("bite 70%, D10+1")


@pytest.mark.parametrize(
    ("paper", "points", "to_a_page"), [("stock", "360 216", 1), ("letter", "792 612", 4)]
)
def test_a_dragon_continues_on_further_cards_and_is_never_clipped(play, paper, points, to_a_page):
    at = play.url
    play.goto(at + "bestiary/red-dragon/")
    powers = (
        play.locator("section", has_text="Powers and habits")
        .get_by_role("listitem")
        .all_inner_texts()
    )
    play.get_by_role("button", name="Roll some").click()
    expect(play.get_by_role("link", name="Red dragon")).to_be_visible()
    play.goto(f"{at}cards/print/?q=dragon&paper={paper}")
    expect(play.locator(".sheet").first).to_contain_text("Red dragon")

    cards = play.locator(".card").all()
    assert len(cards) > 1
    assert {(box["width"], box["height"]) for box in (card.bounding_box() for card in cards)} == {
        (480, 288)
    }
    printed = "".join("".join(play.locator(".card > :not(header)").all_inner_texts()).split())
    assert [power for power in powers if "".join(power.split()) not in printed] == []
    pages = re.findall(rb"/MediaBox \[0 0 ([\d ]+)\]", play.pdf(prefer_css_page_size=True))
    assert pages == [points.encode()] * -(-len(cards) // to_a_page)
