from array import array

def eject(
    grid: tuple[int, int, tuple[int, ...]],
    words: tuple[tuple[bytes, bytes, bytes], ...],
    slots: array[int],
    seed: int,
    steps: int,
    nearest: int,
    /,
) -> tuple[int, int]: ...
