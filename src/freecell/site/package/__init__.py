"""The package for JavaScript, cut from the site's own modules."""

import json
import os
import re
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from freecell import __version__
from freecell.analysis.ratings import LEVELS
from freecell.formats import NOTATIONS
from freecell.game import GAMES, NUMBERINGS
from freecell.game.rules import BUILDS, DEALINGS, SPACES, SUPERMOVES
from freecell.site.build import write_files
from freecell.site.render import imported, static_files

NAME, INVENTORY = "freecell-engine", ".freecell-package.json"
_HERE = Path(__file__).parent
_ENTRY = "js/package.js"
_ANY_FILE = re.compile(r'(?:from |import\(|new URL\()"(\.[^"]+)"')
_LITERAL_TYPES: dict[str, Iterable[str]] = {
    "GameName": GAMES,
    "Dealing": DEALINGS,
    "Build": BUILDS,
    "Spaces": SPACES,
    "Supermove": SUPERMOVES,
    "Numbering": NUMBERINGS,
    "Notation": NOTATIONS,
    "Level": LEVELS,
}


def build_package(directory: str | os.PathLike[str]) -> Path:
    """Writes the package, ready for `npm pack`. An earlier build in the folder is replaced."""
    site = {path.removeprefix("static/"): data for path, data in static_files().items()}
    files = {path: site[path] for path in [_ENTRY, *imported(_ENTRY, site, _ANY_FILE)]}
    for name in ("README.md", "example/index.html", "example/game.js"):
        files[name] = (_HERE / name).read_bytes()
    files["index.d.ts"] = _declarations().encode()
    files["LICENSE"] = (distribution("freecell").read_text("licenses/LICENSE") or "").encode()
    description = {
        "name": NAME,
        "version": __version__,
        "description": "FreeCell's deals, rules, solver and hints, for browsers and Node",
        "license": "MIT",
        "type": "module",
        "main": _ENTRY,
        "types": "index.d.ts",
        "exports": {
            ".": {"types": "./index.d.ts", "default": f"./{_ENTRY}"},
            "./package.json": "./package.json",
        },
        "files": sorted({path.split("/")[0] for path in files}),
        "engines": {"node": "^20.16 || >=22.3"},
    }
    files["package.json"] = json.dumps(description, indent=2).encode() + b"\n"
    return write_files(directory, files, INVENTORY)


def _declarations() -> str:
    """The site's modules know these shapes as globals; the package exports them."""
    shapes = (_HERE.parent / "static/js/engine/shapes.d.ts").read_text("utf-8")
    shapes = re.sub(r"(?m)^type .* = import.*\n", "", shapes)
    for kind, names in _LITERAL_TYPES.items():
        literals = " | ".join(map(json.dumps, names))
        shapes = shapes.replace(f"type {kind} = string;", f"type {kind} = {literals};")
    shapes = re.sub(r"(?m)^(?=interface|type)", "export ", shapes)
    return shapes + (_HERE / "api.d.ts").read_text("utf-8")
