"""Compiles the kernel with Zig, for this machine and for WebAssembly.

Installing the package runs this. In a checkout, `python kernel/build.py` rebuilds a stale kernel.
"""

from __future__ import annotations

import hashlib
import platform
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

KERNEL = Path(__file__).resolve().parent
BUILT = KERNEL.parent / "src" / "freecell" / "solver" / "kernel" / "built"
SOURCES = sorted(KERNEL.glob("*.c"))
WARNINGS = ["-std=gnu11", "-Wall", "-Wextra", "-Wshadow", "-Werror", "-Wno-psabi"]
NATIVE_ONLY = {"fc_batch_run", "fc_has_avx2"}

_MACHINES = {"amd64": "x86_64", "arm64": "aarch64"}


def machine() -> str:
    name = platform.machine().lower()
    return _MACHINES.get(name, name)


def platform_names() -> tuple[str, str]:
    """Zig's name for this platform, and a wheel's. Naming one keeps Zig from using this CPU."""
    cpu = machine()
    if sys.platform == "darwin":
        return f"{cpu}-macos.11.0", f"macosx_11_0_{platform.machine()}"
    if sys.platform == "win32":
        return f"{cpu}-windows-gnu", f"win_{platform.machine().lower()}"
    if platform.libc_ver()[0] == "glibc":
        return f"{cpu}-linux-gnu.2.17", f"manylinux2014_{cpu}"
    return f"{cpu}-linux-musl", f"musllinux_1_2_{cpu}"


def zig_cc(*arguments: str | Path) -> None:
    command = [sys.executable, "-m", "ziglang", "cc", *WARNINGS, "-O3", "-s", *arguments]
    subprocess.run(command, check=True)


def digest() -> str:
    """Names this kernel: it changes with any source file, the weights, or this recipe."""
    files = [path for kind in ("*.[ch]", "*.py", "weights/*") for path in sorted(KERNEL.glob(kind))]
    text = "".join(path.read_text(encoding="utf-8") for path in files)
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def targets(declarations: str) -> dict[str, list[str]]:
    """Each file to build, with its flags."""
    native = ["-target", platform_names()[0], "-shared", "-fPIC"]
    functions = sorted(set(re.findall(r"\b(fc_\w+)\(", declarations)) - NATIVE_ONLY)
    wasm = [
        *("-target", "wasm32-freestanding", "-nostdlib", "-msimd128", "-mbulk-memory"),
        "-Wl,--no-entry",
        *(f"-Wl,--export={name}" for name in (*functions, "__heap_base")),
    ]
    suffix = {"darwin": "dylib", "win32": "dll"}.get(sys.platform, "so")
    found = {"kernel.wasm": wasm, f"portable.{suffix}": native}
    if machine() == "x86_64":
        found[f"avx2.{suffix}"] = [*native, "-march=x86_64_v3"]
    return found


def build(out: Path = BUILT) -> None:
    """Fills `out` with the libraries, their declarations for cffi, and the kernel's digest."""
    stamp, version = out / "version.txt", digest()
    if stamp.exists() and stamp.read_text() == version:
        return
    import cffi

    header = (KERNEL / "freecell.h").read_text(encoding="utf-8")
    declarations = re.sub(r"(?m)^#.*$", "", header)
    flags = targets(declarations)
    out.mkdir(parents=True, exist_ok=True)
    # Built aside and moved in, since a running program may have the old files open.
    with tempfile.TemporaryDirectory(dir=out) as name, ThreadPoolExecutor() as pool:
        aside = Path(name)
        jobs = [pool.submit(zig_cc, *flags[file], *SOURCES, "-o", aside / file) for file in flags]
        ffi = cffi.FFI()
        ffi.cdef(declarations)
        ffi.set_source("declarations", None)
        ffi.compile(tmpdir=name)
        for job in jobs:
            job.result()
        for file in (*flags, "declarations.py"):
            (aside / file).replace(out / file)
    stamp.write_text(version)


if __name__ == "__main__":
    build()
