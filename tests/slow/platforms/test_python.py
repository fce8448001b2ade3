"""The wheels, and the package on Windows under Wine and on Arm under qemu."""

import json
import subprocess
import sys
import zipfile

import pytest

from freecell import Rules, deal, solve, sweep, write_board
from kernel.build import PLATFORMS, build
from tests.slow.platforms.conftest import conda, copy_of_checkout, run, wheel
from tests.study.support import rows, wait_until

FIRST_BYTES = {"so": b"\x7fELF", "dll": b"MZ", "dylib": b"\xcf\xfa\xed\xfe"}


@pytest.mark.parametrize("name", [name for name in PLATFORMS if not name.startswith("musl")])
def test_a_wheel_holds_its_platforms_kernel(name):
    path, (_, tag, suffix) = wheel(name), PLATFORMS[name]
    assert path.name.endswith(f"{tag}.whl")
    library = zipfile.ZipFile(path).read(f"freecell/solver/kernel/built/portable.{suffix}")
    assert library.startswith(FIRST_BYTES[suffix])


def install(platform, uv_name, folder):
    flags = ["--python-platform", uv_name, "--python-version", "3.11", "--only-binary", ":all:"]
    run("uv", "pip", "install", "-q", *flags, "--target", folder, f"{wheel(platform)}[study]")


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    folder = tmp_path_factory.mktemp("windows")
    python = conda(folder / "python", "win-64", "python=3.11", "pip")
    # Wine cannot tell lib from Lib. It also lacks calls that Python 3.12 makes.
    if (python / "lib").exists():
        (python / "lib").rename(folder / "lib")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WINEPREFIX", str(folder / "prefix"))
        patch.setenv("WINEDEBUG", "-all")
        patch.setenv("WINEDLLOVERRIDES", "mscoree=;mshtml=;ucrtbase=n,b")
        patch.setenv("WINEPATH", f"Z:{python};Z:{python}/Library/bin")
        run("wineboot", "-i")
        run("winecfg", "-v", "win10")
        yield python
        subprocess.run(["wineserver", "-k"], check=False)


@pytest.fixture(scope="module")
def windows(wine):
    install("windows-x86_64", "windows", wine / "Lib" / "site-packages")
    return ["wine", wine / "python.exe"]


@pytest.fixture(scope="module")
def arm(tmp_path_factory):
    python = conda(tmp_path_factory.mktemp("arm") / "python", "linux-aarch64", "python=3.11")
    install("linux-arm64", "aarch64-manylinux_2_28", python / "lib/python3.11/site-packages")
    return ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", python / "bin" / "python3.11"]


@pytest.fixture(params=["windows", "arm"])
def freecell(request):
    return [*request.getfixturevalue(request.param), "-m", "freecell"]


def test_the_same_answers(freecell):
    answers = run(*freecell, "solve", 617, 11982, "--json", code=1).splitlines()
    for number, line in zip((617, 11982), answers, strict=True):
        assert json.loads(line) | {"seconds": 0} == solve(deal(number)).to_json() | {"seconds": 0}


def test_a_stored_sweep_is_killed_and_resumes(freecell, tmp_path):
    deals = 8_000 if freecell[0] == "wine" else 600  # so that it outlasts its first save
    # qemu keeps a record of every page that was ever mapped, so the memory must be small.
    budget = ["--max-states", "20k", "--memory", "32M", "--workers", "2"]
    command = [*freecell, "sweep", f"1-{deals}", "--cells", "2", *budget, "--out", "kept"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(list(map(str, command)), cwd=tmp_path, **pipes) as first:
        wait_until(lambda: any(tmp_path.glob("kept/*.parquet")))
        first.kill()
    assert 0 < len(rows(tmp_path / "kept")) < deals
    run(*command, cwd=tmp_path)
    sweep(f"1-{deals}", Rules(cells=2), max_states=20_000, memory=2**25, out=tmp_path / "clean")
    assert rows(tmp_path / "kept") == rows(tmp_path / "clean")


def test_windows_wildcards_pipes_memory_and_open_files(windows, tmp_path):
    for number in (1, 2):
        (tmp_path / f"{number}.txt").write_text(write_board(deal(number)))
    assert run(*windows, "-m", "freecell", "solve", "*.txt", cwd=tmp_path).count("Solved") == 2
    script = """if True:
        import subprocess, sys, threading, freecell
        from freecell.study.workers.allocation import allocated_memory
        print(allocated_memory() > 2**28)
        command = [sys.executable, "-m", "freecell", "pick", "-n", "9999"]
        picking = subprocess.Popen(command, stdout=subprocess.PIPE)
        picking.stdout.readline(), picking.stdout.close()
        print(picking.wait())
        freecell.sweep("1-10", out="open")
        threading.Timer(2, open("open/deals-0000000000000001.parquet").close).start()
        print(freecell.sweep("1-20", out="open").solved)
    """
    (tmp_path / "script.py").write_text(script)
    assert run(*windows, "script.py", cwd=tmp_path).split() == ["True", "141", "20"]


def test_run_on_windows(wine, tmp_path):
    """Zig does not start under Wine, so the kernel is compiled here, and pip is given its files."""
    checkout, files = copy_of_checkout(tmp_path / "checkout"), tmp_path / "wheels"
    build(checkout / "src/freecell/solver/kernel/built", PLATFORMS["windows-x86_64"])
    (tmp_path / "build.in").write_text("hatchling\neditables\nziglang==0.15.2")
    target = ["--python-version", "3.11", "--only-binary", ":all:"]
    sources = [checkout / "pyproject.toml", tmp_path / "build.in"]
    pins = tmp_path / "pins.txt"
    run("uv", "pip", "compile", *sources, *target, "--python-platform", "windows", "-o", pins)
    download = [sys.executable, "-m", "pip", "download", "--no-deps", "--platform", "win_amd64"]
    run(*download, *target, "-r", pins, "-d", files)
    offline = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": f"Z:{files}"}
    output = run("wine", wine / "python.exe", "run", "solve", 617, cwd=checkout, **offline)
    assert "Solved in" in output
