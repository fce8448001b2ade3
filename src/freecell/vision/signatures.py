"""Tells a picture from a text, without importing all that reading one takes."""

import re

MAX_BYTES = 40_000_000
HEIC = "^....ftyp(hei[cmsx]|hev[cmsx])"  # the page is given this pattern too
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|GIF8|BM....\0\0\0\0|....ftyp", re.DOTALL)


def is_picture(data: bytes) -> bool:
    return bool(_PICTURE.match(data))


def is_heic(data: bytes) -> bool:
    return bool(re.match(HEIC.encode(), data, re.DOTALL))
