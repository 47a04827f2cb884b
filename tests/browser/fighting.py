"""The play screen's keys and its log, and the turns of a fight."""

from playwright.sync_api import expect


def log_of(page):
    return page.get_by_role("list", name="Log")


def press(page, keys):
    """As fast as anyone could type, and then waits for the screen."""
    page.keyboard.type(keys)
    expect(page.locator(".htmx-request")).to_have_count(0)


def pick(page, key, typed):
    page.keyboard.press(key)
    press(page, typed + "\n")


def go_to(page, name):
    for _ in range(8):
        if page.locator("#turn-title").inner_text() != name:
            press(page, "n")
    expect(page.locator("#turn-title")).to_have_text(name)


def open_row(page, name):
    page.locator("#order").get_by_role("button", name=name, exact=True).click()
    expect(page.get_by_label(f"A condition for {name}")).to_be_focused()


def tap(page, key):
    """The control that has this key, after the menu that a narrow screen folds it into."""
    control = page.locator(f'[aria-keyshortcuts="{key}"]').first
    if not control.is_visible():
        folded = control.evaluate("control => control.closest('.folded').id")
        page.locator(f"[popovertarget={folded}]").click()
    control.click()
    press(page, "")
