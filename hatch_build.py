"""Builds the kernel into every wheel, editable ones too."""

from __future__ import annotations

import os
import runpy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

BUILT = "freecell/solver/kernel/built"


class KernelHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        recipe = runpy.run_path(str(Path(self.root, "kernel", "build.py")))
        host = recipe["this_platform"]()
        if name := os.environ.get("FREECELL_PLATFORM"):
            host, self._aside = recipe["PLATFORMS"][name], TemporaryDirectory()
            recipe["build"](Path(self._aside.name), host)
            build_data["force_include"][self._aside.name] = BUILT
        else:
            recipe["build"]()
            build_data["artifacts"].append(f"/src/{BUILT}/*.*")
        build_data["pure_python"] = False
        build_data["tag"] = f"py3-none-{host.wheel_tag}"
