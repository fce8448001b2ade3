"""The tests, with each dependency at the lowest version that the package declares."""

import os
import sys

from tests.slow.platforms.conftest import copy_of_checkout, run


def test_the_lowest_declared_versions(tmp_path):
    checkout, python = copy_of_checkout(tmp_path / "checkout"), tmp_path / "venv/bin/python"
    run("uv", "venv", "-q", "--python", sys.executable, tmp_path / "venv")
    adding = ["uv", "pip", "install", "-q", "--python", python]
    declared = ["-r", "pyproject.toml", "--extra", "study", "--extra", "cluster"]
    run(*adding, "--resolution", "lowest-direct", *declared, "-e", ".", cwd=checkout)
    pins = run("uv", "pip", "freeze", "--python", python, "--exclude-editable")
    (tmp_path / "pins.txt").write_text(pins)
    tools = [
        "pytest",
        "pytest-timeout",
        "pytest-xdist",
        "hypothesis",
        "pandas",
        "duckdb",
        "playwright",
    ]
    run(*adding, "-c", tmp_path / "pins.txt", *tools)
    folders = [
        f"tests/{name}" for name in ("game", "formats", "solver", "analysis", "study", "cli")
    ]
    path = f"{python.parent}{os.pathsep}{os.environ['PATH']}"
    tests = [*folders, "tests/site/test_commands.py"]
    assert " passed" in run(python, "-m", "pytest", "-q", "-n2", *tests, cwd=checkout, PATH=path)
