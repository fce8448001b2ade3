"""The letters and suit signs of open fonts, as masks of ink."""

from __future__ import annotations

import subprocess
from collections import defaultdict
from pathlib import Path
from random import Random

import numpy as np
from fontTools.ttLib import TTFont
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

# Debian's packages, each after "fonts-". Only pictures of their letters are used.
FONT_PACKAGES = """dejavu-core dejavu-extra liberation freefont-ttf urw-base35 open-sans lato go
    hack roboto-unhinted roboto-slab crosextra-carlito crosextra-caladea cantarell comfortaa
    ebgaramond linuxlibertine oxygen quicksand inter league-spartan vollkorn cabin comic-neue b612
    sil-charis oldstandard adf-accanthis adf-gillius karla paratype lemonada play jura tuffy dosis
    yanone-kaffeesatz symbola noto-mono averia-serif-gwf manrope texgyre cmu bebas-neue pc amiga
    terminus dotgothic16 humor-sans breip dkg-handwriting tomsontalks lobstertwo leckerli-one
    kaushanscript courier-prime goudybookletter sjfonts rufscript quattrocento adf-romande
    adf-verana sora"""
LETTERS, SUITS = "A0123456789TJQKBDVROU", "♣♦♥♠"
SIZE, MOST_FONTS_A_PACKAGE = 80, 14
_UNUSABLE = ("D050000L", "StandardSymbols", "Initials", "_I.", "_K.", "Math", "Hairline", "Thin")

Mask = Image.Image
Font = dict[str, Mask]


def gather(file: Path) -> None:
    """Saves every font's signs, so that the machine that trains needs no fonts."""
    masks: dict[str, NDArray[np.uint8]] = {}
    for package in FONT_PACKAGES.split():
        listing = subprocess.check_output(["dpkg", "-L", f"fonts-{package}"], text=True)
        paths = [path for path in sorted(listing.splitlines()) if path.endswith((".ttf", ".otf"))]
        paths = [path for path in paths if not any(word in path for word in _UNUSABLE)]
        Random(package).shuffle(paths)
        upright = [path for path in paths if not any(w in path for w in ("Ital", "Obli", "I.otf"))]
        for index, path in enumerate(upright[:MOST_FONTS_A_PACKAGE] + paths[:1]):
            known = TTFont(path, lazy=True).getBestCmap() or ()
            font = ImageFont.truetype(path, SIZE)
            for signs in (LETTERS, SUITS):
                if all(ord(sign) in known for sign in signs):
                    masks |= {f"{package} {index} {s}": np.array(_ink(s, font)) for s in signs}
    np.savez_compressed(file, allow_pickle=False, **masks)


def _ink(sign: str, font: ImageFont.FreeTypeFont) -> Mask:
    mask = Image.new("L", (2 * SIZE, 2 * SIZE))
    ImageDraw.Draw(mask).text((SIZE // 4, SIZE // 4), sign, 255, font)
    return mask.crop(mask.getbbox())


class Glyphs:
    """What `gather` saved."""

    def __init__(self, file: Path) -> None:
        packages: defaultdict[str, defaultdict[str, Font]] = defaultdict(lambda: defaultdict(dict))
        for name, mask in np.load(file).items():
            package, index, sign = name.split()
            packages[package][index][sign] = Image.fromarray(mask)
        self._having = {
            sign: [
                fonts
                for package in packages.values()
                if (fonts := [font for font in package.values() if sign in font])
            ]
            for sign in "A♣"
        }

    def letters(self, random: Random) -> Font:
        return random.choice(random.choice(self._having["A"]))

    def suits(self, random: Random) -> list[Mask]:
        font = random.choice(random.choice(self._having["♣"]))
        return [font[sign] for sign in SUITS]
