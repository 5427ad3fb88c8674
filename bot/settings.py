"""Settings, from code, the environment or `.env`."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from gridhunt.engine import BadInput
from gridhunt.engine.decoding import decode

DISCORDS_RATE = 50


@dataclass(frozen=True, kw_only=True, repr=False)
class Settings:
    """What the game needs wherever it runs. No repr, since `database` may hold a password."""

    database: str | os.PathLike[str] = "gridhunt.db"
    dictionary: str | os.PathLike[str] | None = None
    requests_per_second: int = DISCORDS_RATE
    metrics_port: int | None = None
    metrics_host: str = "127.0.0.1"

    @classmethod
    def from_environment(cls) -> Self:
        values = environment()
        rate = whole_number(values, "GRIDHUNT_REQUESTS_PER_SECOND", 1, 1_000_000)
        return cls(
            database=values.get("GRIDHUNT_DATABASE", cls.database),
            dictionary=values.get("GRIDHUNT_DICTIONARY"),
            requests_per_second=rate or cls.requests_per_second,
            metrics_port=whole_number(values, "GRIDHUNT_METRICS_PORT", 1, 65535),
            metrics_host=values.get("GRIDHUNT_METRICS_HOST", cls.metrics_host),
        )


def environment() -> dict[str, str]:
    """The environment over `.env`, less what is blank. A host's own environment is not changed."""
    merged = {**_dotenv(Path(".env")), **{name: v for name, v in os.environ.items() if v.strip()}}
    return {name: value.strip() for name, value in merged.items() if value and value.strip()}


def whole_number(values: Mapping[str, str], name: str, least: int, most: int) -> int | None:
    if name not in values:
        return None
    text = values[name]
    if not (text.isascii() and text.isdigit() and len(text) < 10 and least <= int(text) <= most):
        raise BadInput(f"{name} must be a whole number from {least} to {most}.")
    return int(text)


def _dotenv(path: Path) -> Mapping[str, str | None]:
    from io import StringIO

    from dotenv import dotenv_values

    if not path.is_file():
        return {}
    try:
        # PowerShell's `>` writes UTF-16, and Notepad may add a byte-order mark.
        return dotenv_values(stream=StringIO(decode(path.read_bytes()).text))
    except (OSError, BadInput):
        raise BadInput(f"Cannot read {path.absolute()}. It must be a readable text file.") from None
