"""The installed `gridhunt run`, as a child process that talks only to the loopback."""

import sysconfig
from pathlib import Path

from tests.loopback import BotProcess, Server

GRIDHUNT = str(Path(sysconfig.get_path("scripts"), "gridhunt"))


def bot_process(server: Server, folder: Path, address: str, **settings: str) -> BotProcess:
    return BotProcess(
        server,
        [GRIDHUNT, "run"],
        folder,
        ready="Ready as",
        hurried=True,
        GRIDHUNT_DATABASE=address,
        GRIDHUNT_REQUESTS_PER_SECOND="2000",
        **settings,
    )
