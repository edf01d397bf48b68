import html
from dataclasses import replace
from random import Random

import pytest

import penpa
from tests.support import fixture

LINK = fixture("masyu/published")


def load(url, server, **options):
    return penpa.loads(url, short_links=penpa.ShortLinks([server.host], **options))


def test_redirects_are_followed_and_the_long_address_is_not_fetched(shortener):
    long = shortener.url("/penpa-edit/?" + LINK.partition("#")[2])
    shortener.redirect("/b", long)
    assert load(shortener.redirect("/a", "/b"), shortener).givens == penpa.loads(LINK).givens
    assert shortener.asked == ["/a", "/b"]


def test_an_unknown_host_is_not_contacted_at_any_hop(shortener, make_shortener):
    stranger = make_shortener()
    target = stranger.redirect("/x", LINK)
    with pytest.raises(penpa.ForeignShortLinkError, match="not contacted"):
        load(shortener.redirect("/a", target), shortener)
    with pytest.raises(penpa.LinkError, match="No puzzle link"):
        load(target, shortener)
    assert stranger.asked == []


def test_a_loop_ends(shortener):
    with pytest.raises(penpa.DeadShortLinkError, match="5 hops"):
        load(shortener.redirect("/a", "/a"), shortener)
    assert len(shortener.asked) == 6


@pytest.mark.parametrize(
    ("status", "words", "dead"), [(404, "is dead", True), (429, "too often", False), (503, "HTTP 503", False)]
)
def test_refusals(shortener, status, words, dead):
    shortener.routes["/a"] = status, {"Retry-After": "0"}, ""
    with pytest.raises(penpa.ShortLinkError, match=words) as raised:
        load(shortener.url("/a"), shortener)
    assert isinstance(raised.value, penpa.DeadShortLinkError) == dead
    assert len(shortener.asked) == (2 if status == 429 else 1)


def test_a_server_that_drips_bytes_times_out(shortener):
    with pytest.raises(penpa.ShortLinkError, match="did not answer"):
        load(shortener.url("/drip"), shortener, timeout=0.2)


def test_a_header_beyond_64_kib_is_read_and_one_beyond_the_limit_refused(shortener):
    puzzle = replace(penpa.loads(LINK), rules=Random(1).randbytes(70_000).hex())
    assert load(shortener.redirect("/a", penpa.dumps(puzzle)), shortener) == puzzle
    with pytest.raises(penpa.ShortLinkError, match="header longer"):
        load(shortener.redirect("/b", "x" * 2**21), shortener)


def test_a_preview_page(shortener):
    shortener.routes["/a"] = 200, {}, f'<p>{LINK[:90]}...</p><a href="{html.escape(LINK)}">Go on</a>'
    shortener.routes["/b"] = 200, {}, "<p>Buy now</p>"
    assert load(shortener.url("/a"), shortener) == penpa.loads(LINK)
    with pytest.raises(penpa.DeadShortLinkError, match="no puzzle link"):
        load(shortener.url("/b"), shortener)


def test_cache_and_offline(cli, shortener):
    arguments = "convert", shortener.redirect("/a", LINK), "--to", "penpa", "--shortener", shortener.host
    refused = cli(*arguments, "--offline")
    assert refused.status == 2 and "--offline" in refused.err
    assert cli(*arguments).out == cli(*arguments, "--offline").out == LINK + "\n"
    assert shortener.asked == ["/a"]


def test_the_library_uses_no_network_unless_asked():
    with pytest.raises(penpa.ShortLinkError, match="only on request"):
        penpa.loads("https://tinyurl.com/abc")


def test_a_short_sudokupad_id(shortener, monkeypatch):
    monkeypatch.setenv("PENPA_SUDOKUPAD_API", shortener.url("/api/puzzle/"))
    sudoku = penpa.loads(fixture("sudoku/published"))
    shortener.routes["/api/puzzle/abc12"] = 200, {}, penpa.convert(sudoku, "sudokupad").data.partition(".app/")[2]
    assert load("https://sudokupad.app/abc12", shortener).givens == sudoku.givens


@pytest.mark.parametrize(
    "address", ["sudokupad.app/sudoku.html?a=1&puzzleid=abc12&b=2", "sudokupad.svencodes.com/sudoku/abc12?setting-a=1"]
)
def test_a_short_id_elsewhere_in_the_address_and_a_reply_that_is_not_packed(shortener, monkeypatch, address):
    monkeypatch.setenv("PENPA_SUDOKUPAD_API", shortener.url("/"))
    shortener.routes["/abc12"] = 200, {}, "{ce:[[{v:4},],[,]],t:'Bare'}"
    assert load(address, shortener).title == "Bare"


@pytest.mark.parametrize("address", ["https://f-puzzles.com/?id=abc", "www.f-puzzles.com/?id=abc", "tinypuz.com/abc"])
def test_other_names_for_tinyurls_links(shortener, monkeypatch, address):
    monkeypatch.setattr("penpa.link.short.TINYURL", shortener.url("/"))
    shortener.redirect("/abc", LINK)
    assert load(address, shortener) == penpa.loads(LINK)


def test_tinyurls_own_header_wins_over_a_detour(shortener):
    shortener.routes["/a"] = 301, {"Location": "/preview/download/a", "X-TinyURL-Target": LINK}, ""
    assert load(shortener.url("/a"), shortener) == penpa.loads(LINK)
    assert shortener.asked == ["/a"]


@pytest.mark.parametrize(
    "page", ['<META http-equiv="refresh" content="0;URL={}">', "<meta content=\"1; url='{}'\" http-equiv=Refresh />"]
)
def test_a_meta_refresh_is_followed_to_a_known_shortener_only(shortener, make_shortener, page):
    stranger = make_shortener()
    shortener.routes["/a"] = 200, {}, page.format(html.escape(shortener.redirect("/b?x=1&y=2", LINK)))
    shortener.routes["/c"] = 200, {}, page.format(stranger.redirect("/d", LINK))
    assert load(shortener.url("/a"), shortener) == penpa.loads(LINK)
    with pytest.raises(penpa.ForeignShortLinkError):
        load(shortener.url("/c"), shortener)
    assert stranger.asked == []
