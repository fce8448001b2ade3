"""Compiles the kernel with Zig, for one platform and for WebAssembly.

Installing the package runs this. In a checkout, `python kernel/build.py` rebuilds a stale kernel.
To make a wheel for another platform, set FREECELL_PLATFORM to one of PLATFORMS.
"""

from __future__ import annotations

import hashlib
import platform
import re
import runpy
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

KERNEL = Path(__file__).resolve().parent
BUILT = KERNEL.parent / "src" / "freecell" / "solver" / "kernel" / "built"
SOURCES = sorted(KERNEL.glob("*.c"))
AUDITOR = KERNEL.parent / "auditor" / "audit.c"
AUDITOR_DECLARATIONS = """
const char *audit_start(void *memory, size_t bytes, char **rules, char **lines);
int audit_run(void *audit, uint64_t until);
uint64_t audit_states(void *audit);
"""
WARNINGS = ["-std=gnu11", "-Wall", "-Wextra", "-Wshadow", "-Werror", "-Wno-psabi"]
# The second flag keeps loops in the cache of decoded instructions on Intel's Skylake family.
AVX2 = ["-march=x86_64_v3", "-mbranches-within-32B-boundaries", "-fomit-frame-pointer"]
# The page fetches each module only when it needs it.
WASM_MODULES = {
    "rules": ("deal.c", "game.c"),
    "kernel": ("search.c", "any_suit.c", "coach.c", "deal.c", "game.c"),
    "picture": ("picture.c", "find.c"),
}


class Platform(NamedTuple):
    target: str  # Zig's name. Giving one keeps Zig from using this very processor
    wheel_tag: str
    suffix: str


PLATFORMS = {
    "linux-x86_64": Platform("x86_64-linux-gnu.2.17", "manylinux2014_x86_64", "so"),
    "linux-arm64": Platform("aarch64-linux-gnu.2.17", "manylinux2014_aarch64", "so"),
    "musl-x86_64": Platform("x86_64-linux-musl", "musllinux_1_2_x86_64", "so"),
    "musl-arm64": Platform("aarch64-linux-musl", "musllinux_1_2_aarch64", "so"),
    "macos-x86_64": Platform("x86_64-macos.11.0", "macosx_11_0_x86_64", "dylib"),
    "macos-arm64": Platform("aarch64-macos.11.0", "macosx_11_0_arm64", "dylib"),
    "windows-x86_64": Platform("x86_64-windows-gnu", "win_amd64", "dll"),
    "windows-arm64": Platform("aarch64-windows-gnu", "win_arm64", "dll"),
}


def this_platform() -> Platform:
    cpu = platform.machine().lower()
    cpu = {"amd64": "x86_64", "aarch64": "arm64"}.get(cpu, cpu)
    system = platform.system().lower()
    target = f"{cpu}-{system}"
    if system == "linux":
        has_glibc = platform.libc_ver()[0] == "glibc"
        system, target = ("linux", f"{target}-gnu") if has_glibc else ("musl", f"{target}-musl")
    elif system == "darwin":
        system = "macos"
    # Any other system, such as a BSD, gets the tag that its own Python gives a local build.
    local_tag = re.sub(r"[-. ]", "_", sysconfig.get_platform()).lower()
    return PLATFORMS.get(f"{system}-{cpu}", Platform(target, local_tag, "so"))


def zig_cc(*arguments: str | Path) -> None:
    """Zig caches each object under its source's path. With paths relative to the kernel's folder,
    every copy of that folder shares the cache, and only what has changed is compiled."""
    command = [sys.executable, "-m", "ziglang", "cc", *WARNINGS, "-O3", "-s", "-I."]
    relative = [
        part.relative_to(KERNEL) if isinstance(part, Path) and KERNEL in part.parents else part
        for part in arguments
    ]
    subprocess.run([*command, *relative], cwd=KERNEL, check=True)


