"""A slow, plain search that shares no code with the engine."""

from importlib import resources

STEPS = {
    "n": (-1, 0), "ne": (-1, 1), "e": (0, 1), "se": (1, 1),
    "s": (1, 0), "sw": (1, -1), "w": (0, -1), "nw": (-1, -1),
}  # fmt: skip


def readings(rows, words):
    """For each word that is there, the set of its (row, column, direction), counted from 1."""
    words = set(words)
    longest = max(map(len, words))
    found = {}
    for row in range(len(rows)):
        for column in range(len(rows[0])):
            for direction, (down, right) in STEPS.items():
                r, c, letters = row, column, ""
                while 0 <= r < len(rows) and 0 <= c < len(rows[0]) and len(letters) < longest:
                    letters += rows[r][c]
                    if letters in words:
                        found.setdefault(letters, set()).add((row + 1, column + 1, direction))
                    r, c = r + down, c + right
    return found


def plain(key):
    return {
        word: {(place.row, place.column, place.direction.value) for place in places}
        for word, places in key.items()
    }


def data_lines(name):
    return (
        (resources.files("gridhunt.engine.words") / "data" / name).read_text("utf-8").splitlines()
    )


LIST_WORDS = [
    word.upper()
    for word in data_lines("english.txt")
    if word.isascii() and word.islower() and 4 <= len(word) <= 8
]
