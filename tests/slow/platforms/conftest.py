import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


def run(*command, cwd=None, code=0, **environment):
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        stdin=subprocess.DEVNULL,
        text=True,
        errors="replace",
    )
    assert done.returncode == code, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def conda(folder, platform, *packages):
    flags = ["-q", "-y", "--override-channels", "-c", "conda-forge", "--platform", platform]
    run("micromamba", "create", *flags, "-p", folder, *packages)
    return folder


def copy_of_checkout(folder):
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, folder / name)
    return folder


def wheel(platform):
    """Built into dist/, where it stays."""
    flags = ["--wheel", "--no-isolation", "--outdir", ROOT / "dist"]
    output = run(sys.executable, "-m", "build", *flags, cwd=ROOT, FREECELL_PLATFORM=platform)
    return ROOT / "dist" / next(word for word in output.split()[::-1] if ".whl" in word)


@pytest.fixture(autouse=True)
def _plain_output(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
