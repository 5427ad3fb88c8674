"""The settings that only a bot of its own has: its token, its shards and its log."""

import logging
import re
from collections.abc import Mapping

from gridhunt.bot.game import Shards
from gridhunt.bot.settings import whole_number
from gridhunt.engine import BadInput

MOST_SHARDS = 4096
_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")


def token_in(values: Mapping[str, str]) -> str:
    token = values.get("DISCORD_TOKEN", "").removeprefix("Bot ").strip()
    if not token:
        raise BadInput(
            "No token. Copy it from the Bot page of https://discord.com/developers/applications, "
            "and put DISCORD_TOKEN=that-token in a file named .env here."
        )
    if not re.fullmatch(r"[\x21-\x7e]+", token):
        raise BadInput("DISCORD_TOKEN has a space or an odd character in it. Copy it again.")
    return token


def shards_in(values: Mapping[str, str]) -> Shards | None:
    """None leaves the number of shards to Discord."""
    count = whole_number(values, "GRIDHUNT_SHARD_COUNT", 1, MOST_SHARDS)
    listed = values.get("GRIDHUNT_SHARD_IDS")
    if count is None:
        if listed:
            raise BadInput("GRIDHUNT_SHARD_IDS needs GRIDHUNT_SHARD_COUNT. Set both, or neither.")
        return None
    ids: set[int] = set()
    for part in re.split(r"[,\s]+", listed or f"0-{count - 1}"):
        span = re.fullmatch(r"(\d{1,4})(?:-(\d{1,4}))?", part, re.ASCII)
        if not span or not int(span[1]) <= int(span[2] or span[1]) < count:
            raise BadInput(
                f"GRIDHUNT_SHARD_IDS takes numbers from 0 to {count - 1}, as 0,1 or 0-1."
            )
        ids.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return Shards(count, frozenset(ids))


class _WithoutToken(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._token, "[token]")


def start_logging(values: Mapping[str, str], token: str) -> None:
    level = values.get("GRIDHUNT_LOG_LEVEL", "INFO").upper()
    if level not in _LEVELS:
        raise BadInput(f"GRIDHUNT_LOG_LEVEL must be one of {', '.join(_LEVELS)}.")
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutToken(token))
    # Libraries never log at DEBUG: discord.py would write out every message, aiosqlite every word.
    logging.basicConfig(level="INFO" if level == "DEBUG" else level, handlers=[handler])
    logging.getLogger("gridhunt").setLevel(level)
    if level != "DEBUG":
        # It would warn of voice support and prefix commands, which this bot does not have.
        logging.getLogger("discord.ext.commands").setLevel("ERROR")
        logging.getLogger("discord.client").addFilter(lambda r: "voice" not in r.getMessage())
        logging.getLogger("discord.client").addFilter(lambda r: r.levelno > logging.INFO)
