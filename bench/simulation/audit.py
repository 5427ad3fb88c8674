"""Compares what the bot stored and sent with what the model says that it should have."""

import asyncio
import re
import sqlite3
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bench.simulation import model
from bench.simulation.crowd import Crowd
from bench.simulation.table import Table, is_recap, round_of
from tests.loopback import text_of

LAST_GUESSES_SECONDS = 3  # after its limit, in which a round may be open or closed
QUERIES = (
    "SELECT id, round_id, user_id, verdict FROM guesses",
    "SELECT guild_id, period, user_id, words, firsts, bonuses FROM scores"
    " WHERE period = 'all' OR period LIKE 'round:%'",
    "SELECT id FROM rounds WHERE void = 0",
)


@dataclass
class Report:
    totals: Counter[str] = field(default_factory=Counter)
    differences: list[str] = field(default_factory=list)

    def show(self) -> None:
        print("Played:", ", ".join(f"{count:,} {what}" for what, count in self.totals.items()))
        print(f"Differences from the model: {len(self.differences)}")
        for difference in self.differences[:20]:
            print(" ", difference)


async def audit(crowd: Crowd, address: str, logs: list[Path], patience: float) -> Report:
    """Give the bot time to finish. It must then agree with the model twice running."""
    deadline, agreed = time.monotonic() + patience, 0
    while True:
        report = _compare(crowd, *await _read(address))
        agreed = 0 if report.differences else agreed + 1
        if agreed == 2 or (report.differences and time.monotonic() > deadline):
            break
        await asyncio.sleep(1 + len(crowd.tables) / 1000)
    for log in logs:
        if crash := re.search(r".* ERROR (gridhunt|asyncio).*\nTraceback", log.read_text()):
            report.differences.append(f"{log}: {crash[0]}")
    return report


async def _read(address: str) -> list[list[Any]]:
    if "://" not in address:
        with closing(sqlite3.connect(address)) as connection:
            return [connection.execute(query).fetchall() for query in QUERIES]
    import asyncpg

    server = await asyncpg.connect(address, server_settings={"search_path": "gridhunt"})
    try:
        return [list(map(tuple, await server.fetch(query))) for query in QUERIES]
    finally:
        await server.close()


def _compare(crowd: Crowd, guesses: list[Any], scores: list[Any], rounds: list[Any]) -> Report:
    report, stored = Report(), {row[0]: row[1:] for row in guesses}
    verdicts: dict[int, tuple[int, int, str]] = {}
    reactions: dict[int, list[str]] = {}
    finds: Counter[tuple[int, str, int]] = Counter()
    for table in crowd.tables:
        table.look()
        # A command may die with the bot, but only if its player was not told that it counted.
        lost = {
            guess_id
            for guess_id, exchange in table.commands.items()
            if guess_id not in stored and "✅" not in text_of(*exchange.replies)
        }
        if table.daily and len(table.rounds) != crowd.days:
            report.differences.append(f"{len(table.rounds)} dailies in channel {table.channel}")
        for round in table.rounds.values():
            result = model.play(round, lost)
            report.differences += _check_posts(table, round, result)
            report.totals["dailies" if round.daily else "quick rounds"] += 1
            report.totals.update(guesses=len(result.verdicts), finds=len(result.finders))
            for guess, verdict in result.verdicts.items():
                verdicts[guess.id] = round.id, guess.player, verdict
                if guess.typed and verdict in model.REACTIONS:
                    reactions[guess.id] = [model.REACTIONS[verdict]]
            for player in result.finders.values():
                finds.update((round.guild, p, player) for p in ("all", f"round:{round.id}"))
    # The hourglass is a courtesy, which a crash may cost.
    throttled = {guess_id for guess_id, (*_, verdict) in verdicts.items() if verdict == "throttled"}
    sent = {
        message: emojis
        for message, emojis in crowd.server.world.reactions.items()
        if emojis and not (message in throttled and emojis == ["⏳"])
    }
    totals = {who: (count, count, 0) for who, count in finds.items()}
    posted = {round_id: True for table in crowd.tables for round_id in table.rounds}
    report.totals.update(reactions=len(sent), posts=len(crowd.server.world.posts))
    report.differences += [
        *_differences("guess", verdicts, stored),
        *_differences("score", totals, {row[:3]: row[3:] for row in scores}),
        *_differences("reaction", reactions, sent),
        *_differences("round", posted, {round_id: True for (round_id,) in rounds}),
    ]
    return report


def _check_posts(table: Table, round: model.Round, result: model.Result) -> Iterator[str]:
    posts = [post for post in table.posts if round_of(post) == round.id]
    boards = [post["content"] for post in posts if not is_recap(post)]
    late = table.world.now() - round.closes_at
    over = result.cleared or late > 0
    if not result.cleared and 0 < late < LAST_GUESSES_SECONDS:
        over = len(posts) > len(boards)
    finders = re.findall(r"✅ \|*\*\*(.+?)\*\*\|* @\Wplayer(\d+)", boards[0])
    expected = {"boards": 1, "recaps": int(over), "finders": result.finders, "over": over}
    seen = {
        "boards": len(boards),
        "recaps": len(posts) - len(boards),
        "finders": {word.lower(): table.id_of(int(player)) for word, player in finders},
        "over": boards[0].partition("\n")[0].endswith("over"),
    }
    return _differences(f"round {round.id},", expected, seen)


def _differences(what: str, expected: Mapping[Any, Any], seen: Mapping[Any, Any]) -> Iterator[str]:
    for key in sorted(expected.keys() | seen.keys()):
        if expected.get(key) != seen.get(key):
            yield f"{what} {key}: expected {expected.get(key)}, got {seen.get(key)}"
