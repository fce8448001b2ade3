"""The binding to the compiled kernel. It is internal: programs use `freecell.solve`."""

from freecell.solver.kernel.batch import Batch, Workspace
from freecell.solver.kernel.library import version, wasm_path
from freecell.solver.kernel.search import POLISH_STATES, Search, Status

__all__ = ["POLISH_STATES", "Batch", "Search", "Status", "Workspace", "version", "wasm_path"]
