"""Every page that any URL leads to, with the longest names, by touch and in both themes."""

import re

from django.urls import get_resolver, reverse

from tests.browser.accessibility import axe_report, sideways_scroll, small_targets
from tests.browser.conftest import DEVICES
from tests.browser.long_names import furnish, long_name
from tests.dangerlevel.test_access import routes
from tests.factories import PASSWORD

PHONE, TABLET, LAPTOP = (DEVICES[name]["viewport"] for name in ("phone", "tablet", "laptop"))
ROUTES = dict(routes(get_resolver().url_patterns))
SIGNED_OUT = {"setup", "invitation", "sign-in"}
POLLS = {"poll", "party-poll"}  # each answers with a page that has a URL of its own
QUERIES = {
    "search": "?q=fen",
    "forecast": "?placed=1",
    "print-journal": "?for=gm",
    "print-session": "?for=gm",
}
SWITCH_THEME = """() => {
  const root = document.documentElement.dataset;
  root.theme = root.theme === "dark" ? "light" : "dark";
}"""


def settle(page):
    unfinished = ".htmx-request, #map:empty, #forecast-report progress:visible"
    page.locator(unfinished).first.wait_for(state="detached", timeout=30_000)


def faults_in_view(page):
    width = page.viewport_size["width"]
    too_wide = [f"It scrolls sideways at {width} px"] if sideways_scroll(page) else []
    return too_wide + small_targets(page)


def faults_of(page):
    """On a phone in one theme, and on a tablet and a laptop in the other."""
    settle(page)
    page.evaluate("for (const one of document.querySelectorAll('details')) one.open = true")
    faults = [*faults_in_view(page), axe_report(page)]
    page.evaluate(SWITCH_THEME)
    for size in (TABLET, LAPTOP):
        page.set_viewport_size(size)
        faults += faults_in_view(page)
    faults.append(axe_report(page))
    page.set_viewport_size(PHONE)
    return [f"{page.url}: {fault}" for fault in faults if fault]


def faults_of_menus(page, within):
    faults = []
    for button in page.locator(f"{within} [popovertarget]:visible").all():
        button.click()
        settle(page)
        menu = f"#{button.get_attribute('popovertarget')}"
        cut_off = page.locator(menu).evaluate("menu => menu.scrollWidth > menu.clientWidth")
        found = [*faults_in_view(page), axe_report(page, menu), cut_off and "It is cut off"]
        faults += [f"{page.url} {menu}: {fault}" for fault in found if fault]
        page.keyboard.press("Escape")
    return faults


def pages_of(page, site, values, rows):
    """Asks for every URL. One that cannot be found fails, so no page is left out unnoticed."""
    for name, route in ROUTES.items():
        wanted = re.findall(r":(\w+)>", route)
        if name in SIGNED_OUT or name in POLLS:
            continue
        arguments = {
            key: rows.get(route.split("/")[2], 1) if key == "pk" else values[key] for key in wanted
        }
        address = site + reverse(name, kwargs=arguments) + QUERIES.get(name, "")
        reply = page.request.get(address, max_redirects=0)
        assert reply.status != 404, f"long_names.furnish makes nothing for {name} to show"
        is_whole = reply.ok and reply.body().lstrip().startswith(b"<!doctype")
        if is_whole and "content-disposition" not in reply.headers:
            yield name, address


def test_every_screen_suits_axe_a_finger_and_a_phone(installation, open_page):
    page, stranger = open_page(PHONE, has_touch=True), open_page(PHONE, has_touch=True)
    page.goto(installation.serve())
    faults = faults_of(page)
    page.get_by_label("Username").fill("gm")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Create account").click()
    page.get_by_role("button", name="Open the demo").click()
    page.wait_for_url("**/c/1/")
    site, rows = installation.url, furnish(page, 1, installation.query)

    page.goto(site + reverse("invitations"))
    page.get_by_label("Username").fill(long_name("").replace(" ", ""))
    page.get_by_role("button", name="Make a link").click()
    invitation = page.get_by_label("Link for").input_value()
    for address in (invitation, f"{site}/sign-in/", f"{site}/nowhere/", f"{site}/party/closed/"):
        stranger.goto(address)
        faults += faults_of(stranger)

    values = {
        "campaign_id": 1,
        "token": installation.query("SELECT token FROM campaign_partylink")[0],
        "key": installation.query("SELECT key FROM campaign_handout")[0],
        "slug": installation.query("SELECT slug FROM bestiary_homebrew")[0],
        "kind": "species",
        "terrain": "marsh",
        "which": "danger-table",
    }
    pages = dict(pages_of(page, site, values, rows))
    assert {"home", "play", "area", "mount", "party-page"} < set(pages)
    for slug in ("troll", "bee-swarm", "heavy-horse"):  # each game lays out its own stat block
        pages[slug] = site + reverse("species", args=[1, slug])
    pages["edit-troll"] = pages["troll"] + "edit/"
    for name, address in pages.items():
        page.goto(address)
        faults += faults_of(page) + faults_of_menus(page, ".top" if name == "play" else "main")
    assert not faults, "\n".join(faults)
