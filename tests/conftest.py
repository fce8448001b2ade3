import runpy
import signal
from pathlib import Path

ROOT = Path(__file__).parent.parent
# These compile for a long time. If one started last, the other worker would wait for it.
STARTED_FIRST = ("test_install.py", "test_c_library.py", "test_sanitized.py", "test_threads.py")

# A stale kernel is rebuilt at once, since a folder's own conftest.py may load it before any hook.
runpy.run_path(str(ROOT / "kernel" / "build.py"))["build"]()


def pytest_configure():
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job ignores it


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.path.name not in STARTED_FIRST)
