"""A mapping that forgets each item when Discord would forget its interaction."""

import time
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")

LIFE_SECONDS = 14.5 * 60


class Recent(Generic[K, V]):
    def __init__(self) -> None:
        self._items: dict[K, tuple[float, V]] = {}  # oldest first

    def put(self, key: K, value: V) -> None:
        self.pop(key)
        self._items[key] = time.monotonic() + LIFE_SECONDS, value

    def get(self, key: K) -> V | None:
        self._expire()
        return self._items[key][1] if key in self._items else None

    def pop(self, key: K) -> None:
        self._expire()
        self._items.pop(key, None)

    def _expire(self) -> None:
        while self._items and self._items[oldest := next(iter(self._items))][0] < time.monotonic():
            del self._items[oldest]
