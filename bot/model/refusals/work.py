"""Why something is refused that would cost too much to work out."""

from gridhunt.engine.errors import Problem


class WorkRefusal(Problem):
    pass


class ServerBusy(WorkRefusal):
    """Too many of the server's jobs are waiting."""


class TooMuchWork(WorkRefusal):
    """One job took too long, or its worker died."""
