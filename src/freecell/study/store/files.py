"""Writing files so that a crash or a full disk leaves the old one whole, and locking a folder."""

import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from shutil import copyfileobj
from typing import IO, Any

from filelock import FileLock, Timeout

from freecell.study.errors import StudyError, shown

# Readers of Parquet folders pass over names that begin with a dot or an underscore.
LOCK = ".lock"
UNFINISHED = ".*.unfinished"
READER_SECONDS = 30 if sys.platform == "win32" else 0


def write_whole(path: Path, data: bytes | IO[bytes]) -> None:
    draft = path.with_name(UNFINISHED.replace("*", path.name))
    try:
        with draft.open("wb") as file:
            copyfileobj(BytesIO(data) if isinstance(data, bytes) else data, file)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise StudyError(
            f"{shown(path)} cannot be written ({error.strerror}). "
            "Nothing stored is lost: put that right and run the same command again"
        ) from None


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while another program, such as a notebook, is reading the old file."""
    deadline = time.monotonic() + READER_SECONDS
    while True:
        try:
            draft.replace(path)
            return
        except PermissionError as error:
            if time.monotonic() >= deadline:
                raise OSError(error.errno, "is it open in another program?") from error
            time.sleep(0.05)


def write_json(path: Path, data: object) -> None:
    write_whole(path, json.dumps(data, indent=2).encode() + b"\n")


def read_versioned(path: Path, newest: int) -> dict[str, Any]:
    """A stored JSON object, if this release knows its version."""
    try:
        data: dict[str, Any] = json.loads(path.read_bytes())
        is_newer = data["version"] > newest
    except OSError as error:
        raise StudyError(f"{shown(path)} cannot be read ({error.strerror})") from None
    except (ValueError, KeyError, TypeError, RecursionError):
        raise StudyError(f"{shown(path)} is damaged, or was not written by freecell") from None
    if is_newer:
        raise StudyError(f"{shown(path)} was written by a newer freecell: upgrade to use it")
    return data


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Make the folder and hold it. The system frees the lock however the process ends."""
    lock = FileLock(folder / LOCK, blocking=False, preserve_lock_file=True, fallback_to_soft=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        held = lock.acquire()
    except Timeout:
        raise StudyError(f"{shown(folder)} is in use by another run") from None
    except FileExistsError:
        raise StudyError(f"{shown(folder)} is a file, not a folder") from None
    except OSError as error:
        raise StudyError(
            f"{shown(folder)} cannot be written or locked ({error.strerror}): "
            "sweep into a folder of your own on a local disk"
        ) from None
    with held:
        yield
