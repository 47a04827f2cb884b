from playwright.sync_api import expect

from tests.browser.fighting import log_of
from tests.factories import PASSWORD


def test_an_evenings_game_from_setup_to_restart(open_page, installation):
    gm = open_page()
    gm.goto(installation.serve())
    gm.get_by_label("Username").fill("gm")
    gm.get_by_label("Password").fill(PASSWORD)
    gm.get_by_role("button", name="Create account").click()
    gm.get_by_label("Campaign name").fill("The Fens")
    gm.get_by_role("button", name="Create campaign").click()

    gm.get_by_role("link", name="Add characters").click()
    new = gm.get_by_role("form", name="New character")
    for name, willpower in {"Aldith": 18, "Brannoc": 12, "Isolde": 21, "Wren": 14}.items():
        new.get_by_label("Name").fill(name)
        new.get_by_label("Willpower").fill(str(willpower))
        gm.keyboard.press("Enter")
        expect(gm.get_by_role("form", name=name)).to_be_visible()
        expect(new.get_by_label("Name")).to_be_focused()

    gm.get_by_role("link", name="Back to play").click()
    gm.get_by_label("Name", exact=True).fill("Greyfen")
    gm.get_by_label("Terrain").select_option("Marsh")
    gm.get_by_label("Danger Level").select_option("High")
    gm.get_by_role("button", name="Save area").click()

    gm.get_by_role("button", name="Party link").click()
    phone = open_page({"width": 390, "height": 844})
    phone.goto(gm.get_by_label("Party link").input_value())
    expect(phone.get_by_text("Nothing has been shared yet")).to_be_visible()
    gm.keyboard.press("Escape")

    gm.get_by_label("Time on the move").fill("16h")
    gm.get_by_label("My die for the check").fill("71 23 92")
    gm.get_by_role("button", name="Travel").click()
    middle, log = gm.get_by_role("region", name="The table"), log_of(gm)
    expect(middle).to_contain_text("Check 23 against 35")
    expect(middle).to_contain_text("Aldith is on watch")
    expect(middle.get_by_role("columnheader", name="PS")).to_be_visible()
    expect(log).to_contain_text("1 quiet check")

    gm.keyboard.type("rfv")
    expect(gm.get_by_label("The party will read")).to_be_focused()
    expect(log.get_by_role("listitem").first).to_contain_text("Fright:")
    gm.keyboard.type("Something in the reeds\n")
    expect(phone.get_by_role("main")).to_contain_text("Something in the reeds", timeout=3_000)
    expect(phone.locator("body")).not_to_contain_text("Greyfen")

    gm.get_by_role("button", name="Avoided").click()
    expect(middle).to_contain_text("Journey: 8 hours left")
    gm.get_by_label("My die for the check").fill("99 99 99")
    gm.get_by_role("button", name="Resume journey").click()
    expect(gm.get_by_role("button", name="Day 2, 14:00")).to_be_visible()

    expect(middle).to_contain_text("Odds of an encounter")
    before = gm.get_by_role("main").inner_text()
    installation.kill()
    installation.serve()
    gm.reload()
    expect(middle).to_contain_text("Odds of an encounter")
    assert gm.get_by_role("main").inner_text() == before
    gm.keyboard.press("u")
    expect(gm.get_by_role("button", name="Resume journey")).to_be_visible()
