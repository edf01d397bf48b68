"""The static site in Chromium, on loopback, with an empty cache."""

import gzip
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from checker.web.site import build
from tests.benchmarks.measure import report, seconds
from tests.checker.web.hosts import BROWSERS, StaticHost, launch, running
from tests.support import FIXTURES, fixture

# Timed in the page, from the start of the navigation or of the check, to the frame that shows the verdict.
CHECK = """async link => {
  const began = performance.now(), workspace = document.getElementById("workspace");
  document.getElementById("text").value = link;
  document.getElementById("form").requestSubmit();
  while (workspace.ariaBusy !== "false") await new Promise(requestAnimationFrame);
  if (!document.title.includes("–")) throw new Error(workspace.innerText);
  return [performance.now() / 1000, (performance.now() - began) / 1000];
}"""
READY = "performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd / 1000"


def _megabytes(host):
    files = {host.folder / (path or "index.html") for path in host.asked}
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6


def static_site():
    from playwright.sync_api import sync_playwright

    if not BROWSERS["chromium"]:
        raise FileNotFoundError(2, "", "chromium")
    large = fixture("permaculture/16x16-solved")
    with TemporaryDirectory() as folder, sync_playwright() as driver, launch(driver, "chromium") as browser:
        build(Path(folder))
        with running(StaticHost(Path(folder))) as host:
            ready, first = [], []
            for _ in range(3):
                for context in browser.contexts:
                    context.close()
                page = browser.new_page()
                time.sleep(1)  # for the browser's own start
                page.goto(host.address)
                ready.append(page.evaluate(READY))
                first.append(page.evaluate(CHECK, large)[0])
            report("usable after", median(ready), "s", most=0.5)
            report("first verdict, on the 16x16", median(first), "s", most=5)
            report("loaded by then, compressed", loaded := _megabytes(host), "MB", most=10)
            report("the 16x16 again", median(page.evaluate(CHECK, large)[1] for _ in range(9)), "s", most=0.3)
            others = [page.evaluate(CHECK, file.read_text())[1] for file in sorted(FIXTURES.glob("*/published.txt"))]
            report("the first puzzle of each genre, median", median(others), "s", most=0.3)
            report("the first puzzle of each genre, slowest", max(others), "s")
            report("requests for the solver so far", host.asked.count("runtime/solver.zip"), "", most=0)

            page.evaluate(CHECK, large)
            page.click("#tab-setter")
            solved = page.locator("#solve-result .outcome")
            report(
                "first proof, of the 16x16", seconds(lambda: (page.click("#solve"), solved.wait_for(timeout=0))), "s"
            )
            report("the solver, compressed", _megabytes(host) - loaded, "MB")
