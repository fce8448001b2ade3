"""The kernel's folders include one another only in the order that its README gives."""

import re
from pathlib import Path

KERNEL = Path(__file__).parents[2] / "kernel"
ORDER = re.findall(r"(?m)^\| `(\w+)/` \|", (KERNEL / "README.md").read_text(encoding="utf-8"))
ABOVE_THE_SEARCH = ORDER[ORDER.index("vision") + 1 :]


def may_include(folder, header):
    if header == "freecell.h":
        return True
    if "/" not in header:  # it lies beside freecell.h, and joins the searches
        return folder in ABOVE_THE_SEARCH
    allowed = ["core", "vision"] if folder == "vision" else ORDER[: ORDER.index(folder) + 1]
    return header.split("/")[0] in allowed


def test_each_folder_includes_only_from_those_before_it():
    sources = list(KERNEL.glob("*/**/*.[ch]"))
    assert {path.relative_to(KERNEL).parts[0] for path in sources} <= set(ORDER)
    wrong = [
        (str(path.relative_to(KERNEL)), header)
        for path in sources
        for header in re.findall(r'(?m)^#include "(.+\.[ch])"', path.read_text(encoding="utf-8"))
        if not may_include(path.relative_to(KERNEL).parts[0], header)
    ]
    assert wrong == []
