"""Every refusal, skip reason and remark of the engine, as a kind with its facts."""

from gridhunt.engine.problems.quoting import excerpt, quoted

__all__ = ["excerpt", "quoted"]
