"""Failures that are nobody's input and may pass by themselves."""


class Outage(Exception):
    """The text is for the operator's log. Players are only told to try again."""


class StoreUnavailable(Outage):
    """The database is full, locked or out of reach."""


class DiscordUnavailable(Outage):
    """Discord is failing or out of reach."""
