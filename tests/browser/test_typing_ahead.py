"""Keys typed before the server has answered do what they would have done after."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.fighting import go_to, log_of, pick, press


@contextmanager
def unanswered(page):
    """No request reaches the server until the block has ended."""
    held = []
    page.route("**", lambda route: held.append(route) if held is not None else route.continue_())
    yield page.keyboard
    routes, held = held, None
    for route in routes:
        route.continue_()


def test_a_key_opens_its_menu_and_the_rest_is_typed_there(play):
    with unanswered(play) as keyboard:
        keyboard.type("wmwood\nb13")
        keyboard.press("Backspace")
        keyboard.type("2 Wolves\n")
    expect(play.get_by_role("heading", name="12 Wolves")).to_be_visible()
    expect(play.locator("#place-name")).to_have_text("Hangman's Wood")


def test_what_follows_enter_is_keys_and_a_wound_counts_once(play):
    with unanswered(play) as keyboard:
        keyboard.type("h-2\nh-3\nww")
    expect(play.get_by_role("button", name="Day 12, 06:20")).to_be_visible()
    expect(play.get_by_label("Aldith’s Fatigue")).to_have_value("16")
    press(play, "uuu")
    expect(play.get_by_label("Aldith’s Fatigue")).to_have_value("19")


def test_tab_and_escape_keep_their_places(play):
    with unanswered(play) as keyboard:
        keyboard.type("wzCandle")
        keyboard.press("Tab")
        keyboard.type("30m\no")
        keyboard.press("Escape")
        keyboard.type("w")
    expect(play.get_by_role("button", name="Candle: 20 minutes")).to_be_visible()


def test_a_space_ticks_a_box_and_letters_pick_from_any_list(play):
    play.get_by_label("Push on").focus()
    with unanswered(play) as keyboard:
        for key in ["w", "Space", "o", "Tab", "Tab", *"spr", "Tab", "Enter"]:
            keyboard.press(key)
    expect(play.get_by_label("Push on")).to_be_checked()
    expect(play.get_by_role("button", name="Day 12, 06:10 · spring")).to_be_visible()


def test_two_notes_in_a_rush_are_two_notes(play):
    play.get_by_label("A note, or dice").click()
    with unanswered(play) as keyboard:
        keyboard.type("Hob knows\nHe will not tell\n")
    lines = log_of(play).get_by_role("listitem")
    expect(lines.nth(0).get_by_text("He will not tell", exact=True)).to_be_visible()
    expect(lines.nth(1).get_by_text("Hob knows", exact=True)).to_be_visible()


def test_a_pick_and_a_condition_go_to_the_one_who_was_named(play):
    pick(play, "b", "1 wolf")
    with unanswered(play) as keyboard:
        keyboard.type("gtIsolde\ncprone\n")
    expect(play.get_by_role("row", name="Isolde")).to_contain_text("Prone")


def test_a_key_waits_for_the_target_that_an_arrow_has_picked(play):
    pick(play, "b", "3 wolves")
    press(play, "g")
    go_to(play, "Aldith")
    first, following, *_ = (
        play.get_by_label("Target", exact=True).locator("option").all_inner_texts()
    )
    pick(play, "t", first)
    with unanswered(play) as keyboard:
        keyboard.type("t")
        keyboard.press("ArrowDown")
        keyboard.type("cprone\n")
    expect(play.get_by_role("row", name=following)).to_contain_text("Prone")


def test_a_name_that_straddles_the_answer_is_one_name(play):
    pick(play, "b", "12 wolves")
    with unanswered(play) as keyboard:
        keyboard.type("gtWolf 1")
    target = play.get_by_label("Target", exact=True).locator("option:checked")
    expect(target).to_contain_text("Wolf 1")
    play.keyboard.type("2\n")
    expect(target).to_have_text("Wolf 12")


def test_keys_that_waited_for_a_refused_action_are_dropped(play):
    field = play.get_by_label("Time to let pass")
    field.fill("a while")
    with unanswered(play) as keyboard:
        keyboard.type("\ne")
    expect(play.locator("#place").get_by_role("alert")).to_contain_text("Try 10m")
    expect(field).to_have_value("a while")


def test_a_note_that_waited_for_a_refused_one_stays_in_the_box(play):
    box = play.get_by_label("A note, or dice")
    box.fill("9999d6")
    with unanswered(play) as keyboard:
        keyboard.type("\n for Hob\n")
    expect(box).to_have_value("9999d6 for Hob")
    expect(play.get_by_role("alert")).to_contain_text("at most")
