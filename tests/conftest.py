import runpy
import signal
from pathlib import Path

ROOT = Path(__file__).parent.parent
# These compile for a long time. If one started last, the other worker would wait for it.
STARTED_FIRST = ("test_install.py", "test_c_library.py", "test_sanitized.py", "test_threads.py")


def pytest_configure(config):
    """Rebuilds a stale kernel before any test imports it."""
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job ignores it
    if not hasattr(config, "workerinput"):
        runpy.run_path(str(ROOT / "kernel" / "build.py"))["build"]()


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.path.name not in STARTED_FIRST)
