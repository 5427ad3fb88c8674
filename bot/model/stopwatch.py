"""A player's time, written the same way by every front end."""


def duration(seconds: float) -> str:
    """As a stopwatch shows it."""
    minutes, rest = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"
