import html
import json
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

import checker
import penpa
from tests.support import fixture, solves

LINK = fixture("permaculture/published")
CLONE = fixture("permaculture/16x16-solved")


def wrap(text, width, newline="\n"):
    return newline.join(text[at : at + width] for at in range(0, len(text), width))


PASTES = {
    "quotes": lambda link: f"'{link}'",
    "angle brackets": lambda link: f"<{link}>",
    "markdown": lambda link: f"Try [this one]({link}).",
    "its own label": lambda link: f"[{link}]({link})",
    "an abridged label": lambda link: f'<a href="{html.escape(link)}">{link[:70]}...</a>',
    "prose": lambda link: f"See https://example.org/?p=123 or Penpa+ at {link} and tell me, p=1.",
    "a full stop": lambda link: f"Here: {link}.",
    "&amp;": lambda link: link.replace("&", "&amp;amp;"),
    "partly percent-encoded": lambda link: link.replace("+", "%2B"),
    "wholly percent-encoded": lambda link: quote(link, safe=""),
    "twice percent-encoded": lambda link: quote(quote(link, safe=""), safe=""),
    "spaces for plus": lambda link: link.replace("+", " ") + " thanks",
    "%20 for plus": lambda link: link.replace("+", "%20"),
    "spaces for line breaks": lambda link: (
        link[:70] + wrap(link[70:].partition("&")[0], 60, " ") + "".join(link[70:].partition("&")[1:])
    ),
    "quoted mail": lambda link: "> " + wrap(link, 72, "\r\n> "),
    "no padding": lambda link: link.replace("==&", "&").replace("=&", "&").rstrip("="),
    "no scheme": lambda link: link.removeprefix("https://"),
    "no host": lambda link: link.partition("#")[2],
    "question mark": lambda link: link.replace("#", "?"),
    "json": lambda link: json.dumps({"url": link}).replace("/", "\\/").replace("&", "\\u0026"),
    "utf-8 with a BOM": lambda link: f"{link}\r\n".encode("utf-8-sig"),
    "utf-16": lambda link: f"{link}\r\n".encode("utf-16"),
    "utf-16 without a BOM": lambda link: link.encode("utf-16-be"),
    "latin-1": lambda link: f"Rätsel: {link}".encode("latin-1"),
}


@pytest.mark.parametrize("link", [LINK, CLONE], ids=["published", "clone"])
@pytest.mark.parametrize("paste", PASTES)
def test_every_paste_reads_the_same(paste, link):
    assert penpa.loads(PASTES[paste](link)) == penpa.loads(link)


@given(
    st.sampled_from([LINK, *(case["url"] for case in solves())]),
    st.integers(20, 200),
    st.sampled_from(["\n", "\r\n", "\n    "]),
    st.sampled_from([str, html.escape, lambda link: link.replace("+", " "), lambda link: quote(link, safe="")]),
)
def test_a_link_may_be_wrapped_anywhere(link, width, newline, mangle):
    assert penpa.loads(wrap(mangle(link), width, newline) + "\nGood luck") == penpa.loads(link)


def test_links_are_found_in_order_with_their_lines():
    text = f"intro\n{LINK}\n{wrap(CLONE, 1000)}\n\n{LINK[:300]}\n{LINK} https://puzz.link/p?tapa/2/1/g."
    last = text.count("\n") + 1
    found = list(penpa.find(text))
    assert [item.line for item in found] == [2, 3, last - 1, last, last]
    assert found[-1].content.endswith("g.")
    assert penpa.read(found[3]) == penpa.loads(LINK)
    with pytest.raises(penpa.LinkError, match="holds 5 puzzles"):
        penpa.loads(text)


@given(st.integers(60, CLONE.index("=&l=") - 3))
def test_a_cut_link_is_named_and_never_gives_a_verdict_on_a_partial_solve(length):
    with pytest.raises(penpa.CutOffError, match="cut off"):
        penpa.loads(CLONE[:length])
    try:
        salvaged = penpa.loads(CLONE[:length], salvage=True)
    except penpa.CutOffError as error:
        assert "Not even the givens" in str(error)
        return
    whole = penpa.loads(CLONE)
    assert salvaged.givens == whole.givens and salvaged.losses
    if salvaged.answer != whole.answer:
        with pytest.raises(penpa.CutOffError, match="no verdict"):
            checker.check(salvaged)


def test_a_cut_in_the_stored_answer_leaves_the_puzzle():
    with pytest.raises(penpa.CutOffError, match=r"stored answer.*survives whole"):
        penpa.loads(LINK[:-30])
    salvaged = penpa.loads(LINK[:-30], salvage=True)
    assert salvaged.stored_answer is None and salvaged.givens == penpa.loads(LINK).givens


def test_a_link_that_the_shell_cut_at_its_ampersand():
    with pytest.raises(penpa.CutOffError, match="single quotes"):
        penpa.loads(LINK.partition("&")[0])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_a_file_keeps_its_accents_in_any_usual_encoding(encoding):
    drawing = "penpa-text 1\r\ntitle: Rätsel für 5 €\r\ngivens:\r\n+---+\r\n| o |\r\n+---+\r\n"
    assert penpa.loads(drawing.encode(encoding)).title == "Rätsel für 5 €"


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("See {}, then", "http://indi.example.org/pzpr/v3/p.html?tapa/3/3/ja8j"),
        ("[a]({})", "http://localhost:8000/p?type=editor&mashu/v:/f/4/4/030i00"),
        ("{}", "puzz.link/p?net=webrtc&key=k1&tapa/3/3/ja8j"),
        ("https://puzz.link/p?{}", "http://pzv.jp/p.html?tapa/3/3/ja8j"),
        ("https://puzz.link/p?type=player&{}", "https://example.org/p?tapa/3/3/ja8j"),
        ("https://swaroopg92.github.io/penpa-edit/?m=solve&p={}", "https://puzz.link/p?tapa/3/3/ja8j"),
        ("<{}> ok", "https://example.org/p?type=player&pzprv3/tapa/1/2/.%201%2C2%20//"),
    ],
)
def test_a_pzprjs_address_is_found_wherever_it_is_served(text, address):
    assert [found[:2] for found in penpa.find(text.format(address))] == [("puzzlink", address)]


@pytest.mark.parametrize("text", ["https://example.org/index.php?blog/2020/05/", "https://example.org/p?id=3/4/5"])
def test_other_queries_are_no_puzzles(text):
    assert not list(penpa.find(text))
