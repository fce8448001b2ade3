"""The C library on other compilers and systems, long fuzzing, and the hints of 100 deals."""

import pytest

from freecell.c_library import build_library
from tests.library.support import (
    STRICT,
    ZIG_CC,
    as_the_example_prints,
    check_same_hints,
    fuzz,
    pythons_hints,
    run,
    sanitized_library,
)

# Zig has no system libraries for these, so they are compiled but not linked.
COMPILED = ["aarch64-linux-android", "arm-linux-androideabi", "aarch64-ios", "x86_64-windows-msvc"]
LINKED = ["x86_64-windows-gnu", "aarch64-macos"]
RUN_WITH = {
    "x86_64-linux-musl": [],
    "aarch64-linux-musl": ["qemu-aarch64"],
    "arm-linux-musleabihf": ["qemu-arm"],
}


@pytest.fixture
def library(tmp_path):
    return build_library(tmp_path / "library")


@pytest.mark.parametrize("target", [*COMPILED, *LINKED, *RUN_WITH])
def test_clang_builds_it_for(library, target):
    clang = [*ZIG_CC, *STRICT, "-O2", "-g0", "-target", target]
    if target in COMPILED:
        run(*clang, "-ffreestanding", "-fbuiltin", "-c", "freecell.c", "-o", "built", cwd=library)
    else:
        run(*clang, "example.c", "freecell.c", "-o", "built", cwd=library)
    assert b"freecell_" in (library / "built").read_bytes() or target not in COMPILED
    if target in RUN_WITH:
        printed = run(*RUN_WITH[target], "./built", 164, cwd=library)
        assert printed.splitlines() == as_the_example_prints(pythons_hints(164))


def test_cmake_and_gcc_build_an_example_with_pythons_and_nodes_hints(library, tmp_path):
    run("cmake", "-B", "build", "-DBUILD_SHARED_LIBS=ON", "-DCMAKE_C_COMPILER=gcc", cwd=library)
    run("cmake", "--build", "build", cwd=library)
    check_same_hints(library / "build" / "example", tmp_path / "package", range(1, 101))


def test_long_fuzzing(tmp_path):
    assert fuzz(sanitized_library(tmp_path, "-O1"), seed=2, rounds=2000)["no error"] > 50_000
