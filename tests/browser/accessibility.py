"""What axe makes of a page."""

from axe_playwright_python.sync_playwright import Axe


def axe_report(page):
    results = Axe().run(page)
    return results.generate_report() if results.violations_count else ""
