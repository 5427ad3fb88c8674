"""Searches in C, for installs that had a compiler. Others pack in Python, and never eject."""

from typing import TYPE_CHECKING

from gridhunt.engine.making.search.packer import Packer

if TYPE_CHECKING:
    from gridhunt.engine.making.search.compiled.ejector import Ejector

__all__ = ["CompiledEjector", "FastestPacker"]

FastestPacker: type[Packer]
CompiledEjector: "type[Ejector] | None"
try:
    from gridhunt.engine.making.search.compiled.ejector import Ejector as CompiledEjector
    from gridhunt.engine.making.search.compiled.packer import CompiledPacker as FastestPacker
except ImportError:
    FastestPacker, CompiledEjector = Packer, None
