"""The page in headless Chromium, which must be on PATH."""

import shutil
from dataclasses import replace
from urllib.parse import quote

import pytest

import penpa
from tests.support import drawn, fixture

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
ONLY_LOOPBACK = [
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=30_000)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=ONLY_LOOPBACK)


@pytest.fixture
def page(browser, server):
    context = browser.new_context(
        viewport={"width": 360, "height": 700}, permissions=["clipboard-read", "clipboard-write"]
    )
    opened, requests, errors = context.new_page(), [], []
    opened.on("request", lambda request: requests.append(request.url))
    opened.on("pageerror", lambda error: errors.append(error))
    opened.goto(server.address)
    yield opened
    assert not errors and all(url.startswith((server.address, "data:", "blob:")) for url in requests)
    assert opened.evaluate("document.documentElement.scrollWidth") <= 360
    context.close()


def paste(page, link):
    page.fill("#text", link)
    page.keyboard.press("Enter")


def test_a_solve_gives_its_code_to_the_clipboard(page):
    paste(page, fixture("permaculture/16x16-solved"))
    expect(page.locator("#status")).to_contain_text("Solved")
    page.focus("#copy-code")
    page.keyboard.press("Enter")
    expect(page.locator("#copy-code")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == "TXIIL-LLILL-LXL-IEE"


def test_a_fault_lights_its_cells(page):
    paste(page, fixture("opposite-crosses/move-blocked"))
    page.focus("#faults button")
    light, board = page.locator("#lights div").bounding_box(), page.locator("#picture").bounding_box()
    cell = board["width"] / 7
    assert (round((light["y"] - board["y"]) / cell + 0.5), round((light["x"] - board["x"]) / cell + 0.5)) == (6, 4)


def test_choosing_a_genre_solving_and_converting(page):
    paste(page, penpa.dumps(drawn("@ . . .\n. . . .\n. . . @")))
    expect(page.locator("#status")).to_contain_text("Choose the genre")
    page.select_option("#genre", "masyu")
    expect(page.locator("#status")).to_contain_text("Incomplete")
    page.click("#solve")
    expect(page.locator("#solved")).to_contain_text("Unique")
    page.select_option("#format", "puzzlink")
    page.click("#convert")
    expect(page.locator("#converted")).to_have_value("https://puzz.link/p?mashu/4/3/i002")
    page.select_option("#format", "png")
    with page.expect_download() as download:
        page.click("#download")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")


def test_a_hostile_title_from_the_bookmarklets_address_is_text(page, server):
    title = "<img src=x onerror=alert(1)>" + "w" * 200
    link = penpa.dumps(replace(penpa.loads(fixture("masyu/typed-solved")), title=title))
    page.goto(f"{server.address}#{quote(link, safe='')}")
    expect(page.locator("#title")).to_have_text(title)
    assert page.locator("img").count() == 1
