"""Single keys: what they reach, their list, and the switch that turns them off."""

import pytest
from playwright.sync_api import expect

from tests.browser.fighting import pick, press

CLASHES = """() => {
  const does = (control) => control.dataset.does ?? control.outerHTML;
  const byKey = Map.groupBy(document.querySelectorAll("[aria-keyshortcuts]"), (one) => one.ariaKeyShortcuts);
  return [...byKey].filter(([, all]) => new Set(all.map(does)).size > 1).map(([key]) => key);
}"""  # noqa: E501


def chord(page, key):
    page.keyboard.press(key)
    press(page, "")


def test_the_list_has_the_keys_of_the_screen_and_no_key_has_two_meanings(play):
    keys = play.get_by_role("dialog", name="Keys")
    for typed, listed, unlisted in [
        ("", "Camp", "Reaction"),
        ("b3 trolls\nf", "End it: parleyed", "Pick the target"),
        ("g", "Type damage or healing", "Camp"),
        ("x", "Done", "Type damage"),
    ]:
        for part in typed.splitlines(keepends=True):
            press(play, part)
        assert play.evaluate(CLASHES) == []
        press(play, "?")
        expect(keys).to_contain_text(listed)
        expect(keys).not_to_contain_text(unlisted)
        play.keyboard.press("Escape")


def test_single_keys_can_be_switched_off_without_one_and_stay_off(play):
    def switch(on):
        play.locator(".brand").click()
        play.get_by_role("button", name="Keys", exact=True).click()
        play.get_by_role("switch", name="Single keys").set_checked(on)
        play.reload()

    hint = play.get_by_role("button", name="Wait").locator("kbd")
    switch(False)
    expect(hint).to_be_hidden()
    press(play, "w2/")
    expect(play.locator(":focus")).to_have_count(0)
    switch(True)
    expect(hint).to_be_visible()
    press(play, "w")
    expect(play.get_by_role("button", name="Day 12, 06:10")).to_be_visible()


def test_a_number_is_how_long_to_travel_and_then_the_die_for_a_reaction(play):
    play.get_by_label("My die for the check").fill("1 60")
    play.keyboard.press("Escape")
    press(play, "7h\n")
    expect(play.locator("#encounter")).to_contain_text("Journey: 1 hour left")
    press(play, "55\n")
    expect(play.locator("#reaction")).to_contain_text("(my die)")


def test_a_band_is_robbed_kept_left_and_drawn_again_by_keys(play):
    latest = play.locator("#log li").first
    pick(play, "b", "5 merchants")  # who always have goods
    chord(play, "Shift+T")
    expect(play.locator("#finds")).to_contain_text("(taken)")
    chord(play, "Shift+K")
    expect(latest).to_contain_text("Kept them")
    chord(play, "Shift+P")
    expect(latest).to_contain_text("Parleyed with")
    chord(play, "Shift+D")
    expect(play.get_by_text("Hidden from the party")).to_be_visible()
    play.keyboard.press("Shift+Z")
    expect(play.get_by_label("Recap", exact=True)).to_be_visible()


def test_a_key_gives_the_target_a_condition(play):
    pick(play, "b", "1 wolf")
    press(play, "g")
    pick(play, "t", "Isolde")
    press(play, "c")
    press(play, "prone\n")
    expect(play.get_by_role("row", name="Isolde")).to_contain_text("Prone")


@pytest.mark.parametrize("device", ["phone"])
def test_a_key_reaches_into_a_folded_menu_and_its_refusal_is_seen(play):
    pick(play, "b", "1 wolf")
    press(play, "g")
    pick(play, "b", "1 ghoul")
    expect(play.get_by_role("row", name="Ghoul")).to_be_visible()
    pick(play, "i", "junk")
    play.keyboard.press("Escape")
    press(play, "f")
    expect(play.locator("#fight-tools").get_by_role("alert")).to_be_visible()
