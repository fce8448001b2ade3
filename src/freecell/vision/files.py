"""Opens a picture's file as the page's browser would: upright, in 8 bits, and on black."""

from __future__ import annotations

import os
import warnings
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from freecell.game import FreeCellError
from freecell.game.errors import quote
from freecell.vision.signatures import MAX_BYTES, is_heic

MAX_PIXELS = 40_000_000
FORMATS = ["PNG", "JPEG", "WEBP", "GIF", "BMP", "AVIF"]
MESSAGES = {
    "too_large": f"the picture is over {MAX_PIXELS // 10**6} megapixels or {MAX_BYTES // 10**6} MB",
    "broken": "the picture is damaged, or is not a PNG, JPEG, WebP, GIF, BMP or AVIF file",
    "heic": "this is a HEIC picture, which cannot be opened here: export it as JPEG, or take a "
    "screenshot of it",
}


class ScreenshotError(FreeCellError):
    """A picture cannot be opened, or holds no game."""


def open_picture(source: object) -> Image.Image:
    data = _bytes_of(source)
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(data), formats=FORMATS)
            if len(data) > MAX_BYTES or picture.width * picture.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            picture.load()
            with suppress(Exception):  # damaged EXIF data is no reason to refuse the pixels
                ImageOps.exif_transpose(picture, in_place=True)
            coloured = _in_8_bits(picture).convert("RGBA")
    except Image.DecompressionBombError:
        raise ScreenshotError(MESSAGES["too_large"]) from None
    except Exception:  # Pillow's decoders fail on damaged files in many ways
        raise ScreenshotError(MESSAGES["heic" if is_heic(data) else "broken"]) from None
    opaque = Image.new("RGB", coloured.size)
    opaque.paste(coloured, mask=coloured)
    return opaque


def _bytes_of(source: object) -> bytes:
    if isinstance(source, bytes | bytearray):
        return bytes(source)
    if not isinstance(source, str | os.PathLike):
        raise ScreenshotError(f"a picture is given as a path or as bytes, not {quote(source)}")
    try:
        with Path(source).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ScreenshotError(f"cannot read {quote(str(source))}: {error.strerror}") from None


def _in_8_bits(picture: Image.Image) -> Image.Image:
    """Pillow would clip 16-bit greys to white."""
    return picture.point(lambda level: level / 256) if picture.mode == "I;16" else picture
