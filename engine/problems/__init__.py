"""Every refusal, skip reason and remark of the engine, as a kind with its facts.

Each room's kinds are in the module of its name, and their sentences are in `wording/`.
"""

import gridhunt.engine.problems.wording  # noqa: F401  (it gives each kind its `str`)
from gridhunt.engine.problems.base import EngineProblem, Worded, problem_of, worded, worded_about
from gridhunt.engine.problems.quoting import excerpt, quoted

__all__ = ["EngineProblem", "Worded", "excerpt", "problem_of", "quoted", "worded", "worded_about"]
