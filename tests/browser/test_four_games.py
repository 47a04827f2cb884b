from playwright.sync_api import expect

from tests.browser.fighting import go_to, log_of, open_row, pick, press


def test_a_condition_can_be_typed_in_a_fight_on_a_phone(play):
    pick(play, "b", "1 tiger")
    press(play, "g")
    play.set_viewport_size({"width": 390, "height": 844})
    open_row(play, "Aldith")
    assert play.get_by_label("A condition for Aldith").bounding_box()["width"] > 200


def test_undoing_a_mount_from_its_own_page_leads_back_to_the_stable(play):
    play.get_by_role("link", name="Stable").click()
    play.get_by_role("button", name="Roll a mount").click()
    play.get_by_role("link", name="Its working").click()
    expect(play.get_by_role("heading", name="Riding horse", level=1)).to_be_visible()
    play.get_by_role("button", name="Undo mount").click()
    expect(play.get_by_text("No mounts yet")).to_be_visible()
    assert play.url.endswith("/stable/")


def test_a_rider_a_swarm_a_pouncing_tiger_and_a_levelled_horse_undone_to_the_start(play):
    play.get_by_role("link", name="Stable").click()
    play.get_by_label("My dice for the next roll").fill("4 3 3 3 3 3 3 3 3 14 46")
    play.get_by_role("button", name="Roll a mount").click()
    play.get_by_role("button", name="Buy").click()
    play.get_by_label("Name", exact=True).fill("Bramble")
    play.get_by_label("Rider", exact=True).select_option("Aldith")
    play.get_by_role("button", name="Save").click()
    expect(play.get_by_role("article", name="Bramble")).to_contain_text("Ridden by Aldith")

    play.get_by_role("link", name="Play", exact=True).click()
    play.wait_for_load_state()
    pick(play, "b", "1 tiger")
    press(play, "g")
    for who in ("1 rat swarm", "1 war-trained heavy horse"):
        pick(play, "b", who)
    order, log = play.locator(".order"), log_of(play)
    expect(order).to_contain_text("On Bramble")
    start, latest = order.inner_text(), log.inner_text()

    go_to(play, "Tiger")
    play.get_by_label("Attack").select_option(label="Pounce: bite + claw × 2")
    pick(play, "t", "Isolde")
    pick(play, "i", "30 3 30 6 30 6")
    expect(play.get_by_role("row", name="Isolde")).to_contain_text("Pinned down")

    go_to(play, "Aldith")
    pick(play, "t", "War")
    expect(play.locator("#chance")).to_contain_text("+ 10 mounted")
    pick(play, "i", "40 4 80 1")
    expect(play.get_by_role("img", name="hit in the left front hoof")).to_be_visible()

    go_to(play, "Rat swarm")
    pick(play, "t", "Wren")
    pick(play, "i", "3")
    expect(log).to_contain_text("Rat swarm hits Wren for 2 Fatigue")

    go_to(play, "War-trained heavy horse")
    pick(play, "i", "99 99")
    expect(log.get_by_text("War-trained heavy horse misses")).to_have_count(2)

    while "reinforcements" not in play.locator("#undo").inner_text():
        press(play, "u")
    assert (order.inner_text(), log.inner_text()) == (start, latest)
