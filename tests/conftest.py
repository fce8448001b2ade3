import runpy
import signal
from pathlib import Path

ROOT = Path(__file__).parent.parent


def pytest_configure(config):
    """Rebuilds a stale kernel before any test imports it."""
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job ignores it
    if not hasattr(config, "workerinput"):
        runpy.run_path(str(ROOT / "kernel" / "build.py"))["build"]()
