"""The checkout's own environment, for `run` and `check`. It needs the standard library alone."""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
LEAST_PYTHON = (3, 11)


def call(*command: str | Path) -> None:
    """Runs a step in the checkout, with the environment's programs first. A failure ends all."""
    path = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"
    program = shutil.which(command[0], path=path) or command[0]
    environment = {**os.environ, "PATH": path, "PYTHONDONTWRITEBYTECODE": ""}
    if code := subprocess.call([program, *command[1:]], cwd=ROOT, env=environment, stdout=2):
        sys.exit(code)


def install(name: str, requirement: str) -> None:
    """Installs the checkout, unless that was done under this name since its sources changed."""
    if sys.version_info < LEAST_PYTHON:
        sys.exit(f"freecell needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    maker, python = VENV / "made-by", f"{sys.version} in {sys.base_prefix}, for {ROOT}"
    if not _holds(maker, python):
        if Path(sys.prefix).resolve() == VENV:  # activated, so it cannot be cleared from within
            call(sys.executable, "-m", "ensurepip")
        else:
            call(sys.executable, "-m", "venv", "--clear", VENV)
        maker.write_text(python, "utf-8")
    stamp, sources = VENV / f"installed-{name}", _digest()
    if not _holds(stamp, sources):
        note = "Installing into .venv and compiling the kernel; this takes a minute, once."
        print(note, file=sys.stderr)
        # Most modules are never imported, and compiling them all takes longer than installing.
        flags = ["--quiet", "--disable-pip-version-check", "--no-compile"]
        call("python", "-m", "pip", "install", *flags, "-e", requirement)
        stamp.write_text(sources, "utf-8")


def run_program(name: str, arguments: list[str]) -> NoReturn:
    command = [str(PROGRAMS / name), *arguments]
    if sys.platform != "win32":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the program to handle
    sys.exit(subprocess.call(command))


def _holds(path: Path, text: str) -> bool:
    return path.exists() and path.read_text("utf-8") == text


def _digest() -> str:
    paths = [ROOT / "pyproject.toml", ROOT / "auditor" / "audit.c"]
    paths += sorted((ROOT / "kernel").rglob("*.*"))
    return hashlib.sha256(b"".join(p.read_bytes() for p in paths if p.suffix != ".pyc")).hexdigest()
