"""Buttons stay under the finger, results come into view, and the focus is never dropped."""

import pytest
from playwright.sync_api import expect

from tests.browser.fighting import pick, press, tap

ANYWHERE = pytest.mark.parametrize("device", ["laptop", "tablet", "phone"])
PLACES = """keys => keys.map((key) => {
  const control = document.querySelector(key.length > 1 ? key : `[aria-keyshortcuts=${key}]`);
  const { x, y, width, height } = control.getBoundingClientRect();
  const pressed = document.elementFromPoint(x + width / 2, y + height - 2);
  const inReach = control.disabled || control.contains(pressed);
  return inReach ? [Math.round(x), Math.round(y)] : `${key} is out of reach`;
})"""


def assert_steady(page, controls, presses):
    before = page.evaluate(PLACES, controls)
    assert not any(isinstance(place, str) for place in before), before
    for key in presses:
        press(page, key)
        assert page.evaluate(PLACES, controls) == before, key


def frighten_everyone(page):
    press(page, "i")
    for die in page.locator("#players-dice input").all():
        die.fill("99 52")
    press(page, "\n")


@ANYWHERE
def test_no_button_moves_through_an_evening(play):
    press(play, "w")
    assert_steady(play, list("TWKC"), "wwu")
    pick(play, "b", "12 soldiers")
    assert_steady(play, list("RFGVX"), ["r", "f", "f", "v\n"])
    press(play, "g")
    assert_steady(play, ["#strike-button", "#next", "#harm-box", "X"], [*"snsnsnsn", "9\n", "u"])
    expect(play.locator(".order [aria-current]")).to_be_in_viewport()


def test_six_trolls_and_a_frightened_party_fit_a_laptop(play):
    pick(play, "b", "6 trolls")
    press(play, "r")
    frighten_everyone(play)
    expect(play.get_by_role("button", name="Recover")).to_have_count(4)
    assert play.locator("#encounter").evaluate("body => body.scrollHeight - body.clientHeight") == 0


@pytest.mark.parametrize("device", ["laptop", "tablet"])
def test_a_long_fight_never_scrolls_the_page(play):
    pick(play, "b", "12 wolves")
    press(play, "g")
    pick(play, "b", "12 orcs")
    press(play, "n" * 26)
    assert play.evaluate("document.documentElement.scrollHeight") == play.viewport_size["height"]


@pytest.mark.parametrize("device", ["phone"])
def test_a_phone_shows_what_a_press_brought_wherever_it_was_scrolled_to(play):
    tap(play, "W")
    expect(play.locator("#latest").get_by_text("Waited 10 minutes")).to_be_in_viewport()
    for who in ("12 soldiers", "12 orcs"):
        play.locator("#purse").scroll_into_view_if_needed()
        pick(play, "b", who)
        expect(play.get_by_role("heading", name=who)).to_be_in_viewport(ratio=1)
        play.get_by_role("button", name="Keep this band").scroll_into_view_if_needed()


@pytest.mark.parametrize("device", ["phone"])
def test_a_tap_raises_no_keyboard_over_a_menu_until_its_field_is_tapped(play):
    play.get_by_role("button", name="Move", exact=True).tap()
    expect(play.locator("#move")).to_be_focused()
    play.get_by_label("Find an area").tap()
    expect(play.get_by_label("Find an area")).to_be_focused()


def test_the_focus_stays_near_a_button_that_has_gone(play):
    pick(play, "b", "2 trolls")
    frighten_everyone(play)
    play.get_by_role("button", name="Recover").first.press("Enter")
    expect(play.locator("#nerves")).to_be_focused()
    play.get_by_role("button", name="Fight", exact=True).press("Enter")
    expect(play.locator("#middle")).to_be_focused()
    press(play, "n")
    expect(play.locator("#middle")).to_be_focused()


def test_pressing_anywhere_on_a_bar_types_in_it(play):
    play.locator("#party .pool").first.click(position={"x": 6, "y": 6})
    expect(play.get_by_label("Aldith’s Fatigue")).to_be_focused()


def test_a_new_line_of_the_log_moves_none_of_the_others(play):
    press(play, "w")
    play.evaluate("""() => {
      window.added = [];
      const note = (changes) => added.push(...changes.flatMap((one) => [...one.addedNodes]));
      new MutationObserver(note).observe(document.getElementById("log"), { childList: true });
    }""")
    press(play, "lA bell rings\n")
    expect(play.locator("#log li").first).to_contain_text("A bell rings")
    assert play.evaluate("added.map((one) => one.id)") == [
        play.locator("#log li").first.get_attribute("id")
    ]
