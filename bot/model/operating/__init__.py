"""What concerns the operator: shards, health, outages, and problems to mend.

The problems reach a terminal, a log or a host's traceback, by `str(error)` and always in English.
So, unlike a player's refusals, each kind brings its own sentence.
"""

from typing import ClassVar

from gridhunt.engine.errors import Problem


class OperatingProblem(Problem):
    says: ClassVar[str]

    def __str__(self) -> str:
        return self.says.format_map(vars(self))
