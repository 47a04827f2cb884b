"""In Chromium: what the pages weigh, and the time from a key to its painted result."""

import shutil
from collections import defaultdict
from itertools import cycle, islice
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, sync_playwright

from bench.gm import Gm

SLOWED, ACTIONS, TIMED = 4, 1_000, 120
# A fright and a strike are undone, so that every encounter finds the same party.
KEYS = ("Enter", "r", "f", "u", "g", "s", "u", "n", "n", "x", "x")
WEIGHTS = """() => performance.getEntries()
    .filter((one) => one.encodedBodySize).map((one) => [one.name, one.encodedBodySize])"""
# A message posted from an animation frame is taken once that frame has been painted.
STOPWATCH = """() => {
    let pressed, tell;
    window.next = () => void (window.painted = new Promise((resolve) => (tell = resolve)));
    addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
    addEventListener("htmx:afterSettle", ({ detail }) => {
        if (detail.requestConfig.verb !== "post") return;
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => tell(performance.now() - pressed);
        requestAnimationFrame(() => port2.postMessage(0));
    });
}"""
PAINTED = "Promise.race([painted, new Promise((_, fail) => setTimeout(fail, 5000, 'No answer'))])"


def report(gm: Gm) -> str:
    gm.look("party-link/")
    link = gm.find(r'href="(/party/[^"]+)"')
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        _, party = _weigh(_open(browser, gm, link))
        page = _open(browser, gm, gm.at)
        scripts, play = _weigh(page)
        page.evaluate(STOPWATCH)
        fresh = _press(page, TIMED, slowed=SLOWED)
        _press(page, ACTIONS - TIMED, slowed=1)
        worn = _press(page, TIMED, slowed=SLOWED)
    return (
        f"play loads {play:.1f} kB (goal 250), with {scripts:.1f} of scripts (goal 40); the party's"
        f" page {party:.1f} (goal 120)\n  From key to paint, slowed {SLOWED} times (goal 100 ms):\n"
        f"  at first, {fresh}\n  after {ACTIONS:,} actions, {worn}"
    )


def _open(browser: Browser, gm: Gm, path: str) -> Page:
    """With nothing cached."""
    origin = f"http://127.0.0.1:{gm.port}"
    context = browser.new_context(viewport={"width": 1366, "height": 768})
    context.add_cookies(
        [{"name": name, "value": one.value, "url": origin} for name, one in gm.cookies.items()]
    )
    page = context.new_page()
    page.goto(origin + path, wait_until="networkidle")
    return page


def _weigh(page: Page) -> tuple[float, float]:
    """Kilobytes as sent: of its scripts, and in all."""
    sizes = dict(page.evaluate(WEIGHTS))
    scripts = sum(size for name, size in sizes.items() if name.endswith(".js"))
    return scripts / 1000, sum(sizes.values()) / 1000


def _press(page: Page, actions: int, *, slowed: int) -> str:
    """Whole encounters, from staging six wolves to the end of the fight."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
    taken = defaultdict(list)
    for key in islice(cycle(KEYS), actions + -actions % len(KEYS)):
        if key == "Enter":
            page.keyboard.press("b")
            page.locator("input[name=who]:focus").fill("6 wolves")
            page.wait_for_timeout(100 * slowed)
        page.evaluate("next()")
        page.keyboard.press(key)
        taken[key].append(page.evaluate(PAINTED))
    devtools.detach()
    every = [one for times in taken.values() for one in times]
    by_key = ", ".join(f"{key.title()} {median(times):.0f}" for key, times in taken.items())
    return f"median {median(every):.0f} ms, 95th {quantiles(every, n=20)[-1]:.0f} ({by_key})"
