"""What axe, a finger and a narrow screen make of a page."""

from axe_playwright_python.sync_playwright import Axe

FINGER = 44
SMALL_TARGETS = """finger => {
  const words = (node) => node.textContent.replace(/[^\\p{L}\\p{N}]/gu, "");
  const isInline = (node) => getComputedStyle(node).display === "inline";
  const inSentence = (link) => {
    let line = link;
    while (isInline(line)) line = line.parentElement;
    return link.matches("a") && words(line) !== words(link);
  };
  const fits = (box) => Math.min(box.width, box.height) > finger - 0.5;
  const box = (node) => node.getBoundingClientRect();
  const size = (node) => `${Math.round(box(node).width)}x${Math.round(box(node).height)}`;
  const controls = "a[href], button, input, select, textarea, summary, [role=button]";
  return [...document.querySelectorAll(controls)]
    .filter((node) => node.checkVisibility({ visibilityProperty: true }))
    .filter((node) => !node.closest(".unseen, .skip") && !inSentence(node))
    .filter((node) => ![node, ...(node.labels ?? [])].map(box).some(fits))
    .map((node) => `${size(node)} ${node.outerHTML.slice(0, 160)}`);
}"""


def axe_report(page, within=None):
    axe = Axe(axe_script="") if page.evaluate("'axe' in window") else Axe()
    results = axe.run(page, within)
    return results.generate_report() if results.violations_count else ""


def small_targets(page):
    """Controls in view of a touch screen that neither they nor their labels make a finger wide.

    Links inside a sentence are exempt, as in WCAG 2.5.5.
    """
    assert page.evaluate("matchMedia('(pointer: coarse)').matches"), "Open it with has_touch"
    return page.evaluate(SMALL_TARGETS, FINGER)


def sideways_scroll(page):
    """By how many pixels the page is wider than its window."""
    return page.evaluate("document.documentElement.scrollWidth") - page.viewport_size["width"]
