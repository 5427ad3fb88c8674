"""The letters that name a board's columns. They are Latin, which not every keyboard can type."""

from collections.abc import Mapping

LOOK_ALIKES: Mapping[str, str] = dict(
    zip("АВСЕНІКМОРТΑΒΕΗΙΚΜΝΟΡΤ", "ABCEHIKMOPTABEHIKMNOPT", strict=True)
)
# For the columns that no Russian letter looks like. A board in Cyrillic tells of these.
CYRILLIC_STAND_INS: Mapping[str, str] = dict(zip("ДФГИЙЛПЦЯЗ", "DFGIJLNQRS", strict=True))
# What a player may well try before reading that.
SOUND_ALIKES: Mapping[str, str] = {"Б": "B", "Х": "H", "Ж": "J"}


def column_letter(column: int) -> str:
    return chr(ord("A") + column - 1)
