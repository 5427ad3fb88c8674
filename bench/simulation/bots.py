"""The installed `gridhunt run`, as a child process that talks only to the loopback."""

import sysconfig
from pathlib import Path

from bench.simulation.model import BONUS_WORDS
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


def dictionary_in(folder: Path) -> str:
    """The model's bonus words, as a value for GRIDHUNT_DICTIONARY."""
    folder.mkdir(parents=True, exist_ok=True)
    file = folder / "bonus-words.txt"
    file.write_text("\n".join(sorted(BONUS_WORDS)).lower())
    return str(file)
