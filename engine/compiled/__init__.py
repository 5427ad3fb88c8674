"""The packer's search in C, for installs that had a compiler. Others search less far in Python."""

from gridhunt.engine.packing import Packer

__all__ = ["FastestPacker"]

FastestPacker: type[Packer]
try:
    from gridhunt.engine.compiled.packer import CompiledPacker as FastestPacker
except ImportError:
    FastestPacker = Packer
