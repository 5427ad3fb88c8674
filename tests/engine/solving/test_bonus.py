import pytest

from gridhunt.engine import BadInput, Dictionary, Direction, Entry, Grid, Place, Puzzle
from gridhunt.engine.solving import bonus_dictionary, bonus_words, key_of


def bonuses(rows, listed=(), dictionary=None):
    grid = Grid(tuple(rows))
    puzzle = Puzzle(grid, tuple(Entry(word, word) for word in listed), key_of(grid, listed))
    return bonus_words(puzzle, dictionary or bonus_dictionary())


def test_a_bonus_lies_outside_any_one_listed_word():
    found = bonuses(["REDWOODS", "QQQQQQQQ", "QQWOODQQ"], ["REDWOOD"])
    assert found == {
        "REDWOODS": (Place(1, 1, Direction.E),),
        "WOOD": (Place(3, 3, Direction.E),),
        "WOODS": (Place(1, 4, Direction.E),),
    }


def test_a_listed_word_read_backwards_is_no_bonus():
    assert bonuses(["QDRAWERQ"], ["DRAWER"]) == {}


def test_a_bonus_has_four_letters_or_more():
    assert list(bonuses(["OXEN"], dictionary=Dictionary(["ox", "oxe", "oxen"]))) == ["OXEN"]


@pytest.mark.parametrize("word", ["PARIS", "NASA", "BLVD", "XVII"])
def test_names_and_abbreviations_are_no_bonus(word):
    assert word not in bonus_dictionary()


@pytest.mark.parametrize(
    "word", ["SHIT", "SHITTIER", "RAPED", "BITCHES", "ORGIES", "GOOKS", "RETARDED", "СУКА"]
)
def test_an_obscenity_or_slur_is_no_bonus_whatever_the_dictionary(word):
    assert bonuses([word], dictionary=Dictionary([word])) == {}


@pytest.mark.parametrize("word", ["BUTTER", "SPICY", "GRAPE", "CLASS", "RAPIER"])
def test_an_innocent_word_that_only_looks_like_one_is_a_bonus(word):
    assert word in bonuses([word])


def test_an_operators_file_replaces_the_dictionary(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("árbol\nsol\nnube\n", encoding="utf-16")
    assert list(bonus_dictionary(path)) == ["ARBOL", "NUBE"]
    assert bonus_dictionary(path) is bonus_dictionary(path)


def test_a_dictionary_that_cannot_be_used_is_refused(tmp_path):
    with pytest.raises(BadInput, match="Cannot read the dictionary"):
        bonus_dictionary(tmp_path / "absent.txt")
    (tmp_path / "empty.txt").write_text("\n")
    with pytest.raises(BadInput, match="no usable words"):
        bonus_dictionary(tmp_path / "empty.txt")
