import runpy
from pathlib import Path

ROOT = Path(__file__).parent.parent


def pytest_configure(config):
    """Rebuilds a stale kernel before any test imports it."""
    if not hasattr(config, "workerinput"):
        runpy.run_path(str(ROOT / "kernel" / "build.py"))["build"]()
