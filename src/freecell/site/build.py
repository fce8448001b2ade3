"""Writes the site to a folder."""

import json
import os
from pathlib import Path

from freecell.game import FreeCellError
from freecell.game.errors import quote

INVENTORY = "freecell-site.json"
INVENTORY_VERSION = 1


class SiteError(FreeCellError):
    """The site cannot be written or served there."""


def build_site(directory: str | os.PathLike[str]) -> Path:
    """Writes the site for any static host, and returns its folder.

    An earlier build in the folder is replaced. Any other file there is left as it is.
    """
    from freecell.site.render import site_files

    return write_files(directory, site_files(), INVENTORY)


def write_files(directory: str | os.PathLike[str], files: dict[str, bytes], listing: str) -> Path:
    """The file named `listing` records what was written, which is all that may be replaced."""
    if not isinstance(directory, str | os.PathLike):
        raise SiteError(f"expected the name of a folder, not {quote(directory)}")
    if directory == "":  # most likely an unset variable, which Path would read as "."
        raise SiteError("the build needs a folder: name one, or . for the current one")
    folder = Path(directory)
    if folder.exists() and not folder.is_dir():
        raise SiteError(f"{folder} is a file; the build needs a folder")
    earlier = _earlier_files(folder / listing)
    _check_room(folder, files.keys() - earlier)

    # Listed first, so that a build that is cut short can simply be run again.
    _write_inventory(folder / listing, earlier | files.keys())
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for name in earlier - files.keys():
        (folder / name).unlink(missing_ok=True)
    _write_inventory(folder / listing, set(files))
    return folder


def _check_room(folder: Path, names: set[str]) -> None:
    """Nothing may stand where a new file, or a folder for one, is to go."""
    paths = [folder / name for name in names]
    parents = {folder / parent for name in names for parent in Path(name).parents}
    taken = filter(os.path.lexists, [*paths, *(path for path in parents if not path.is_dir())])
    if path := min(taken, default=None):
        raise SiteError(
            f"{path} is not from an earlier build and would be overwritten: "
            "move it, or choose another folder"
        )


def _earlier_files(path: Path) -> set[str]:
    folder = path.parent
    if not path.exists():
        return set()
    try:
        inventory = json.loads(path.read_bytes())
        if inventory["version"] <= INVENTORY_VERSION:
            inside = folder.resolve()
            return {
                name for name in inventory["files"] if inside in (folder / name).resolve().parents
            }
    except (ValueError, KeyError, TypeError, RecursionError):
        raise SiteError(f"{path} is damaged: empty the folder, or choose another") from None
    raise SiteError(f"{folder} was built by a newer freecell: upgrade, or choose another folder")


def _write_inventory(path: Path, names: set[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    inventory = {"version": INVENTORY_VERSION, "files": sorted(names)}
    path.write_text(json.dumps(inventory, indent=1) + "\n", encoding="utf-8")
