"""How a problem becomes a sentence, and how its English leads back to the problem."""

from functools import singledispatch
from typing import Self

from gridhunt.engine.errors import Problem, Sentence
from gridhunt.engine.translation import ENGLISH, speaking


class EngineProblem(Problem):
    def __str__(self) -> str:
        with speaking(ENGLISH):
            return worded(self)


@singledispatch
def worded(problem: Problem) -> str:
    """In the language that is being spoken. Each wording module registers one room's kinds."""
    if isinstance(problem, EngineProblem):
        raise NotImplementedError(problem.__class__)
    return str(problem)


@singledispatch
def worded_about(reason: Problem, text: str) -> str:
    """Why `text` cannot be used, as a whole sentence. A reason alone has no subject."""
    return f"{text} {reason}."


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
