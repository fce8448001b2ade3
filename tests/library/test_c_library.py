"""What `freecell c` writes, built by gcc under the address and undefined-behaviour sanitizers.

Its answers are checked in tests/test_install.py, on an optimised build.
"""

import json
import re

import pytest

from freecell.cli import main
from tests.library.support import (
    HERE,
    fuzz,
    run,
    sanitized_library,
    sanitized_program,
)

DOCS = HERE.parents[1] / "docs" / "embedding.md"


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return sanitized_library(tmp_path_factory.mktemp("library"), "-O0")


def test_the_command_writes_four_files_and_overwrites_none_of_yours(tmp_path, capsys):
    assert main(["c", str(tmp_path / "new"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"directory": str(tmp_path / "new")}
    names = {path.name for path in tmp_path.glob("new/[!.]*")}
    assert names == {"freecell.h", "freecell.c", "example.c", "CMakeLists.txt"}

    (tmp_path / "CMakeLists.txt").write_text("mine")
    assert main(["c", str(tmp_path)]) == 2
    assert (tmp_path / "CMakeLists.txt").read_text() == "mine"


def test_every_symbol_begins_with_freecell(library):
    symbols = run("nm", "--extern-only", "--defined-only", "-j", "freecell.o", cwd=library).split()
    assert "freecell_hint" in symbols
    assert [name for name in symbols if not name.startswith("freecell_")] == []


def test_no_arguments_crash_it(library):
    seen = fuzz(library, seed=1, rounds=20)
    never = {words for words, count in seen.items() if not count}
    assert never <= {
        "too few deals can be won under these rules to grade them",
        "the system refused the solver's memory",
    }


def test_the_example_tells_a_lost_deal_from_a_bad_number(library):
    example = sanitized_program(library, library / "example.c")
    assert run(example, 1, "fan", cwd=library, code=1) == "This deal cannot be won.\n"
    for bad in ("0", "-1", "12x", "9" * 30):
        assert run(example, bad, cwd=library, code=2) == ""


def test_the_program_in_the_docs_compiles_and_links(library):
    (source := library / "shown.c").write_text(
        re.search(r"(?s)```c\n(.*?)```", DOCS.read_text())[1]
    )
    sanitized_program(library, source)
