from collections.abc import Callable

def improve(
    task: tuple[int, int, int, bytes],
    placements: tuple[list[bytes | None], Callable[[int], bytes], int, int],
    allowed: bytes,
    packing: tuple[bytes, int, int],
    chance: bytes,
    budget: tuple[float, float, int],
    /,
) -> tuple[bytes, int, int, bytes]: ...
