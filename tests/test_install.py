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
from tests.library.support import STRICT, ZIG_CC, check_same_hints, pythons_answers, run

ROOT = Path(__file__).parent.parent


def python(folder, *arguments):
    """Runs it in `folder`, with no compiler on the path, on the package that is installed there."""
    paths = {"PATH": str(Path(sys.executable).parent), "PYTHONPATH": str(folder / "installed")}
    command = [sys.executable, *arguments]
    done = subprocess.run(
        command, cwd=folder, env=os.environ | paths, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("away")
    python(folder, "-m", "build", "--no-isolation", "--outdir", "dist", ROOT)
    (wheel,) = folder.glob("dist/freecell-*-py3-none-*.whl")
    assert "none-any" not in wheel.name
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "installed")
    return folder


@pytest.fixture(scope="module")
def c_library(folder):
    python(folder, "-m", "freecell", "c", "engine")
    run(*ZIG_CC, *STRICT, "-O1", "-g0", "-fPIC", "-c", "freecell.c", cwd=folder / "engine")
    return folder / "engine"


def test_a_wheel_built_from_the_sdist_solves_a_deal_and_writes_the_site(folder):
    installed = folder / "installed"
    assert (installed / "freecell" / "py.typed").exists()
    assert str(installed) in python(folder, "-c", "import freecell; print(freecell.__file__)")
    result = json.loads(python(folder, "-m", "freecell", "solve", "617", "--json"))
    assert result["verdict"] == "solved"
    python(folder, "-m", "freecell", "site", "site")
    assert list(folder.glob("site/**/*.wasm.gz"))


def test_its_c_example_wins_by_the_hints_of_python_and_node(c_library, tmp_path):
    run("gcc", *STRICT, "example.c", "freecell.o", "-o", "example", cwd=c_library)
    check_same_hints(c_library / "example", tmp_path, [5, 64])


def test_its_c_library_gives_a_cpp_program_pythons_answers(c_library):
    flags = [*STRICT, "-std=c++17", "-pedantic", "-I."]
    run("g++", *flags, ROOT / "tests/library/answers.cpp", "freecell.o", cwd=c_library)
    answers = map(json.loads, run("./a.out", cwd=c_library).splitlines())
    assert {name: numbers for name, *numbers in answers} == pythons_answers()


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
