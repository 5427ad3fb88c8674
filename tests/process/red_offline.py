"""Starts Red without its one call to the outside, which asks for its own latest version."""

from redbot.__main__ import main
from redbot.core import _events


async def no_newer_version():
    return None, None


assert hasattr(_events, "fetch_latest_red_version_info"), "Find where this Red checks its version."
_events.fetch_latest_red_version_info = no_newer_version

if __name__ == "__main__":
    main()
