"""Settings, tokens and intents that cannot be used."""

import os
from pathlib import Path
from typing import Self

from gridhunt.bot.model.operating import OperatingProblem


class SettingsOfWrongType(OperatingProblem):
    says = "bot.gridhunt_settings must be a gridhunt.bot.Settings(...)."


class NoDatabaseNamed(OperatingProblem):
    says = "database must be the path of a file, or a postgresql:// URL."


class NoHostNamed(OperatingProblem):
    setting: str
    says = "{setting} must be an address, such as 127.0.0.1."


class NotAWebAddress(OperatingProblem):
    setting: str
    longest: int
    says = (
        "{setting} must be an address such as https://example.org/play, "
        "with no ?, # or password, in at most {longest} characters."
    )


class OutOfRange(OperatingProblem):
    setting: str
    least: int
    most: int
    says = "{setting} must be a whole number from {least} to {most}."


class UnreadableEnvFile(OperatingProblem):
    path: Path
    says = "Cannot read {path}. It must be a readable text file."


class EnvFileNotUnicode(OperatingProblem):
    setting: str
    says = "In .env, {setting} has a letter that cannot be read. Save the file as UTF-8."


class QuotedBackslashes(OperatingProblem):
    setting: str
    says = "In .env, write {setting} without double quotes: they spoil backslashes."


class EnvFileMisnamed(OperatingProblem):
    says = "No token. The editor saved your settings as .env.txt: rename it to .env."


class NoToken(OperatingProblem):
    says = (
        "No token. Copy it from the Bot page of https://discord.com/developers/applications, "
        "and put DISCORD_TOKEN=that-token in a file named .env here."
    )


class MangledToken(OperatingProblem):
    says = "DISCORD_TOKEN has a space or an odd character in it. Copy it again."


class WrongToken(OperatingProblem):
    says = (
        "Discord refused DISCORD_TOKEN. "
        "Press Reset Token on the Bot page of the developer portal, and put the new one in .env."
    )


class ShardIdsWithoutCount(OperatingProblem):
    says = "GRIDHUNT_SHARD_IDS needs GRIDHUNT_SHARD_COUNT. Set both, or neither."


class UnknownShardIds(OperatingProblem):
    highest: int
    says = "GRIDHUNT_SHARD_IDS takes numbers from 0 to {highest}, as 0,1 or 0-1."


class ShardsRefused(OperatingProblem):
    says = "Discord refused these shards. Check GRIDHUNT_SHARD_COUNT and GRIDHUNT_SHARD_IDS."


class TooFewShards(OperatingProblem):
    says = "The bot has too many servers for its shards. Raise GRIDHUNT_SHARD_COUNT."


class UnknownLogLevel(OperatingProblem):
    levels: str
    says = "GRIDHUNT_LOG_LEVEL must be one of {levels}."


class ExtraMissing(OperatingProblem):
    needed_by: str
    extra: str
    says = '{needed_by} needs an extra. In the checkout, run: pip install ".[{extra}]"'


class CannotListen(OperatingProblem):
    host: str
    port: int
    cause: str
    prefix: str
    says = "Cannot listen on {host}:{port} ({cause}). Change {prefix}_PORT or {prefix}_HOST."

    @classmethod
    def after(cls, error: Exception, host: str, port: int, prefix: str) -> Self:
        """asyncio's own text repeats the address. A failed look-up has no positive number."""
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "not an address of this machine"
        return cls(host, port, cause, prefix)


class NoGuildsIntent(OperatingProblem):
    says = "gridhunt needs the guilds intent. Turn it on in the bot's Intents."


class DemoListOnStandardInput(OperatingProblem):
    says = "The demo reads guesses from standard input, so WORDS must be a file."


class DemoCannotListen(OperatingProblem):
    host: str
    port: int
    cause: str
    says = "Cannot listen on {host}:{port} ({cause}). Change --port or GRIDHUNT_WEB_HOST."
