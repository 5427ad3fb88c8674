"""A PostgreSQL server of our own, so that it can be crashed."""

import asyncio
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path
from typing import Self

# PostgreSQL refuses to run as root.
OWNER = "postgres" if os.getuid() == 0 else None


def programs() -> Path | None:
    """The folder of initdb and pg_ctl, which Debian keeps off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return Path(found).parent if found else None


class Postgres:
    async def __aenter__(self) -> Self:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self.url = f"postgresql://gridhunt@127.0.0.1:{self._port}/postgres"
        self._folder = tempfile.mkdtemp(prefix="gridhunt-postgres-")
        if OWNER:
            shutil.chown(self._folder, OWNER)
        await self._run("initdb", "-U", "gridhunt", "-A", "trust", "-E", "UTF8", "--no-sync")
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        if Path(self._folder, "postmaster.pid").exists():
            await self.stop("immediate")
        shutil.rmtree(self._folder)

    async def start(self) -> None:
        options = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        await self._run("pg_ctl", "start", "-w", "-l", f"{self._folder}/log", "-o", options)

    async def stop(self, mode: str) -> None:
        """`fast` is an orderly stop, and `immediate` a crash."""
        await self._run("pg_ctl", "stop", "-w", "-m", mode)

    async def _run(self, program: str, *arguments: str) -> None:
        folder = programs()
        if folder is None:
            raise SystemExit("This needs PostgreSQL's initdb and pg_ctl. Install its server.")
        await asyncio.to_thread(
            subprocess.run,
            [folder / program, "-D", self._folder, *arguments],
            user=OWNER,
            cwd="/",
            check=True,
            stdout=subprocess.DEVNULL,
        )
