"""Each problem is a value with English, and the released strings lead back to the values."""

import json
import pickle
import pkgutil
from dataclasses import asdict, fields, replace
from importlib import import_module
from itertools import product
from pathlib import Path

import pytest

from gridhunt.engine import BadInput, DoesNotFit, generate, problems, solve
from gridhunt.engine.errors import Problem, Sentence
from gridhunt.engine.lists import Reading, Skipped, read_list
from gridhunt.engine.problems import EngineProblem, gridfiles, lists, making, words

for module in pkgutil.iter_modules(problems.__path__):
    import_module(f"{problems.__name__}.{module.name}")

KINDS = [kind for family in EngineProblem.__subclasses__() for kind in family.__subclasses__()]

# For each type of fact, values that take a wording down its different branches.
FACTS = {
    bool: [False, True],
    int: [1, 7],
    float: [9000],
    str: ["x"],
    Path: [Path("words.txt")],
    int | None: [None, 7],
    str | None: [None, "x"],
    tuple[str, ...]: [("x",), ("x",) * 20],
    tuple[str | int, ...]: [("x",), ("x", 2, 3, 4)],
    tuple[tuple[int, str], ...]: [((1, "x"),)],
    words.CharacterReason: [words.HasDigit()],
    Problem: [words.NotText("application/pdf")],
}


def examples(kind):
    facts = (["cp1252"] if f.name == "code_page" else FACTS[f.type] for f in fields(kind))
    return [kind(*values) for values in product(*facts)]


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_is_worded_and_survives_pickle(kind):
    is_reason = issubclass(kind, words.CharacterReason | lists.EntryReason)
    for problem in examples(kind):
        text = str(problem)
        assert text.startswith(("has ", "is ", "mixes ")) if is_reason else text[-1] in ".…"
        copy = pickle.loads(pickle.dumps(BadInput(problem)))
        assert (copy.problem, str(copy)) == (problem, text)


def test_no_two_kinds_say_the_same():
    assert len({str(examples(kind)[0]) for kind in KINDS}) == len(KINDS) > 1


@pytest.mark.parametrize(
    ("call", "problem"),
    [
        (lambda: generate(["R2D2"]), words.Unspellable("R2D2", words.HasDigit())),
        (lambda: generate(["leek"], (0, 5)), making.ImpossibleSize(0, 5)),
        (lambda: generate(["leek"], secret="4"), making.UnspellableSecret("4", words.HasDigit())),
        (lambda: solve(["ABC", "ABC", "AB"]), gridfiles.UnevenRow(row=3, cells=2, width=3)),
        (lambda: read_list(b"%PDF-1.7"), words.NotText("application/pdf")),
    ],
)
def test_a_refusal_carries_its_facts(call, problem):
    with pytest.raises(BadInput) as refusal:
        call()
    assert refusal.value.problem == problem


def test_what_does_not_fit_crosses_to_another_process_whole():
    with pytest.raises(DoesNotFit) as refusal:
        generate(["hippopotamus"], 8)
    copy = pickle.loads(pickle.dumps(refusal.value))
    assert copy.problem == making.WordsTooLong(8, 8, False, 12, ("HIPPOPOTAMUS",))
    assert (copy.words, copy.size) == (("HIPPOPOTAMUS",), 12)
    assert str(copy) == "HIPPOPOTAMUS is too long for the 8×8 grid. Size 12 holds everything."


def test_a_reading_has_its_reasons_and_remarks_as_strings_and_as_values():
    reading = pickle.loads(pickle.dumps(read_list("leek\nox\nLeek")))
    [skipped] = reading.skipped
    assert skipped == Skipped(2, "ox", "has fewer than 3 letters")
    assert json.dumps(asdict(skipped)) == (
        '{"line": 2, "text": "ox", "reason": "has fewer than 3 letters"}'
    )
    assert skipped.problem == lists.TooFewLetters(3)
    assert reading.remarks == ("Passed over a duplicate: “Leek” (line 3).",)
    assert replace(reading, remarks=("Mine.", *reading.remarks)).remark_problems == (
        Sentence("Mine."),
        lists.DuplicatesPassedOver(1, ((3, "Leek"),)),
    )


def test_a_callers_own_text_is_a_sentence():
    assert Skipped(1, "ox", "is rude").problem == Sentence("is rude")
    assert Reading(remarks=("Mine.",)).remark_problems == (Sentence("Mine."),)
