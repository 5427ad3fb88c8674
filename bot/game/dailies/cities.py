"""The world's larger cities, each with its time zone. CREDITS.txt describes the table."""

import gzip
from importlib.resources import files
from typing import NamedTuple


class City(NamedTuple):
    """`names` are searchable, each between bars, with the usual one first."""

    name: str
    state: str
    country: str
    zone: str
    thousands: str
    names: str

    @property
    def label(self) -> str:
        return f"{self.name}, {self.state or self.country}"

    @property
    def usual_name(self) -> str:
        return self.names.split("|", 2)[1]


def cities() -> list[City]:
    """Largest first. Read each time, since a server needs them once and memory is for good."""
    table = (files("gridhunt.bot.game.dailies") / "cities.txt.gz").read_bytes()
    return [City(*line.split("\t")) for line in gzip.decompress(table).decode().splitlines()]
