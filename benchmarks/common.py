"""What the benchmarks share."""

import argparse
import compileall
import os
import subprocess
import sys
from collections.abc import Collection
from importlib import import_module
from pathlib import Path
from time import perf_counter

FREECELL = [sys.executable, "-m", "freecell"]
failures: list[str] = []


def parser(about: str | None, parts: Collection[str] = ()) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=about, formatter_class=argparse.RawTextHelpFormatter)
    made.add_argument("--data", type=Path, help="published results; see docs/performance.md")

    def part(name: str) -> str:
        if name not in parts:
            made.error(f"there is no part {name!r}")
        return name

    if parts:
        made.add_argument("parts", nargs="*", type=part, help=f"any of {', '.join(parts)}")
    return made


def published(data: Path | None, name: str) -> dict[int, int]:
    """By deal, the second number on each line of a file. Empty when there is no data folder."""
    try:
        lines = (data / name).read_text(encoding="utf-8").splitlines() if data else []
    except OSError as error:
        sys.exit(str(error))
    return {int(words[0]): int(words[-1]) for words in map(str.split, lines) if words}


def compile_as_installed() -> None:
    """Writes the bytecode that pip would, so that no timed process has to compile its modules."""
    for package in ("freecell", "click", "lazy_loader"):
        compileall.compile_dir(import_module(package).__path__[0], quiet=1)


def timed(*command: object, given: str = "") -> tuple[float, str]:
    started = perf_counter()
    done = subprocess.run(list(map(str, command)), input=given, capture_output=True, text=True)
    return perf_counter() - started, done.stdout


def with_peak(*command: object) -> tuple[float, str, int]:
    """As `timed`, with the peak size of the process in bytes."""
    started = perf_counter()
    with subprocess.Popen(
        list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        assert process.stdout
        printed = process.stdout.read()
        peak = os.wait4(process.pid, 0)[2].ru_maxrss
    return perf_counter() - started, printed, peak * (1 if sys.platform == "darwin" else 1024)


def require(condition: object, failure: str) -> None:
    if not condition:
        failures.append(failure)


def finish() -> None:
    sys.exit("\n".join(f"FAILED: {failure}" for failure in failures) or None)
