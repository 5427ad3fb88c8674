"""Whatever it is given, the reader answers with a sound reading or with BadInput.

Set GRIDHUNT_FUZZ_RUNS for a longer run.
"""

import os
import random
import re

from gridhunt.engine.errors import BadInput
from gridhunt.engine.lists import read_list
from gridhunt.engine.words import LANGUAGES, spell
from tests.engine.lists.test_workbook import archive, parts_of, workbook

RUNS = int(os.environ.get("GRIDHUNT_FUZZ_RUNS", "2000"))

WORDS = ["leek", "kale", "otter", "heron", "piña", "чайка", "ήλιος", "incir"]
MARKS = [
    *"\n\n\n\n,,;;\t\t  \"\"''=:|#*-_`()[]“”«»•.\r\x00\u0301\ufeff🦇я漢ß7",
    "1. ",
    " - ",
    "```",
]
HEADERS = ["word", "clue", "Word,Clue\n", "Answer\tHint\n", "sep=;\n"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251", "cp1252"]


def jumble(chance, parts):
    return "".join(chance.choices(parts, k=chance.randrange(30)))


def damaged(chance, data):
    data = bytearray(data)
    for _ in range(chance.randrange(4)):
        start = chance.randrange(len(data) + 1)
        data[start : start + chance.randrange(4)] = chance.randbytes(chance.randrange(3))
    return bytes(data)


def check(source, language=None):
    """Returns how many entries were read."""
    try:
        reading = read_list(source, language=language)
    except BadInput as error:
        assert len(str(error)) < 200, source
        return 0
    assert len({entry.word for entry in reading.entries}) == len(reading.entries), source
    for entry in reading.entries:
        assert entry.word == spell(entry.text.replace(",", ""), language), source
        assert 3 <= len(entry.word) <= 20 and entry.word.isupper(), source
        assert len(entry.text) <= 40 and len(entry.clue) <= 100, source
        assert not re.search(r"[\x00-\x1f]", entry.text + entry.clue), source
    for told in (*reading.remarks, *(s.text + s.reason for s in reading.skipped), reading.title):
        assert told.isprintable() and len(told) < 400, source
    return len(reading.entries)


def test_jumbled_text_and_damaged_files_are_read_or_refused():
    chance = random.Random(1)
    entries = 0
    for _ in range(RUNS):
        text = jumble(chance, WORDS * 3 + MARKS + HEADERS)
        language = chance.choice([None, *LANGUAGES])
        entries += check(text, language)
        check(damaged(chance, text.encode(chance.choice(ENCODINGS), "replace")), language)
    assert entries > RUNS // 4


def test_damaged_workbooks_are_read_or_refused():
    chance = random.Random(2)
    data = workbook(List=[["Word", "Clue"], ["owl", "Hoots"], ["mole", 7]])
    parts = parts_of(data)
    entries = 0
    for _ in range(RUNS // 40):
        name = chance.choice(sorted(parts))
        entries += check(archive(parts | {name: damaged(chance, parts[name])}))
        check(damaged(chance, data))
    assert entries > 0


def test_no_word_vanishes_without_a_trace():
    chance = random.Random(3)
    for _ in range(RUNS):
        words = chance.sample(WORDS[:4], 4)
        text = "".join("".join(chance.choices(MARKS[:26], k=3)) + word for word in words)
        try:
            reading = read_list(text)
        except BadInput:
            continue
        # A skipped entry takes its clue with it, and a message shortens a long line.
        lines = text.splitlines()
        traces = repr(reading) + "".join(lines[skipped.line - 1] for skipped in reading.skipped)
        assert all(word in traces for word in words) or "…" in traces, text
