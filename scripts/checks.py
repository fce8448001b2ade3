"""What `check` runs."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from scripts.environment import ROOT, call, install

# Programs that the tests run, each with the Debian packages that provide it.
BROWSER = "chromium-headless-shell"
NEEDS = {"git": "git", "gcc": "build-essential", "npm": "npm", BROWSER: BROWSER}
SLOW_NEEDS = {
    "--platforms": {
        "wine": "wine wine64",
        "qemu-aarch64": "qemu-user libc6-arm64-cross",
        "firefox-esr": "firefox-esr",
        "WebKitWebDriver": "webkit2gtk-driver",
        "xvfb-run": "xvfb xauth",
        "micromamba": "",
    },
    "--library": {"cmake": "cmake", "qemu-arm": "qemu-user"},
    "--peers": {"Xvfb": "xvfb libclass-xsaccessor-perl libexception-class-perl libpath-tiny-perl"},
}
# A file's tests share their builds, so they go to one worker, in the order of tests/conftest.py.
TWO_WORKERS = ["--numprocesses", "2", "--dist", "loadfile", "--no-loadscope-reorder"]


def need(program: str, packages: str) -> None:
    if shutil.which(program) or (program == BROWSER and os.environ.get("FREECELL_CHROMIUM")):
        return
    if not packages or not shutil.which("apt-get"):
        other = " Or name any Chromium in FREECELL_CHROMIUM." * (program == BROWSER)
        sys.exit(f"The tests need {program}: install it and run this again.{other}")
    as_root = ["sudo"] * (os.getuid() != 0) + ["env", "DEBIAN_FRONTEND=noninteractive"]
    call(*as_root, "apt-get", "update", "-qq")
    call(*as_root, "apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages.split())


def install_node_tools() -> None:
    modules = ROOT / "node_modules"
    if not modules.exists() or modules.stat().st_mtime < (ROOT / "package.json").stat().st_mtime:
        call("npm", "install", "--silent", "--no-package-lock", "--no-audit", "--no-fund")
        modules.touch()


def c_files() -> list[str]:
    listed = ["git", "ls-files", "--cached", "--others", "--exclude-standard", "*.[ch]"]
    names = subprocess.check_output(listed, cwd=ROOT, text=True).splitlines()
    return [name for name in names if (ROOT / name).exists()]


def format_code() -> None:
    call("ruff", "format", "--quiet")
    call("ruff", "check", "--quiet", "--fix")
    call("clang-format", "-i", *c_files())
    call("npm", "run", "--silent", "format")


def lint() -> None:
    with ThreadPoolExecutor() as pool:
        types = pool.submit(call, "mypy")  # it takes longer than all the others together
        call("ruff", "format", "--check")
        call("ruff", "check")
        call("clang-format", "--dry-run", "--Werror", *c_files())
        call("lint-imports")
        call("npm", "run", "--silent", "lint")
        call("npm", "run", "--silent", "typecheck")
        types.result()


def main(arguments: list[str]) -> None:
    flag = arguments.pop(0) if arguments[:1] and arguments[0] in ("--fix", *SLOW_NEEDS) else ""
    with ThreadPoolExecutor() as pool:
        python_tools = pool.submit(install, "check", ".[dev]")
        for program, packages in (NEEDS | SLOW_NEEDS.get(flag, {})).items():
            need(program, packages)
        install_node_tools()
        python_tools.result()
    if flag in SLOW_NEEDS:
        install("slow", ".[dev,slow]")
        folder = f"tests/slow/{flag.removeprefix('--')}"
        call("pytest", folder, *TWO_WORKERS, "--timeout=1800", *arguments)
    else:
        if flag == "--fix":
            format_code()
        lint()
        call("pytest", *TWO_WORKERS, *arguments)
