"""What every group of routes works with."""

from __future__ import annotations

from ..gateway import Gateway
from ..payloads import Json
from ..records import Exchange
from ..world import World


class BaseRoutes:
    def __init__(
        self, world: World, gateway: Gateway, exchanges: dict[str, Exchange], address: str
    ) -> None:
        self.world, self.gateway, self.exchanges, self.address = world, gateway, exchanges, address
        self.deprecated: list[str] = []
        self._nonces: dict[str, tuple[float, Json]] = {}
