import json

import pytest
from click.testing import CliRunner

from gridhunt.bot.cli.main import main

GRID = "Q W O L F\nQ Q Q Q O\nK A Y Q X\nQ Q Q Q Q\n"


@pytest.fixture
def solve(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, grid=GRID, words=None):
        if words is not None:
            (tmp_path / "words.txt").write_text(words, encoding="utf-8")
            arguments = ("words.txt", *arguments)
        return CliRunner().invoke(main, ["solve", "-", *arguments], input=grid)

    return run


def test_text_gives_each_words_place_and_direction(solve):
    result = solve(words="yak\nwolf\n")
    assert result.stdout == "WOLF  row 1, column 2, e\nYAK   row 3, column 3, w\n"
    assert (result.exit_code, result.stderr) == (0, "")


def test_a_missing_word_is_named_and_exits_with_one(solve):
    result = solve(words="fox\nlynx\n")
    assert (result.exit_code, result.stderr) == (1, "Missing: LYNX\n")
    assert result.stdout == "FOX  row 1, column 5, s\n"


def test_json_has_strips_and_the_missing_words(solve):
    result = solve("--format", "json", words="yak, lynx, fox")
    fox = {"row": 1, "column": 5, "direction": "s", "strip": 17, "position": 1}
    yak = {"row": 3, "column": 3, "direction": "w", "strip": 11, "position": 3}
    assert json.loads(result.stdout) == {
        "found": [{"word": "FOX", "places": [fox]}, {"word": "YAK", "places": [yak]}],
        "missing": ["LYNX"],
    }
    assert result.exit_code == 1


def test_strips_are_read_in_the_words_direction(solve):
    assert solve("--format", "strips", words="yak").stdout == "YAK\tXQYAK\t3\t11\tw\n"


def test_with_no_list_the_dictionary_is_searched(solve):
    def words(*arguments):
        return [line.split()[0] for line in solve(*arguments).stdout.splitlines()]

    assert words() == ["FLOW", "WOLF"]
    assert {"FLOW", "FOX", "LOW", "YAK"} <= set(words("--min-length", "3"))


def test_the_minimum_length_applies_to_a_list_too(solve):
    result = solve("--min-length", "4", words="wolf\nfox\nelk\n")
    assert (result.exit_code, result.stdout) == (0, "WOLF  row 1, column 2, e\n")


@pytest.mark.parametrize("language", [[], ["--language", "es"]])
def test_a_grids_own_letters_are_found(solve, language):
    result = solve(*language, grid="ñandu\nxxxxx\n", words="ñandú")
    assert result.stdout == "ÑANDU  row 1, column 1, e\n"


def test_what_make_prints_can_be_solved(solve):
    words = "heron\negret\nstork\n"
    made = CliRunner().invoke(main, ["make", "-", "--seed", "1", "--key"], input=words).stdout
    key = made.split("\n\n")[-1]
    assert sorted(solve(grid=made, words=words).stdout.splitlines()) == sorted(key.splitlines())


def test_bad_input_exits_with_two_and_says_why(solve):
    for result, message in [
        (solve(grid="ABC\nAB\nABC\n"), "Row 2 has 2 cells"),
        (solve("absent.txt"), "There is no file absent.txt"),
        (solve("-"), "Only one of GRID and WORDS"),
    ]:
        assert (result.exit_code, result.stdout) == (2, "")
        assert message in result.stderr


def test_a_file_named_twice_holds_the_grid_and_the_list(solve, tmp_path):
    (tmp_path / "both.txt").write_text(f"loup;wolf\nyack;yak\n\n{GRID}", encoding="utf-8")
    result = CliRunner().invoke(main, ["solve", "both.txt", "./both.txt", "--columns", "clue,word"])
    assert result.stdout == "WOLF  row 1, column 2, e\nYAK   row 3, column 3, w\n"
    assert (result.exit_code, result.stderr) == (0, "Read lines 4 to 7 as the grid.\n")
    assert solve("-", grid=f"{GRID}\nwolf, yak").stdout == result.stdout


def test_a_file_named_twice_that_has_no_list_is_refused(tmp_path):
    (file := tmp_path / "grid.txt").write_text(GRID, encoding="utf-8")
    result = CliRunner().invoke(main, ["solve", str(file), str(file)])
    assert result.exit_code == 2
    assert "has a grid, but no list" in result.stderr


def test_a_lists_columns_can_be_named(solve):
    result = solve("--columns", "-,word", words="loup,wolf\nrenard,fox\n")
    assert (result.exit_code, result.stdout.split()[::6]) == (0, ["FOX", "WOLF"])


def test_an_entry_with_a_comma_is_found(solve):
    assert solve(words='"wo, lf"\nyak\n').stdout.split()[::6] == ["WOLF", "YAK"]


def test_json_holds_every_place_of_a_word_that_has_thousands(tmp_path):
    (tmp_path / "same.txt").write_text(("A" * 20 + "\n") * 20)
    arguments = ["solve", str(tmp_path / "same.txt"), "-", "--format=json"]
    [found] = json.loads(CliRunner().invoke(main, arguments, input="aaa").stdout)["found"]
    assert len(found["places"]) == 4 * 20 * 18 + 4 * 18 * 18
