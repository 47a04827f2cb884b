from itertools import combinations

from playwright.sync_api import expect

from tests.browser.fighting import log_of
from tests.browser.long_names import picture

PASTE = """([field, text]) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  field.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""


def upload_a_map(page):
    page.goto(page.url + "areas/map/")
    page.get_by_label("Upload a map").set_input_files(picture())
    expect(page.locator(".leaflet-image-layer")).to_be_visible()


def test_five_areas_are_ready_to_play_with_three_fields_each_and_no_mouse(play):
    region = {
        "Ashby": ("Field", "Low"),
        "Black Tarn": ("Lake", "High"),
        "Cold Fell": ("Mountains", "Severe"),
        "Dun Moor": ("Plain", "Moderate"),
        "Elder Pit": ("Cavern", "Extreme"),
    }
    play.get_by_role("link", name="Areas", exact=True).click()
    play.wait_for_url("**/areas/")
    play.get_by_label("Name of a new area").focus()
    for name, (terrain, level) in region.items():
        for words in (name, terrain[:2], level[0]):
            play.keyboard.type(words)
            play.keyboard.press("Tab")
        play.keyboard.press("Enter")
        expect(play.get_by_role("row", name=name)).to_contain_text(f"{level} {terrain}")

    play.get_by_role("link", name="Elder Pit").click()
    play.get_by_role("button", name="Move the party here").click()
    play.get_by_role("button", name="Straight from the table").click()
    expect(play.locator("#encounter")).to_be_visible()


def test_a_table_is_pasted_mended_by_keyboard_and_rolled_in_play(play):
    at = play.url
    play.get_by_role("link", name="Greyfen").click()
    play.get_by_role("button", name="Give it its own table").click()
    play.get_by_role("link", name="Start empty").click()
    play.get_by_label("Rows by").select_option("Range")
    first = play.get_by_label("Range or weight, row 1")
    play.evaluate(PASTE, [first.element_handle(), "01–02 Wolf +1\r\n\r\n5 or more\t2 trolls\r\n"])
    expect(play.get_by_role("cell", name="Nothing covers 3–4")).to_be_visible()
    expect(play.get_by_role("cell", name="Wolf × D10+1")).to_be_visible()

    first.focus()
    play.keyboard.type("\n\n3-4")
    play.keyboard.press("Tab")
    play.keyboard.type("nothing")
    expect(play.locator("#odds").get_by_role("row", name="Troll")).to_contain_text("50%")
    play.get_by_role("button", name="Save table").click()
    expect(play.get_by_role("link", name="Edit table")).to_be_visible()

    play.goto(at)
    play.get_by_label("My die for the check").fill("6")
    play.get_by_role("button", name="Straight from the table").click()
    expect(play.get_by_role("heading", name="2 Trolls")).to_be_visible()


def test_a_map_is_uploaded_and_pinned_by_mouse_and_keyboard_and_a_pin_moves_the_party(play):
    upload_a_map(play)
    play.get_by_label("Area to pin").select_option("Saltmarket")
    play.get_by_role("application").click(position={"x": 400, "y": 200})
    expect(play.get_by_role("button", name="Saltmarket · low")).to_be_visible()
    play.get_by_label("Area to pin").select_option("Greyfen")
    play.get_by_role("button", name="Pin at the cross").press("Enter")
    expect(play.get_by_role("button", name="Greyfen · high")).to_be_visible()

    play.reload()
    play.get_by_role("button", name="Saltmarket · low").click()
    expect(play.get_by_role("heading", name="Saltmarket", level=1)).to_be_visible()


def test_crowded_pins_never_overprint_and_a_press_goes_to_the_nearest(play):
    upload_a_map(play)
    names = ["Saltmarket", "The Tithe Fields", "Greyfen", "Hangman's Wood", "The White Pans"]
    for place, name in enumerate(names):
        play.get_by_label("Area to pin").select_option(name)
        play.get_by_role("application").click(position={"x": 500 + 26 * place, "y": 200})
        expect(play.locator(".pin")).to_have_count(place + 1)

    boxes = [one.bounding_box() for one in play.locator(".pin > span:not(.crowded)").all()]
    assert len(boxes) > 2
    for one, other in combinations(boxes, 2):
        assert any(
            one[start] + one[size] <= other[start] or other[start] + other[size] <= one[start]
            for start, size in (("x", "width"), ("y", "height"))
        )
    play.get_by_role("application").click(position={"x": 506, "y": 200})
    expect(play.get_by_role("heading", name="Saltmarket", level=1)).to_be_visible()


def test_a_journey_is_planned_with_its_odds_and_set_out_on(play):
    play.keyboard.press("m")
    play.get_by_role("link", name="Plan a journey").click()
    play.get_by_label("Area, row 1").fill("saltm")
    play.get_by_label("Distance, row 1").fill("25 miles")
    expect(play.get_by_text("Arrives Day 12, 14:00. 0% for at least one")).to_be_visible()
    play.get_by_role("button", name="Set out").click()
    expect(log_of(play)).to_contain_text("Travelled 8 hours in Saltmarket")


def test_one_characters_armour_is_not_left_picked_for_the_next(play):
    play.goto(play.url + "party/")
    new = play.get_by_role("form", name="New character")
    new.get_by_label("Name").fill("Osk")
    new.get_by_label("Armour").select_option("Leather")
    new.get_by_label("Willpower").fill("14")
    play.keyboard.press("Enter")
    expect(play.get_by_role("form", name="Osk")).to_contain_text("Protection 4")
    expect(new.get_by_label("Armour")).to_have_value("")
