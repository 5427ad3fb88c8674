import json
import random

import pytest

from gridhunt.engine.lists import read_list, write_list
from gridhunt.engine.puzzle import Entry
from tests.engine.lists.test_fuzz import MARKS, RUNS, jumble

TEXTS = [
    *["leek", "bok choy", "Washington, D.C.", "'tis", "jack-o’-lantern", "peña", "pena", "чайка"],
    *["Word", "Clue", "French", "English", "T. rex", "a. leek", "- kale", "_owl_", "up - down"],
]
CLUE_PARTS = [*MARKS, *TEXTS, "::", " = ", "(v.)", "<b>", "&nbsp;", "[sound:x]", "{", "}", "\\"]


def test_an_ordinary_list_is_written_as_people_type_it():
    text = 'bok choy\nmole = Digs, and says "hm" (rarely)\n"Washington, D.C." = "a, b = c"\n'
    assert write_list(read_list(text).entries) == text


def test_a_lone_phrase_stays_one_entry():
    assert write_list([Entry("BOKCHOY", "bok choy")]) == '"bok choy"\n'


def test_a_first_entry_that_looks_like_a_header_gets_a_real_one():
    entries = [Entry("WORD", "word"), Entry("LINE", "line")]
    assert write_list(entries) == 'Word,Clue\n"word",""\n"line",""\n'


@pytest.mark.parametrize("language", [None, "es"])
def test_whatever_was_read_is_written_so_that_it_reads_back_the_same(language):
    chance = random.Random(1)
    total = 0
    for _ in range(RUNS // 2):
        records = [
            {"word": text, "clue": chance.choice(["", jumble(chance, CLUE_PARTS)])}
            for text in chance.sample(TEXTS, chance.randrange(5))
        ]
        source = chance.choice([json.dumps(records), jumble(chance, CLUE_PARTS + ["\n"] * 9)])
        try:
            entries = read_list(source, language=language).entries
        except ValueError:
            continue
        text = write_list(entries, language=language)
        assert read_list(text.encode(), language=language).entries == entries, text
        total += len(entries)
    assert total > RUNS // 4
