"""The GM's screens can be put on a home screen. The party's page is light, and cannot."""

import json
from io import BytesIO
from urllib.parse import urljoin

from PIL import Image

from tests.browser.conftest import CHROMIUM

PARTYS_BUDGET = 120_000
WEIGHT = """performance.getEntries().reduce((sum, one) => sum + (one.transferSize ?? 0), 0)"""


def ask(page, question):
    return page.context.new_cdp_session(page).send(question)


def party_page(play, open_page):
    play.get_by_role("button", name="Party link").click()
    phone = open_page()
    phone.goto(play.get_by_label("Party link", exact=True).input_value(), wait_until="networkidle")
    return phone


def test_chromium_would_install_it(server, browser, tmp_path):
    # A private window is never offered an app.
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=CHROMIUM
    ) as profile:
        page = profile.new_page()
        page.goto(server.url)
        assert ask(page, "Page.getInstallabilityErrors") == {"installabilityErrors": []}


def test_the_app_stands_alone_and_has_its_icons(play):
    found = ask(play, "Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["display"], manifest["start_url"]) == ([], "standalone", "/")
    assert "maskable" in {icon.get("purpose") for icon in manifest["icons"]}
    sizes = {icon["src"]: icon["sizes"] for icon in manifest["icons"]}
    sizes[play.locator("[rel=apple-touch-icon]").get_attribute("href")] = "180x180"
    for address, size in sizes.items():
        icon = Image.open(BytesIO(play.request.get(urljoin(found["url"], address)).body()))
        assert (icon.format, f"{icon.width}x{icon.height}") == ("PNG", size)


def test_the_partys_page_offers_no_app_and_keeps_to_its_budget(play, open_page):
    phone = party_page(play, open_page)
    assert ask(phone, "Page.getAppManifest")["url"] == ""
    weight = phone.evaluate(WEIGHT)
    for tab in ("Creatures met", "Party"):
        phone.get_by_role("link", name=tab).click()
        phone.wait_for_load_state("networkidle")
        weight += phone.evaluate(WEIGHT)
    assert 50_000 < weight <= PARTYS_BUDGET
