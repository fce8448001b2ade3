"""A made-up photograph of a screenshot."""

from math import cos, hypot, sin
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter


def photographed(picture: Image.Image, random: Random) -> Image.Image:
    """As a phone might see a screen: askew, in perspective, blurred, with glare and noise."""
    wide, high = picture.size
    room = Image.new("RGB", (wide * 3 // 2, high * 3 // 2), (45, 40, 38))
    room.paste(picture, (wide // 4, high // 4))
    size = (1600, 1600 * high // wide) if wide > high else (1600 * wide // high, 1600)
    # From the camera's plane to the screen's, about their centres, in half diagonals.
    turn, lean_x, lean_y = (random.uniform(-most, most) for most in (0.1, 0.12, 0.12))
    view = np.array([[cos(turn), -sin(turn), 0], [sin(turn), cos(turn), 0], [lean_x, lean_y, 0.8]])
    mapping = (
        _from_centred(room.size, picture.size) @ view @ np.linalg.inv(_from_centred(size, size))
    )
    terms = (mapping / mapping[2, 2]).flatten().tolist()[:8]
    photo = room.transform(size, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BILINEAR)
    photo = photo.filter(ImageFilter.GaussianBlur(random.uniform(0.6, 1.5)))
    glare = Image.radial_gradient("L").point(lambda level: max(0, 110 - level)).resize((900, 900))
    photo.paste(
        (255, 250, 235), (random.randrange(size[0]) - 450, random.randrange(size[1]) - 450), glare
    )
    noise = np.random.default_rng(random.getrandbits(32)).integers(0, 90, size[::-1], np.uint8)
    return Image.blend(photo, Image.fromarray(noise).convert("RGB"), 0.15)


def _from_centred(size: tuple[int, int], unit_size: tuple[int, int]) -> NDArray[np.float64]:
    unit = hypot(*unit_size) / 2
    return np.array([[unit, 0, size[0] / 2], [0, unit, size[1] / 2], [0, 0, 1]])
