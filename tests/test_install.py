"""The package works away from the checkout, built on a machine with no C compiler."""

import json
import os
import platform
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

from kernel.build import this_platform

ROOT = Path(__file__).parent.parent


def test_a_wheel_built_from_the_sdist_solves_a_deal_and_writes_the_site(tmp_path):
    environment = {**os.environ, "PATH": str(Path(sys.executable).parent)}

    def python(*arguments, **more):
        done = subprocess.run(
            [sys.executable, *arguments],
            cwd=tmp_path,
            env=environment | more,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    python("-m", "build", "--no-isolation", "--outdir", "dist", ROOT)
    (wheel,) = tmp_path.glob("dist/freecell-*-py3-none-*.whl")
    assert "none-any" not in wheel.name
    installed = tmp_path / "installed"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(installed)
    assert (installed / "freecell" / "py.typed").exists()

    path = {"PYTHONPATH": str(installed)}
    assert str(installed) in python("-c", "import freecell; print(freecell.__file__)", **path)
    result = json.loads(python("-m", "freecell", "solve", "617", "--json", **path))
    assert result["verdict"] == "solved"
    python("-m", "freecell", "site", "site", **path)
    assert list(tmp_path.glob("site/**/*.wasm.gz"))


@pytest.mark.parametrize(
    ("system", "libc", "local", "target", "tag"),
    [
        ("FreeBSD", "", "freebsd-14.1-RELEASE-amd64", "freebsd", "freebsd_14_1_release_amd64"),
        ("Linux", "", "linux-x86_64", "linux-musl", "musllinux_1_2_x86_64"),
        ("Linux", "glibc", "linux-x86_64", "linux-gnu.2.17", "manylinux2014_x86_64"),
        ("Darwin", "", "macosx-14.0-x86_64", "macos.11.0", "macosx_11_0_x86_64"),
        ("Windows", "", "win-amd64", "windows-gnu", "win_amd64"),
    ],
)
def test_a_wheel_is_tagged_for_its_own_system(monkeypatch, system, libc, local, target, tag):
    monkeypatch.setattr(platform, "machine", lambda: "amd64")
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "libc_ver", lambda: (libc, ""))
    monkeypatch.setattr(sysconfig, "get_platform", lambda: local)
    assert this_platform()[:2] == (f"x86_64-{target}", tag)
