"""Chromium, against a real server."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.factories import PASSWORD
from tests.installation import SeededInstallation

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
LAPTOP = {"width": 1366, "height": 768}
DEVICES = {
    "laptop": {"viewport": LAPTOP},
    "tablet": {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True},
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
}
# Playwright is quicker than anyone, and would use a page before its scripts had run.
# It does wait for a control that is disabled.
UNTIL_LOADED = """
new MutationObserver((_, observer) => {
  if (document.readyState === "loading") document.documentElement.ariaDisabled = true;
  observer.disconnect();
}).observe(document, { childList: true });
addEventListener("load", () => (document.documentElement.ariaDisabled = null));
"""


@pytest.fixture(scope="session")
def browser():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No Chromium is on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def open_page(browser):
    """Opens a window of its own. A script error in any of them fails the test."""
    errors = []

    def open_page(viewport=LAPTOP, **options):
        context = browser.new_context(viewport=viewport, **options)
        context.add_init_script(UNTIL_LOADED)
        page = context.new_page()
        page.set_default_timeout(10_000)
        page.on("pageerror", lambda error: errors.append(error))
        page.on(
            "console", lambda line: "Content Security" in line.text and errors.append(line.text)
        )
        return page

    yield open_page
    for context in browser.contexts:
        context.close()
    assert errors == []


@pytest.fixture(scope="session")
def server(tmp_path_factory, browser):
    with SeededInstallation(tmp_path_factory.mktemp("browser")) as installation:
        installation.run("account", "gm")
        installation.serve()
        yield installation


@pytest.fixture
def installation(tmp_path):
    with SeededInstallation(tmp_path) as installation:
        yield installation


@pytest.fixture
def device():
    """A test can be parametrized with others."""
    return "laptop"


@pytest.fixture
def play(server, open_page, device):
    """The play screen of a fresh demo."""
    page = open_page(**DEVICES[device])
    page.goto(server.url + server.run("demo", "gm").stdout.splitlines()[-1])
    page.get_by_label("Username").fill("gm")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("heading", name="Greyfen", level=1)).to_be_visible()
    page.wait_for_load_state()
    return page
