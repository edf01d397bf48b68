"""The cost of reading links, and of refusing them."""

import base64
import json
import re
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory

import penpa
from penpa.link.payload import expand
from tests.benchmarks.measure import PENPA, cases, race, report, seconds_and_megabytes
from tests.penpa.test_bad_input import EDITOR, lz_bomb
from tests.support import inflated, packed, raw_link


def decoding():
    links = [case["url"] for case in cases("links")]
    payloads = [base64_text + "==" for link in links for base64_text in re.findall("[#?&][par]=([^&#]*)", link)]
    # Undoing the abbreviations is not part of the bare cost, so it is done beforehand.
    lines = [
        line
        for link in links
        for line in expand(inflated(link)).split("\n")
        if line[:1] in ("[", "{") and "]~" not in line
    ]

    def bare():
        for payload in payloads:
            zlib.decompress(base64.b64decode(payload), -15).decode()
        for line in lines:
            json.loads(line)

    def ours():
        for link in links:
            penpa.loads(link)

    floor, cost = race(bare, ours, rounds=25)
    report("base64, inflate and json.loads", 1e6 * floor / len(links), "microseconds a link")
    report("penpa.loads", cost / floor, "times that", most=4)


def limits():
    hostile = {
        "deflate bomb": EDITOR + packed("0" * 2**28),
        "abbreviation bomb": EDITOR + packed("x" + "z8" * (2**22 - 1)),
        "huge header": raw_link({0: "square,1000000,1000000,38,0,1,1,152,152,24,24"}),
        "deep JSON": raw_link({3: "[" * 10**6 + "]" * 10**6}),
        "lz-string bomb": "https://sudokupad.app/scl" + lz_bomb(),
    }
    with TemporaryDirectory() as folder:
        for name, link in hostile.items():
            (file := Path(folder, "link.txt")).write_text(link)
            time, memory = seconds_and_megabytes(*PENPA, "check", file, status=2)
            report(name, time, "s", most=2)
            report(name, memory, "MB", most=200)
