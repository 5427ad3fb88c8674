"""How a problem becomes English, and how that English leads back to the problem."""

from functools import singledispatch
from typing import Self

from gridhunt.engine.errors import Problem, Sentence


class EngineProblem(Problem):
    def __str__(self) -> str:
        return english(self)


@singledispatch
def english(problem: EngineProblem) -> str:
    """Each wording module registers the kinds of one room."""
    raise NotImplementedError(problem.__class__)


class Worded(str):
    """A problem's English, for fields that programs know as strings."""

    problem: Problem

    @classmethod
    def of(cls, problem: Problem) -> Self:
        text = cls(problem)
        text.problem = problem
        return text


def problem_of(text: str) -> Problem:
    return text.problem if isinstance(text, Worded) else Sentence(text)
