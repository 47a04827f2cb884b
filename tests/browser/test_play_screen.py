import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import axe_report
from tests.browser.fighting import go_to, log_of, open_row, pick, press


def test_keys_pressed_in_a_rush_all_count_and_undo_takes_them_back(play):
    play.keyboard.type("www")
    expect(play.get_by_role("button", name="Day 12, 06:30")).to_be_visible()
    play.keyboard.type("uu")
    expect(play.get_by_role("button", name="Day 12, 06:10")).to_be_visible()
    play.keyboard.press("Shift+U")
    expect(play.get_by_role("button", name="Day 12, 06:20")).to_be_visible()


@pytest.mark.parametrize("gap", [0, 150])
def test_a_double_click_acts_once(play, gap):
    play.get_by_role("button", name="Straight from the table").dblclick(delay=gap)
    play.keyboard.press("r")
    expect(play.get_by_role("button", name="Undo reaction")).to_be_visible()
    expect(play.get_by_text("Set aside:")).to_be_hidden()


def test_an_error_shows_beside_the_field_and_keeps_what_was_typed(play):
    field = play.get_by_label("Time to let pass")
    field.fill("a while")
    field.press("Enter")
    expect(play.locator("#place").get_by_role("alert")).to_contain_text("Try 10m, 2h or 3d")
    expect(field).to_have_value("a while")


def test_a_lost_connection_says_so_and_keeps_what_was_typed(play):
    box = play.get_by_label("A note, or dice")
    play.context.set_offline(True)
    box.fill("Hob knows")
    box.press("Enter")
    expect(play.get_by_text("The server did not answer")).to_be_visible()
    expect(play.get_by_text("No connection")).to_be_visible()
    play.context.set_offline(False)
    box.press("Enter")
    expect(log_of(play)).to_contain_text("Hob knows")
    expect(box).to_have_value("")


def test_a_second_tab_keeps_in_step_without_losing_a_half_typed_note(play):
    tablet = play.context.new_page()
    tablet.goto(play.url)
    tablet.get_by_label("A note, or dice").fill("Half a thou")
    play.get_by_role("button", name="Wait").click()
    expect(log_of(tablet)).to_contain_text("Waited 10 minutes")
    expect(tablet.get_by_label("A note, or dice")).to_have_value("Half a thou")
    expect(tablet.get_by_label("A note, or dice")).to_be_focused()


def test_wounds_conditions_and_moving_by_keyboard(play):
    play.get_by_label("Wren’s Fatigue").click()
    play.keyboard.type("-5\n")
    expect(play.get_by_label("Wren’s Fatigue")).to_have_value("13")
    play.get_by_role("button", name="Wren", exact=True).click()
    play.keyboard.type("poisoned\n")
    expect(play.get_by_role("button", name="Poisoned")).to_be_visible()
    play.keyboard.type("mwood\n")
    expect(play.get_by_role("heading", name="Hangman's Wood", level=1)).to_be_visible()
    play.get_by_role("button", name="Move", exact=True).click()
    play.get_by_role("button", name="Saltmarket").click()
    expect(play.get_by_role("heading", name="Saltmarket", level=1)).to_be_visible()


def test_searching_the_bestiary_and_staging_from_a_stat_block(play):
    play.get_by_role("link", name="Bestiary").click()
    play.get_by_label("Search the bestiary").fill("ghoul")
    expect(play).to_have_url(f"{play.url.split('?')[0]}?q=ghoul")
    play.get_by_role("link", name="Ghoul").click()
    play.get_by_label("Number to stage").fill("3")
    play.get_by_role("button", name="Stage now").click()
    expect(play.get_by_role("heading", name="3 Ghouls")).to_be_visible()


def test_a_large_encounter_fits_a_laptop(play):
    play.keyboard.type("b12 soldiers\n")
    expect(play.get_by_role("heading", name="12 Soldiers")).to_be_visible()
    assert play.evaluate("document.documentElement.scrollHeight") == 768


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_axe_finds_nothing_in_the_stable_or_a_fight(play, theme):
    play.evaluate(f"localStorage['theme-gm'] = '{theme}'")
    at, reports = play.url, {}
    play.goto(at + "stable/")
    play.get_by_label("Kind of mount").select_option("Heavy horse")
    play.get_by_role("button", name="Roll a mount").click()
    play.get_by_role("button", name="Buy").click()
    play.get_by_label("Rider", exact=True).select_option("Aldith")
    play.get_by_role("button", name="Save").click()
    expect(play.get_by_text("Ridden by Aldith")).to_be_visible()
    play.get_by_role("button", name="From the side").click()
    expect(play.get_by_role("img", name="A horse, hit in")).to_be_visible()
    reports["mount"] = axe_report(play)
    play.get_by_role("link", name="Growth").click()
    expect(play.get_by_role("heading", name="in another game")).to_be_visible()
    reports["other sheet"] = axe_report(play)
    play.goto(at + "stable/")
    play.get_by_role("button", name="stock").click()
    expect(play.get_by_role("article")).to_have_count(7)
    reports["stable"] = axe_report(play)

    play.goto(at)
    pick(play, "b", "1 light horse")
    press(play, "g")
    pick(play, "b", "1 rat swarm")
    go_to(play, "Aldith")
    pick(play, "t", "Light")
    reports["fight"] = axe_report(play)
    open_row(play, "Aldith")
    expect(play.get_by_role("button", name="Unseated")).to_be_visible()
    reports["combatant"] = axe_report(play)
    assert not any(reports.values()), "\n".join(f"{k}: {v}" for k, v in reports.items())


def test_a_press_made_while_an_action_is_on_its_way_is_not_lost(play):
    play.get_by_label("Wren’s Fatigue").fill("-1")
    play.get_by_role("button", name="Wait").click()
    expect(log_of(play)).to_contain_text("Waited 10 minutes")
    expect(play.get_by_label("Wren’s Fatigue")).to_have_value("17")


def test_typing_about_one_encounter_is_not_applied_to_the_next(play):
    play.keyboard.type("bbrigands\n")
    play.get_by_label("Modifier to the reaction").fill("-30")
    play.get_by_label("A note, or dice").fill("Half a thou")
    play.get_by_role("button", name="Straight from the table").click()
    expect(play.get_by_label("Modifier to the reaction")).to_have_value("")
    play.reload()
    expect(play.get_by_label("A note, or dice")).to_have_value("Half a thou")


def test_a_row_that_failed_to_save_stays_marked(play):
    play.goto(play.url + "party/")
    play.get_by_role("form", name="Wren").get_by_label("Physical Strength").fill("1o")
    play.get_by_role("form", name="Aldith").get_by_label("Weapons").fill("Mace 1")
    play.keyboard.press("Tab")
    expect(play.get_by_text("Mace: ")).to_be_visible()
    expect(play.get_by_role("alert")).to_have_text("Physical Strength: Enter a whole number.")
