"""What a screen reader is told."""

from playwright.sync_api import expect


def hears(page, words):
    expect(page.get_by_role("status").filter(has_text=words)).to_be_attached()


def test_a_save_is_announced_in_place_or_on_the_page_that_it_leads_to(play):
    at = play.url
    play.goto(at + "party/")
    play.get_by_role("form", name="Wren").get_by_label("Player").fill("Sam")
    play.keyboard.press("Tab")
    hears(play, "Saved Wren")

    play.goto(at + "cards/new/")
    play.locator("input:focus").press_sequentially("Hob\n")
    expect(play.get_by_role("heading", name="Hob", level=1)).to_be_visible()
    hears(play, "Card saved")

    play.goto(at + "tables/house-rules/")
    play.get_by_role("button", name="Reset to the defaults").click()
    hears(play, "House rules reset")


def test_a_refusal_silences_what_was_said_of_the_save_before_it(play):
    play.goto(play.url + "areas/")
    name = play.get_by_label("Name of a new area")
    name.fill("Ashby")
    name.press("Enter")
    hears(play, "Area added")
    name.fill("Ashby")
    name.press("Enter")
    expect(play.get_by_role("alert")).to_contain_text("There is already one called Ashby")
    assert play.locator("#notice").inner_text() == ""


def test_a_search_says_how_many_it_found(play):
    at = play.url
    for screen, word, found in [
        ("areas/", "salt", "2 areas"),
        ("bestiary/", "basilisk", "2 species"),
        ("cards/", "nobody at all", "0 cards"),
    ]:
        play.goto(at + screen)
        play.keyboard.type(f"s{word}")
        hears(play, found)


def test_sorting_the_bestiary_keeps_the_focus_and_the_search(play):
    play.goto(play.url + "bestiary/?q=dragon")
    heading = play.get_by_role("link", name="Menace")
    heading.press("Enter")
    expect(play.get_by_role("columnheader", name="Menace")).to_have_attribute(
        "aria-sort", "ascending"
    )
    expect(heading).to_be_focused()
    assert play.url.endswith("?q=dragon&sort=menace")


def test_the_party_is_told_only_what_is_new(play, open_page):
    play.get_by_role("button", name="Party link").click()
    phone = open_page()
    phone.goto(play.get_by_label("Party link", exact=True).input_value())
    play.keyboard.press("Escape")
    play.get_by_label("A note, or dice").fill("The poles have moved")
    play.keyboard.press("Enter")
    line = play.get_by_role("listitem").filter(has_text="The poles have moved")
    line.get_by_role("button", name="GM only").click()
    expect(phone.locator("#news")).to_have_text("The poles have moved")


def test_a_note_is_read_out_without_the_brackets_of_its_links(play):
    play.keyboard.type("lAsk [[Nobody at all]] tonight\n")
    hears(play, "Ask Nobody at all tonight.")
