"""Joins the library and the kernel's sources into the one C file that `freecell c` ships.

The sources are compiled apart, some of them from the same headers with different settings. So in
the one file, each keeps its own copy of its headers, and every name that it declares gets a suffix
of its own. Their calls to one another are joined by assembler labels, as a linker would join them.
"""

import re
from collections.abc import Iterable
from pathlib import Path

LIBRARY = Path(__file__).resolve().parent
KERNEL = LIBRARY.parent
HEADER = LIBRARY / "public.h"

PREAMBLE = """\
/* FreeCell's library as one file. `freecell c` generated it: change its sources instead. */
#include "freecell.h"
#include "tables.h"

#if !defined(__clang__) && (!defined(__GNUC__) || __GNUC__ < 12)
#error "freecell.c needs clang, clang-cl, or gcc 12 or later"
#endif

#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-const-variable"
#pragma GCC diagnostic ignored "-Wpsabi"

#ifdef _WIN32
#define KERNEL_HIDDEN
#else
#define KERNEL_HIDDEN __attribute__((visibility("hidden")))
#endif

/* Each part below has its own copies of the types, which an optimiser that looked through a call
 * between parts would take to be different memory. */
#ifdef __clang__
#define KERNEL_OPAQUE __attribute__((noinline, used))
#else
#define KERNEL_OPAQUE __attribute__((noipa))
#endif

#define KERNEL_LINK(name) __asm__("freecell_kernel_" name) KERNEL_HIDDEN KERNEL_OPAQUE
"""

_INCLUDE = re.compile(r'(?m)^#include "(.+)"\n')
_GUARD = re.compile(r"(?m)^#ifndef (\w+)\n#define \1\n")
# int fc_run_limit(const fc_board *board, int to);
_PROTOTYPE = re.compile(r"(?m)^(?!static|INLINE|typedef)(\w[\w *]*[ *](\w+)\([^;{]*\));")
# A comment, a string, a character, or the words of a directive that are not the program's own
_NOT_CODE = r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"|'\\?.'|^\#(?:include|pragma)[^\n]*|^\#\w+"""
_NAME = r"\b[A-Za-z_]\w*"
_STANDARD = re.compile(
    r"_\w*|u?int\w+_t|size_t|ptrdiff_t|bool|char|short|int|long|float|double|void|signed|unsigned"
    r"|static|extern|inline|const|volatile|restrict|typedef|struct|union|enum"
    r"|INLINE"  # which a build may set from outside
)


def amalgamate(kernel_sources: Iterable[str]) -> str:
    """The text of freecell.c, but for its line that includes "tables.h"."""
    sources = [*sorted(LIBRARY.glob("*.c")), *(KERNEL / name for name in kernel_sources)]
    public = set(re.findall(r"(?i)\bfreecell_\w+", HEADER.read_text(encoding="utf-8")))
    numbers: dict[str, str] = {}
    parts = []
    for part, source in enumerate(sources, 1):
        text = _expanded(source, {HEADER}, numbers)
        names = _declared(text) - public
        text = _PROTOTYPE.sub(r'\1 KERNEL_LINK("\2");', text)
        heading = f"/* ======== Part {part}: {source.relative_to(KERNEL).as_posix()} ======== */"
        parts.append(f"{heading}\n\n{_renamed(text, names, f'_p{part}')}")
    macros = [f"#define {name} \\\n{rows}\n" for name, rows in numbers.items()]
    return "\n".join([PREAMBLE, *macros, *parts])


def _expanded(path: Path, included: set[Path], numbers: dict[str, str]) -> str:
    """With the text of each header in place. Files of mere numbers, such as the weights, become
    macros in `numbers`, so that they are written once for all the parts."""
    if path in included or path.name == "tables.h":
        return ""
    text = path.read_text(encoding="utf-8")
    if re.fullmatch(r"[-\d,\s]+", text):
        name = f"NUMBERS_{path.stem.upper()}"
        numbers[name] = " \\\n".join(text.split("\n")).removesuffix(" \\\n")
        return f"{name}\n"
    if _GUARD.search(text):
        included.add(path)

    def header(include: re.Match[str]) -> str:
        beside = path.parent / include[1]
        return _expanded(beside if beside.exists() else KERNEL / include[1], included, numbers)

    return _INCLUDE.sub(header, text)


def _declared(text: str) -> set[str]:
    """The macros, and the names outside all brackets or in an enum's."""
    macros = re.findall(r"(?m)^#define (\w+)", text)
    code = re.sub(r"(?m)^#(?:.*\\\n)*.*", "", re.sub(r"(?s)/\*.*?\*/", "", text))
    enumerators = re.findall(r"\benum\b[\w ]*\{([^}]*)\}", code)
    count = 1
    while count:
        code, count = re.subn(r"\([^(){}]*\)|\{[^(){}]*\}|\[[^][]*\]", " ", code)
    without_values = re.sub(r"=[^,;\n]*", "", ",".join([code, *enumerators]))
    names = {*macros, *re.findall(_NAME, without_values)}
    return {name for name in names if not _STANDARD.fullmatch(name)}


def _renamed(text: str, names: set[str], suffix: str) -> str:
    def rename(token: re.Match[str]) -> str:
        return token[0] + suffix if token[0] in names else token[0]

    return re.sub(f"(?ms){_NOT_CODE}|{_NAME}", rename, text)
