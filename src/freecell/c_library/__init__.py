"""The library for C and C++: the files that `freecell c` writes."""

import os
from importlib.metadata import distribution
from pathlib import Path

from freecell.game import GAMES, NUMBERINGS, Rules
from freecell.game.rules import COLUMN_COUNTS
from freecell.site.build import write_files
from freecell.solver.budget import DEFAULT_STATES, OPTIMAL_STATES
from freecell.solver.kernel import POLISH_STATES
from freecell.solver.kernel.library import BUILT
from freecell.solver.kernel.structs import NUMBERINGS as KERNEL_NUMBERINGS, pack_rules

INVENTORY = ".freecell-library.json"
_HERE = Path(__file__).parent
_LARGEST_NUMBER = 2**64 - 1


def build_library(directory: str | os.PathLike[str]) -> Path:
    """Writes the library. An earlier build in the folder is replaced."""
    licence = distribution("freecell").read_text("licenses/LICENSE")
    source = (BUILT / "freecell.c").read_text("utf-8").replace('#include "tables.h"\n', _tables())
    files = {name: (_HERE / name).read_bytes() for name in ("CMakeLists.txt", "example.c")}
    files["freecell.h"] = (BUILT / "freecell.h").read_bytes()
    files["freecell.c"] = f"/*\n{licence}*/\n\n{source}".encode()
    return write_files(directory, files, INVENTORY)


def _tables() -> str:
    """What the library takes from Python, as macros."""
    numberings = sorted(NUMBERINGS, key=KERNEL_NUMBERINGS.__getitem__)
    ranges = [NUMBERINGS[numbering] for numbering in numberings]
    macros = {
        "GAME_ROWS": ", \\\n    ".join(map(_game_row, GAMES)),
        "PYTHON_DEAL_RANGES": ", ".join(
            f"{{{numbers[0]}, {min(numbers[-1], _LARGEST_NUMBER)}u}}" for numbers in ranges
        ),
        "PYTHON_LEAST_COLUMNS": COLUMN_COUNTS[0],
        "PYTHON_DEFAULT_STATES": DEFAULT_STATES,
        "PYTHON_OPTIMAL_STATES": OPTIMAL_STATES,
        "PYTHON_POLISH_STATES": POLISH_STATES,
    }
    return "\n" + "".join(f"#define {name} {value}\n" for name, value in macros.items())


def _initializer(value: int | list[int]) -> str:
    return (
        f"{{{', '.join(map(str, value or [0]))}}}" if isinstance(value, list) else str(int(value))
    )


def _game_row(game: str) -> str:
    fields = (f".{rule} = {_initializer(value)}" for rule, value in pack_rules(Rules(game)).items())
    return f'{{"{game}", {{{", ".join(fields)}}}}}'
