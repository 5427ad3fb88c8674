"""Counted nouns, each a whole item in a row of figures."""

from gridhunt.engine.translation import ngettext


def words(count: int) -> str:
    return ngettext("{count:,} word", "{count:,} words", count)


def bonus_words(count: int) -> str:
    return ngettext("{count:,} bonus word", "{count:,} bonus words", count)


def firsts(count: int) -> str:
    # Translators: a first is the point for being the first to find a word.
    return ngettext("{count:,} first", "{count:,} firsts", count)


def clues(count: int) -> str:
    return ngettext("{count:,} clue", "{count:,} clues", count)


def hints(count: int) -> str:
    return ngettext("{count:,} hint", "{count:,} hints", count)


def days(count: int) -> str:
    return ngettext("{count:,} day", "{count:,} days", count)


def players(count: int) -> str:
    return ngettext("{count:,} player", "{count:,} players", count)


def lists(count: int) -> str:
    return ngettext("{count:,} list", "{count:,} lists", count)
