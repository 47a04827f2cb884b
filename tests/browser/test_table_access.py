"""The play screen in every state, with each of its menus open, for axe, a finger and an ear."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import axe_report, sideways_scroll, small_targets
from tests.browser.fighting import go_to, pick, press

OPENERS = """() => {
  const openers = [...document.querySelectorAll("main [popovertarget]")].filter((one) => {
    const folded = one.parentElement.closest(".folded");
    return one.checkVisibility() || folded?.previousElementSibling.checkVisibility();
  });
  const kind = (one) => one.getAttribute("popovertarget").replace(/[0-9]+/, "");
  return [...Map.groupBy(openers, kind).values()].map((alike) => alike.at(-1));
}"""
OPEN = """opener => {
  if (!opener.checkVisibility()) opener.closest(".folded").showPopover();
  opener.click();
  return `#${opener.popoverTargetElement.id}`;
}"""
CLOSE = "document.querySelectorAll(':popover-open').forEach((one) => one.togglePopover(false))"


def faults_of(page, device, opened):
    """`opened` holds the menus that earlier states have shown."""

    def faults(within=None):
        too_small = small_targets(page) if device != "laptop" else []
        return [axe_report(page, within), *too_small, sideways_scroll(page) > 0 and "Too wide"]

    found = faults()
    for opener in page.evaluate_handle(OPENERS).get_properties().values():
        if (name := opener.get_attribute("popovertarget")) not in opened:
            opened.add(name)
            menu = opener.evaluate(OPEN)
            page.locator(".htmx-request").first.wait_for(state="detached", timeout=30_000)
            found += faults(menu)
            page.evaluate(CLOSE)
    return [fault for fault in found if fault]


@pytest.mark.parametrize(
    ("device", "theme"), [("laptop", "dark"), ("tablet", "light"), ("phone", "dark")]
)
def test_every_state_and_menu_passes_axe_and_fits_a_finger(play, device, theme):
    play.evaluate(f"localStorage['theme-gm'] = '{theme}'")
    play.reload()
    opened = set()
    for state, steps in {
        "an evening opening": [],
        "an encounter": ["zTorch\n", "b5 brigands\n", "r", "i99 84\n", "h-3\n"],
        "an animal": ["b2 boars\n", "r"],
        "a fight": ["g", "b30 rats\n", "c", "prone\n", "7"],
        "a refusal": [" zz\n"],
        "a summary": ["Escape", "9e\n", "x"],
        "an encounter set aside": ["x"],
    }.items():
        for step in steps:
            play.keyboard.press(step) if step == "Escape" else press(play, step)
        assert faults_of(play, device, opened) == [], state
    assert {"stage", "reveal", "creature-editor", "combatant", "forecast"} <= opened


def test_results_turns_and_refusals_are_announced(play):
    news = play.locator("#news")
    press(play, "w")
    expect(news).to_have_text("Waited 10 minutes.")
    pick(play, "b", "1 wolf")
    press(play, "g")
    go_to(play, "Wolf")
    press(play, "n")
    expect(news).to_contain_text(f"{play.locator('#turn-title').inner_text()}’s turn.")
    play.get_by_label("Light").select_option("Total dark")
    expect(news).to_contain_text("Done: light.")
    press(play, "u")
    expect(news).to_contain_text("Undid light.")
    press(play, "7 zz\n")
    expect(play.locator("#turn").get_by_role("alert")).to_contain_text("not a kind of harm")


def test_nothing_moves_for_those_who_ask_for_less_motion(play):
    play.emulate_media(reduced_motion="reduce")
    play.evaluate("""window.moves = 0; for (const kind of ["transitionrun", "animationstart"]) {
      addEventListener(kind, () => moves++, true);
    }""")
    for keys in ("e", "g", "9\n", "?"):
        press(play, keys)
    assert play.evaluate("moves") == 0
