"""The letters that name a board's columns."""


def column_letter(column: int) -> str:
    return chr(ord("A") + column - 1)
