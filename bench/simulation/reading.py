"""What a player makes of the bot's messages."""

import re
import unicodedata

from tests.loopback import text_of
from tests.loopback.limits import walk
from tests.loopback.world import Json

PLAYER = r"@\Wplayer(\d+)"


def kind_of(post: Json) -> str:
    """By its last button."""
    _, action, detail, *_ = _last_button(post).split(":")
    if action == "announced":
        return "share" if detail == "round" else "champion"
    return {"top": "board", "recap": "recap"}[action]


def round_of(post: Json) -> int:
    """0 for a champion."""
    return int(re.findall(r"\d+", _last_button(post))[0])


def words_to_find(message: Json) -> list[str]:
    listed = ", ".join(re.findall(r"^Find: (.*)", text_of(message), re.MULTILINE))
    return [spelled(text) for text in listed.split(", ") if text]


def spelled(text: str) -> str:
    return re.sub("[^A-Z]", "", unicodedata.normalize("NFD", text.upper()))


def _last_button(post: Json) -> str:
    *_, button = walk(post["components"])
    return button["custom_id"]
