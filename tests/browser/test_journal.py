import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import axe_report
from tests.browser.fighting import log_of, pick, press

PHONE = {"width": 390, "height": 844}


def phone_of(play, open_page):
    play.keyboard.press("p")
    address = play.get_by_label("Party link", exact=True).input_value()
    play.keyboard.press("Escape")
    phone = open_page(PHONE)
    phone.goto(address)
    return phone


def test_a_fight_on_a_phone_then_the_recap_and_the_file(play, open_page, tmp_path):
    phone = phone_of(play, open_page)
    pick(play, "b", "2 trolls")
    pick(play, "v", "")
    press(play, "g")
    expect(phone.locator("#fighting")).to_contain_text("Huge green thing 2")
    expect(phone.get_by_role("main").get_by_text("Unhurt").first).to_be_visible()

    phone.context.set_offline(True)
    expect(phone.get_by_role("alert")).to_be_visible()
    expect(phone.get_by_role("main").get_by_text("Live · Pulse")).to_be_hidden()
    press(play, "xx")
    phone.context.set_offline(False)
    expect(phone.get_by_role("main").get_by_text("The fight ended")).to_be_visible()
    expect(phone.get_by_role("alert")).to_be_hidden()

    play.get_by_role("button", name="End session").click()
    expect(play.get_by_label("Recap", exact=True)).to_contain_text("We met a couple of huge green")
    play.get_by_role("button", name="Save and share the recap").click()
    expect(phone.get_by_role("main").get_by_text("It came to a fight.")).to_be_visible()
    with play.expect_download() as saving:
        play.get_by_role("link", name="Save their site as one file").click()
    saving.value.save_as(tmp_path / "site.html")
    phone.goto((tmp_path / "site.html").as_uri())
    expect(phone.get_by_role("heading", name="Huge green thing")).to_be_visible()


def test_a_link_completes_and_the_search_shows_a_stat_block_and_stages_it(play):
    play.keyboard.press("l")
    play.keyboard.type("Ask [[gamm")
    expect(play.get_by_role("option", name="Gammer Eel")).to_be_visible()
    press(play, "\n\n")
    log_of(play).get_by_role("link", name="Gammer Eel").click()
    expect(play.locator("#backlinks")).to_contain_text("Ask Gammer Eel")

    play.wait_for_load_state()
    pick(play, "/", "wyvern")
    expect(play.get_by_role("dialog", name="Search")).to_contain_text("Base Chance")
    play.get_by_role("button", name="Stage Wyvern").click()
    expect(play.get_by_role("heading", level=1)).to_contain_text("Wyvern")


def test_two_screens_keep_in_step_and_a_stale_one_cannot_overwrite(play):
    play.get_by_role("link", name="Its page in the Journal").click()
    tablet = play.context.new_page()
    tablet.goto(play.url)
    tablet.get_by_label("Private notes").fill("From the tablet")
    play.get_by_label("Title").fill("Salt and silence")
    play.get_by_label("Private notes").fill("From the laptop")
    play.get_by_role("button", name="Save", exact=True).click()

    expect(tablet.get_by_role("heading", level=1)).to_contain_text("Salt and silence")
    expect(tablet.get_by_label("Private notes")).to_have_value("From the tablet")
    tablet.get_by_role("button", name="Save", exact=True).click()
    expect(tablet.get_by_role("alert").first).to_contain_text("changed on another screen")
    play.reload()
    expect(play.get_by_label("Private notes")).to_have_value("From the laptop")


def test_rewording_survives_other_presses_and_is_not_carried_to_another_entry(play):
    play.get_by_role("link", name="Its page in the Journal").click()
    words, edit = play.get_by_label("Your words"), play.get_by_role("button", name="Edit")
    edit.first.click()
    words.fill("Half a thought")
    play.get_by_role("button", name="Pin", exact=True).click()
    expect(play.get_by_role("button", name="Unpin")).to_be_visible()
    play.get_by_role("button", name="GM only").first.click()
    expect(play.get_by_role("button", name="Undo sharing")).to_be_visible()
    expect(words).to_have_value("Half a thought")

    edit.first.click()
    expect(words).to_have_value(re.compile(r"^Odile Marsh hired us.*ferryman\.$"))
    words.fill("We were hired")
    words.locator("xpath=ancestor::form").get_by_role("button", name="Save").click()
    expect(words).to_be_hidden()
    expect(play.get_by_text("We were hired")).to_be_visible()


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_axe_finds_nothing_in_a_session_the_search_or_the_partys_tabs(play, theme):
    play.evaluate(f"localStorage['theme-gm'] = localStorage['theme-party'] = '{theme}'")
    at, reports = play.url, {}
    play.goto(at + "journal/known/")
    play.get_by_label("How much they know of the Ghoul").select_option("Its full stat block")
    expect(play.get_by_role("button", name="Undo what they know")).to_be_visible()
    play.get_by_label("Words").fill("Come at dusk")
    play.get_by_role("button", name="Hand it out").click()
    expect(play.get_by_role("button", name="Take back")).to_be_visible()

    play.goto(at)
    play.get_by_role("link", name="Its page in the Journal").click()
    play.get_by_role("button", name="3 Ghouls.").click()
    expect(play.get_by_text("The ghouls are belligerent")).to_be_visible()
    play.get_by_role("button", name="Edit").first.click()
    expect(play.get_by_label("Your words")).to_be_visible()
    reports["session"] = axe_report(play)
    play.get_by_role("button", name="Change").click()
    expect(play.get_by_role("button", name="They failed")).to_be_visible()
    reports["who played"] = axe_report(play)

    play.goto(at)
    play.keyboard.type("/ghoul")
    expect(play.get_by_role("heading", name="In notes and the log")).to_be_visible()
    reports["search"] = axe_report(play)
    play.keyboard.press("Enter")
    expect(play.get_by_role("dialog", name="Search")).to_contain_text("Base Chance")
    reports["stat block in the search"] = axe_report(play)

    play.goto(at)
    pick(play, "b", "2 trolls")
    pick(play, "v", "")
    press(play, "g")
    play.keyboard.press("p")
    link = play.get_by_label("Party link", exact=True).input_value()
    play.set_viewport_size(PHONE)
    for tab in ("", "?session=1", "creatures/", "party/", "handouts/"):
        play.goto(link + tab)
        reports[f"party's {tab}"] = axe_report(play)
        assert play.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert not any(reports.values()), "\n".join(f"{k}: {v}" for k, v in reports.items() if v)
