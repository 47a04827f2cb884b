"""What the table waits for, counted in the presses that reach the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.fighting import go_to, pick, press
from tests.factories import PASSWORD

COUNTER = """for (const kind of ["keydown", "pointerdown"]) {
  addEventListener(kind, () => sessionStorage.presses = +(sessionStorage.presses ?? 0) + 1, true);
}"""


def start_counting(page):
    page.add_init_script(COUNTER)
    page.evaluate(f"() => {{ {COUNTER} }}")


def presses(page):
    return int(page.evaluate("sessionStorage.presses"))


def test_three_clicks_lead_from_a_first_sign_in_to_an_encounter(open_page, installation):
    installation.run("account", "gm")
    page = open_page()
    page.goto(installation.serve())
    page.get_by_label("Username").fill("gm")
    page.get_by_label("Password").fill(PASSWORD)
    start_counting(page)
    for name in ("Sign in", "Open the demo", "Roll an encounter"):
        button = page.get_by_role("button", name=name)
        expect(button).to_be_in_viewport()
        page.wait_for_load_state()
        button.click()
    expect(page.get_by_text("Hidden from the party")).to_be_visible()
    assert presses(page) == 3


def test_two_keys_lead_to_a_fight_in_order_of_initiative(play):
    start_counting(play)
    press(play, "eg")
    expect(play.get_by_role("heading", name="Pulse 1")).to_be_visible()
    order = [float(one) for one in play.locator(".order td:nth-child(2)").all_inner_texts()]
    assert len(order) > 4
    assert order == sorted(order, reverse=True)
    expect(play.locator(".order .foes").first.locator(".pool").last).to_contain_text("/")
    assert presses(play) == 2


@pytest.fixture
def trolls(play):
    pick(play, "b", "2 trolls")
    press(play, "g")
    expect(play.get_by_role("heading", name="Pulse 1")).to_be_visible()
    return play


def test_one_key_is_a_monsters_whole_attack(trolls):
    go_to(trolls, "Troll 1")
    expect(trolls.get_by_label("Attack", exact=True)).to_contain_text("Hands × 2")
    start_counting(trolls)
    press(trolls, "s")
    expect(trolls.locator("#turn")).to_contain_text("has acted")
    expect(trolls.locator("#undo")).to_contain_text("Undo strike")
    assert presses(trolls) == 1


def test_a_number_and_enter_is_a_players_damage(trolls):
    go_to(trolls, "Aldith")
    start_counting(trolls)
    press(trolls, "9\n")
    expect(trolls.locator("#log li").first).to_contain_text("for 4 Fatigue")
    assert presses(trolls) == 2


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("ghoul", "Base Chance"),
        ("troll 2", "Troll 2"),
        ("gammer", "Gammer Eel"),
        ("zzz", "Nothing"),
    ],
)
def test_a_slash_a_name_and_enter_show_a_stat_block_over_the_fight(trolls, name, shown):
    start_counting(trolls)
    press(trolls, f"/{name}\n")
    expect(trolls.locator("#found")).to_contain_text(shown)
    expect(trolls.get_by_role("link", name="Its page")).to_have_count(int(name != "zzz"))
    assert presses(trolls) == len(name) + 2
    trolls.keyboard.press("Escape")
    expect(trolls.get_by_role("heading", name="Pulse 1")).to_be_visible()
