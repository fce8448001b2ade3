"""Finds and loads what `kernel/build.py` built."""

from __future__ import annotations

import sys
from importlib import import_module
from pathlib import Path
from typing import Any

BUILT = Path(__file__).with_name("built")
_SUFFIX = {"darwin": "dylib", "win32": "dll"}.get(sys.platform, "so")

try:
    ffi: Any = import_module("freecell.solver.kernel.built.declarations").ffi
except ModuleNotFoundError as error:
    if not (error.name or "").startswith("freecell."):
        raise
    raise ImportError("the kernel is not built: install the package with pip") from error


def load(name: str) -> Any:
    """The "portable" library, or on x86-64 the "avx2" one. Both give the same answers.

    The "auditor" is apart from both.
    """
    return ffi.dlopen(str(BUILT / f"{name}.{_SUFFIX}"))


lib: Any = load("portable")
if lib.fc_has_avx2():
    lib = load("avx2")


def version() -> str:
    """A digest of the kernel's source and weights."""
    return (BUILT / "version.txt").read_text()


def wasm_path(module: str = "kernel") -> Path:
    return BUILT / f"{module}.wasm"
