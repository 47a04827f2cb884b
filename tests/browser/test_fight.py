from playwright.sync_api import expect

from tests.browser.fighting import go_to, log_of, open_row, pick, press


def test_the_troll_fight_by_keyboard_alone(play):
    turn, log = play.locator("#turn"), log_of(play)
    pick(play, "b", "2 trolls")
    press(play, "g")
    expect(play.get_by_role("heading", name="Pulse 1")).to_be_visible()
    go_to(play, "Troll 1")
    expect(turn).to_contain_text("Hands × 2")

    pick(play, "t", "Isolde")
    pick(play, "i", "98 98")
    expect(log.get_by_text("misses Isolde")).to_have_count(2)
    expect(turn).to_contain_text("has acted")

    go_to(play, "Isolde")
    pick(play, "t", "Troll 1")
    press(play, "9 fire")
    expect(play.locator("#foreseen")).to_contain_text("Isolde burns Troll 1 for 4 Fatigue")
    press(play, "\n")
    expect(play.get_by_role("row", name="Troll 1")).to_contain_text("4 burnt")

    go_to(play, "Aldith")
    pick(play, "t", "Troll 1")
    pick(play, "i", "40 6")
    expect(log).to_contain_text("Aldith hits Troll 1 for 2 Fatigue")
    go_to(play, "Troll 1")
    expect(log).to_contain_text("Pulse 2. Troll 1 heals 1")

    pick(play, "t", "Aldith")
    pick(play, "i", "31 7 1 98")
    aldith = play.get_by_role("row", name="Aldith")
    expect(aldith).to_contain_text("Stunned")
    expect(aldith).to_contain_text("last")
    play.reload()
    expect(aldith).to_contain_text("14/21")
    press(play, "u")
    expect(aldith).to_contain_text("21/21")

    press(play, "x")
    expect(play.get_by_role("heading", name="After the fight")).to_be_visible()
    press(play, "x")
    expect(log).to_contain_text("Fought 2 trolls")


def test_two_keys_lead_to_a_fight_and_its_turn_stays_in_view(play):
    press(play, "eg")
    expect(play.get_by_role("heading", name="Pulse 1")).to_be_visible()
    for who in ("12 wolves", "12 orcs"):
        pick(play, "b", who)
    for _ in range(22):
        press(play, "n")
    expect(play.locator(".order [aria-current]")).to_be_in_viewport(ratio=1)
    expect(play.get_by_role("button", name="Next", exact=True)).to_be_in_viewport()


def test_picking_a_situation_changes_the_chance_and_a_forecast_finishes(play):
    pick(play, "b", "6 wolves")
    press(play, "g")
    chance = int(play.locator("#chance b").first.inner_text())
    play.keyboard.press("o")
    play.get_by_label("Withdrawing").check()
    expect(play.get_by_role("button", name=f"Strike at {chance - 20}%")).to_be_visible()
    play.keyboard.press("Escape")
    play.keyboard.press("q")
    expect(play.get_by_role("dialog", name="Forecast")).to_contain_text(
        "The party wins", timeout=30_000
    )


def test_rows_move_by_their_buttons_and_abandoned_harm_is_forgotten(play):
    pick(play, "b", "1 wolf")
    press(play, "g")
    open_row(play, "Wolf")
    play.get_by_role("button", name="Move Wolf down").click()
    expect(play.locator(".order tbody th").nth(1)).to_have_text("Wolf")
    play.keyboard.press("Escape")
    press(play, "9")
    play.keyboard.press("Escape")
    press(play, "4")
    expect(play.get_by_label("Damage that they rolled")).to_have_value("4")
