"""Why a link to the play page opens nothing."""

from gridhunt.engine.errors import Problem


class DeadLink(Problem):
    pass


class ServedElsewhere(Problem):
    """Another process has the link's server now."""
