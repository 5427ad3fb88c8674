"""Two processes, four shards and one PostgreSQL, through a bad morning; then the audit.

python -m bench.cluster --servers 2000 --seed 1

It makes a PostgreSQL server of its own, so it needs initdb and pg_ctl.
"""

import argparse
import asyncio
import signal
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

from bench.simulation.audit import Report, audit
from bench.simulation.bots import bot_process, dictionary_in
from bench.simulation.crowd import Crowd
from bench.simulation.postgres import Postgres
from tests.loopback import BotProcess, Server, World

TABLES_AT_ONCE = 24


class Cluster:
    def __init__(self, server: Server, folder: Path, url: str, stack: AsyncExitStack) -> None:
        self.logs: list[Path] = []
        self._server, self._folder, self._url, self._stack = server, folder, url, stack

    async def start(self, count: int, *shard_ids: str) -> list[BotProcess]:
        """One process for each run of shards, all at the same moment."""
        return await asyncio.gather(*(self._start(count, ids) for ids in shard_ids))

    async def stop(self, *bots: BotProcess) -> None:
        if any(statuses := await asyncio.gather(*(bot.stop() for bot in bots))):
            raise RuntimeError(f"The bots exited with {statuses}.")

    async def _start(self, count: int, ids: str) -> BotProcess:
        folder = self._folder / f"{len(self.logs)}-shards-{ids}-of-{count}"
        shards = {"GRIDHUNT_SHARD_COUNT": str(count), "GRIDHUNT_SHARD_IDS": ids}
        bot = bot_process(
            self._server, folder, self._url, GRIDHUNT_DICTIONARY=dictionary_in(folder), **shards
        )
        self.logs.append(bot.log)
        return await self._stack.enter_async_context(bot)


async def bad_morning(cluster: Cluster, crowd: Crowd, postgres: Postgres, pause: float) -> None:
    started = time.monotonic()

    async def then(step: str, seconds: float = pause) -> None:
        await asyncio.sleep(seconds)
        print(f"{time.monotonic() - started:4.0f} s  {step}", flush=True)

    async def restart_the_database(mode: str) -> None:
        await postgres.stop(mode)
        await asyncio.sleep(pause / 2)
        await postgres.start()

    crowd.next_morning(seconds_early=3 * pause + 2)
    owed = crowd.dailies_owed()
    await then("Start two processes, and a third that overlaps the first.", 0)
    first, second = await cluster.start(4, "0-1", "2-3")
    [spare] = await cluster.start(4, "0-1")
    await crowd.server.until(lambda: crowd.dailies_owed() < owed, "a daily", 3 * pause + 60)
    await then(f"Kill the first, with {crowd.dailies_owed()} of {owed} dailies still to post.", 0)
    await first.stop(signal.SIGKILL)
    await then("Crash the database.")
    await restart_the_database("immediate")
    await then("Kill the second, which has no spare, and start it again.")
    await second.stop(signal.SIGKILL)
    await second.start()
    await then("Deploy: start its successor, restart the database under both, stop the old one.")
    [successor] = await cluster.start(4, "2-3")
    await restart_the_database("fast")
    await asyncio.sleep(pause)
    await cluster.stop(second)
    await then("Reshard from four to six: start two new processes, stop the old ones in turn.")
    await cluster.start(6, "0-2", "3-5")
    for old in spare, successor:
        await asyncio.sleep(pause)
        await cluster.stop(old)
    await then("Stop playing.")


async def simulate(folder: Path, servers: int, seed: int, pause: float) -> Report:
    async with (
        Postgres() as postgres,
        Server(World(servers), rate_limits=False) as server,
        AsyncExitStack() as stack,
    ):
        crowd = Crowd(server, seed, daily_every=4)
        cluster = Cluster(server, folder, postgres.url, stack)
        yesterdays = await cluster.start(4, "0-1", "2-3")  # Both find an empty database.
        await crowd.set_up()
        await cluster.stop(*yesterdays)
        async with crowd.playing(TABLES_AT_ONCE, pause=0.2):
            await bad_morning(cluster, crowd, postgres, pause)
        return await audit(crowd, postgres.url, cluster.logs, patience=90 + servers / 10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--servers", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pause", type=float, default=10, help="seconds of play between steps")
    parser.add_argument("--keep", type=Path, help="a new folder for the logs")
    options = parser.parse_args()
    started = time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).absolute()
        report = asyncio.run(simulate(folder, options.servers, options.seed, options.pause))
    report.show()
    print(f"Took {time.monotonic() - started:.0f} s.")
    sys.exit(bool(report.differences))


if __name__ == "__main__":
    main()
