"""Retakes the pictures in docs/: `make screenshots`."""

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from tests.browser.fighting import go_to, pick, press

DOCS = Path(__file__).parents[2] / "docs"


def save(page, name):
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    # A palette makes it a third of the size, and the screens have few colours.
    picture.quantize(method=Image.Quantize.FASTOCTREE).save(DOCS / f"{name}.png", optimize=True)


def test_an_evening_in_pictures(play, open_page):
    page, phone = play, open_page({"width": 390, "height": 768})
    at = page.url
    page.get_by_role("link", name="Areas", exact=True).click()
    page.get_by_role("link", name="Greyfen").click()
    expect(page.get_by_role("heading", name="Odds")).to_be_visible()
    save(page, "area")

    page.goto(at)
    pick(page, "b", "2 trolls")
    page.get_by_label("My die for the reaction").fill("18")
    press(page, "\n")
    press(page, "i")
    for name, dice in {"Aldith": "41", "Brannoc": "77 52", "Isolde": "84", "Wren": "63 9"}.items():
        page.get_by_label(f"{name}’s die").fill(dice)
    press(page, "\n")
    save(page, "play")

    pick(page, "v", "")
    press(page, "gsn")
    go_to(page, "Aldith")
    pick(page, "1", "4")
    go_to(page, "Troll 1")
    save(page, "fight")

    press(page, "p")
    phone.goto(page.get_by_label("Party link", exact=True).input_value())
    save(phone, "party")

    page.keyboard.press("Escape")
    page.get_by_role("link", name="Journal").click()
    page.get_by_role("link", name="Session 1").click()
    expect(page.get_by_label("Recap", exact=True)).to_be_visible()
    save(page, "journal")
