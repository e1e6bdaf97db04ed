"""MLIR's Python API with no LLVM. `tomlir.ir`, `tomlir.passmanager` and `tomlir.dialects` stand for those of `mlir`."""

from tomlir import dialects, ir, passmanager
from tomlir.dialects._modules import load

__all__ = ["dialects", "ir", "load", "passmanager"]
