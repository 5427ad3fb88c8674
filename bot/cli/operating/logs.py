"""The log of `gridhunt run`: quiet, and never holding the token or what people wrote."""

import logging


class _WithoutToken(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._token, "[token]")


def start_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutToken(token))
    # Libraries never log at DEBUG: discord.py would write out every message, aiosqlite every word.
    logging.basicConfig(level="INFO" if level == "DEBUG" else level, handlers=[handler])
    logging.getLogger("gridhunt").setLevel(level)
    if level != "DEBUG":
        # It would warn of voice support and prefix commands, which this bot does not have.
        logging.getLogger("discord.ext.commands").setLevel("ERROR")
        logging.getLogger("discord.client").addFilter(_is_news)
        logging.getLogger("discord.shard").addFilter(_on_one_line)


def _is_news(record: logging.LogRecord) -> bool:
    return record.levelno > logging.INFO and "voice" not in record.getMessage()


def _on_one_line(record: logging.LogRecord) -> bool:
    """A lost connection is retried, and needs its cause but no traceback."""
    if record.exc_info and (error := record.exc_info[1]):
        record.msg = f"{record.getMessage()} ({str(error) or type(error).__name__})"
        record.args = record.exc_info = None
    return True
