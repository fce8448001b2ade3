"""Builds the kernel into every wheel, editable ones too."""

from __future__ import annotations

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class KernelHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        recipe = runpy.run_path(str(Path(self.root, "kernel", "build.py")))
        recipe["build"]()
        build_data["artifacts"].append("/src/freecell/solver/kernel/built/*.*")
        build_data["pure_python"] = False
        build_data["tag"] = f"py3-none-{recipe['platform_names']()[1]}"