def compile_and_link(arguments: list[str | Path], out: Path) -> None:
    """Compiles each source in a process of its own. Zig locks an object in its cache until it
    exits, so two builds that each held several could wait on each other for ever."""
    flags = [part for part in arguments if isinstance(part, str)]
    compiling = [flag for flag in flags if not flag.startswith(("-shared", "-Wl,"))]
    sources = [part for part in arguments if isinstance(part, Path)]
    objects = [out.with_name(f"{out.stem}-{source.stem}.o") for source in sources]
    for source, made in zip(sources, objects, strict=True):
        zig_cc(*compiling, "-c", source, "-o", made)
    zig_cc(*flags, *objects, "-o", out)


def digest() -> str:
    """Names this kernel: it changes with any source file, the weights, or this recipe."""
    names = sorted(path.as_posix() for path in KERNEL.rglob("*.*"))
    files = (Path(name) for name in names if name.endswith((".c", ".h", ".inc", ".py")))
    text = "".join(path.read_text(encoding="utf-8") for path in (*files, AUDITOR))
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def targets(host: Platform) -> dict[str, list[str | Path]]:
    """Each file to build, with its flags and sources."""
    shared: list[str | Path] = ["-target", host.target, "-shared", "-fPIC"]
    native = [*shared, *SOURCES]
    found = {f"portable.{host.suffix}": native}
    found[f"auditor.{host.suffix}"] = [*shared, "-DAUDIT_LIBRARY", AUDITOR]
    if host.target.startswith("x86_64"):
        found[f"avx2.{host.suffix}"] = [*native, *AVX2]
    for module, names in WASM_MODULES.items():
        text = "".join((KERNEL / name).read_text(encoding="utf-8") for name in names)
        functions = re.findall(r"(?m)^\w[\w *]*\b(fc_\w+)\(", text)
        found[f"{module}.wasm"] = [
            *("-target", "wasm32-freestanding", "-nostdlib", "-msimd128", "-mbulk-memory"),
            *("-Wl,--no-entry", *(f"-Wl,--export={name}" for name in (*functions, "__heap_base"))),
            *(KERNEL / name for name in names),
        ]
    return found


def c_library() -> dict[str, str]:
    """The text that `freecell c` ships. It is not compiled here, and holds what the page does."""
    joiner = runpy.run_path(str(KERNEL / "library" / "amalgamate.py"))
    sources = dict.fromkeys([*WASM_MODULES["rules"], *WASM_MODULES["kernel"]])
    header = joiner["HEADER"].read_text(encoding="utf-8")
    return {"freecell.h": header, "freecell.c": joiner["amalgamate"](sources)}


def build(out: Path = BUILT, host: Platform | None = None) -> None:
    """Fills `out` with the libraries, their declarations, the C library's text, and the digest."""
    host = host or this_platform()
    stamp, version = out / "version.txt", digest()
    if (
        (out / f"portable.{host.suffix}").exists()
        and stamp.exists()
        and stamp.read_text() == version
    ):
        return
    import cffi

    header = "".join((KERNEL / name).read_text("utf-8") for name in ("freecell.h", "coach.h"))
    declarations = re.sub(r"(?m)^#.*$", "", header)
    flags = targets(host)
    out.mkdir(parents=True, exist_ok=True)
    # Built aside and moved in, since a running program may have the old files open.
    with tempfile.TemporaryDirectory(dir=out) as name, ThreadPoolExecutor() as pool:
        aside = Path(name).resolve()
        jobs = [pool.submit(compile_and_link, flags[file], aside / file) for file in flags]
        ffi = cffi.FFI()
        ffi.cdef(declarations + AUDITOR_DECLARATIONS)
        ffi.set_source("declarations", None)
        ffi.compile(tmpdir=name)
        texts = c_library()
        for file, text in texts.items():
            (aside / file).write_bytes(text.encode())
        for job in jobs:
            job.result()
        for file in (*flags, *texts, "declarations.py"):
            (aside / file).replace(out / file)
    stamp.write_text(version)


if __name__ == "__main__":
    build()
