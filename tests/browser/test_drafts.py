"""A long form that was never saved comes back, rows and all."""

from playwright.sync_api import expect


def in_a_new_tab(page):
    later = page.context.new_page()
    address = page.url
    page.close()
    later.goto(address)
    return later


def test_a_half_made_species_comes_back_and_is_forgotten_once_saved(play):
    address = play.url + "bestiary/new/"
    play.goto(address)
    play.locator("input:focus").press_sequentially("Bog hound")
    play.get_by_label("marsh").check()
    play.get_by_role("button", name="Add to Attacks").click()
    for label, typed in {"Name": "bite", "Base Chance": "50", "Damage": "d10+1"}.items():
        attack = play.get_by_role("group", name="Attacks", exact=True)
        attack.get_by_label(label, exact=True).fill(typed)

    later = in_a_new_tab(play)
    later.get_by_role("button", name="Save species").click()
    expect(later.get_by_role("heading", name="Bog hound")).to_be_visible()
    expect(later.get_by_role("row", name="Bite")).to_contain_text("50%, D10+1")
    expect(later.get_by_role("definition").filter(has_text="Marsh")).to_be_visible()
    later.goto(address)
    expect(later.get_by_label("Name", exact=True)).to_have_value("")


def test_a_half_made_table_comes_back_and_can_be_discarded(play):
    play.goto(play.url + "tables/new/")
    play.locator("input:focus").press_sequentially("Rumours")
    play.get_by_label("Range or weight, row 1").fill("1-3")
    play.get_by_label("Result, row 1").fill("2 trolls")
    play.get_by_label("Result, row 2").fill("Fog")

    later = in_a_new_tab(play)
    expect(later.get_by_label("Result, row 2")).to_have_value("Fog")
    expect(later.get_by_role("cell", name="Troll × 2")).to_be_visible()
    later.get_by_role("button", name="Discard it").click()
    expect(later.get_by_label("Name", exact=True)).to_have_value("")


def test_a_draft_gives_way_to_what_another_screen_has_saved_since(play, open_page):
    play.get_by_role("link", name="Edit").click()
    play.get_by_label("Name", exact=True).fill("Drafted fen")
    tablet = open_page(storage_state={"cookies": play.context.cookies()})
    tablet.goto(play.url)
    tablet.get_by_label("Name", exact=True).fill("Saved fen")
    tablet.get_by_role("button", name="Save area").click()
    expect(tablet.get_by_role("heading", name="Saved fen", level=1)).to_be_visible()

    expect(in_a_new_tab(play).get_by_label("Name", exact=True)).to_have_value("Saved fen")


def test_cancel_forgets_the_draft(play):
    address = play.url + "cards/new/"
    play.goto(address)
    play.locator("input:focus").press_sequentially("Hob")
    play.on("dialog", lambda question: question.accept())
    play.get_by_role("link", name="Cancel").click()
    expect(play.get_by_role("heading", name="Cards")).to_be_visible()
    play.goto(address)
    expect(play.get_by_label("Name", exact=True)).to_have_value("")
