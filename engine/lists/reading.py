"""What came of reading a list."""

from dataclasses import dataclass

from gridhunt.engine.errors import Problem
from gridhunt.engine.problems import problem_of
from gridhunt.engine.puzzle import Entry


@dataclass(frozen=True, slots=True)
class Skipped:
    """An entry that cannot be used. `reason` reads on from `text`: "R2D2" "has a digit; …"."""

    line: int
    text: str
    reason: str

    @property
    def problem(self) -> Problem:
        """The reason as a kind with its facts."""
        return problem_of(self.reason)


@dataclass(frozen=True, slots=True)
class Reading:
    """`remarks` tell whatever else was passed over or guessed, each as a sentence."""

    entries: tuple[Entry, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    remarks: tuple[str, ...] = ()
    title: str = ""

    @property
    def remark_problems(self) -> tuple[Problem, ...]:
        """Each remark as a kind with its facts."""
        return tuple(map(problem_of, self.remarks))
