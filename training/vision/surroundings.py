"""All that a screen shows besides the cards: felt, windows, buttons, clocks and the pointer."""

from __future__ import annotations

from functools import cache
from random import Random

from PIL import Image, ImageDraw, ImageFont

from training.vision.art import (
    BLACK,
    WHITE,
    Colour,
    any_colour,
    any_grey,
    artwork,
    dither,
    faded,
    grain,
    hatching,
)
from training.vision.decks import Deck

_WORDS = """Score Time Moves Game Undo Hint New Menu Deal FreeCell Options Help 0:00 12:45 #24617 10
    7 3 52 100% A K Q J Quit AD 4G 9:41 FC Level 2 8 5 6 < > ? + x"""


def felt_colour(random: Random) -> Colour:
    green = (random.randint(0, 70), random.randint(70, 170), random.randint(0, 110))
    others = [any_colour(random), any_colour(random, 0, 60), any_colour(random, 200)]
    return random.choice([*[green] * 5, *others, *others, WHITE, any_grey(random)])


def background(random: Random, felt: Colour, size: tuple[int, int], deck: Deck) -> Image.Image:
    picture = Image.new("RGB", size, felt)
    chance = random.random()
    if deck.inks.is_two_tone and chance < 0.7:
        picture.paste(
            BLACK if sum(felt) > 380 else WHITE, mask=dither(size, random.choice([2, 4, 8]))
        )
    elif chance < 0.12:
        art = artwork(random, size)
        picture.paste(art, mask=faded(art.getchannel("A"), random.uniform(0.1, 0.5)))
    elif chance < 0.45:
        picture.paste(any_colour(random), mask=grain(random, size, random.choice([15, 30, 60])))
    for _ in range(random.choice([0, 1, 3])):
        _draw_panel(random, picture, deck.pixels)
    for _ in range(random.choice([1, 4, 8])):
        _draw_controls(random, picture, deck)
    return picture


def _draw_panel(random: Random, picture: Image.Image, card: int) -> None:
    """A window, a bar or a mat, which is too wide to be a card."""
    x, y = (random.uniform(-2 * card, side) for side in picture.size)
    wide, high = card * random.uniform(1.8, 12), card * random.choice([0.3, 0.6, 1.6, 5])
    fill = (*random.choice([BLACK, WHITE]), random.choice([0, 15, 40, 255 * (high < card)]))
    edge = random.choice([None, any_grey(random)])
    draw = ImageDraw.Draw(picture, "RGBA")
    draw.rounded_rectangle((x, y, x + wide, y + high), random.choice([0, card / 8]), fill, edge)
    if high < card and random.random() < 0.15:
        stripes = hatching(random, (round(wide), round(high)))
        picture.paste(any_grey(random), (round(x), round(y)), stripes)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def _draw_controls(random: Random, picture: Image.Image, deck: Deck) -> None:
    """A row of words, buttons or icons."""
    draw, card = ImageDraw.Draw(picture), deck.pixels
    x, y = (random.uniform(0, side) for side in picture.size)
    size = max(7, round(card * random.uniform(0.12, 0.45)))
    colour = random.choice([WHITE, BLACK, any_colour(random), (200, 20, 20)])
    fill = random.choice([None, tuple(255 - part for part in colour), any_colour(random)])
    edge, has_icons = random.choice([None, None, colour]), random.random() < 0.35
    for _ in range(random.randint(1, 4)):
        word = random.choice(_WORDS.split())
        wide = size if has_icons else draw.textlength(word, _font(size))
        pad = size * 0.35
        box = (x - pad, y - pad, x + wide + pad, y + size + pad)
        if fill or edge:
            draw.rounded_rectangle(box, random.choice([0, pad, size]), fill, edge)
        if has_icons:
            art = artwork(random, (size, size)).getchannel("A")
            icon = random.choice(
                [art, art, random.choice(deck.suits), random.choice(deck.ranks)[0]]
            )
            picture.paste(colour, (round(x), round(y)), icon.resize((size, size)))
        else:
            draw.text((x, y), word, colour, _font(size))
        x += wide + pad * random.uniform(2.2, 5)


def draw_emblem(random: Random, picture: Image.Image, at: tuple[int, int], deck: Deck) -> None:
    """A small picture or a word between two places, where a card could lie."""
    wide, high = deck.size
    side = round(wide * random.uniform(0.4, 0.72))
    x, y = at[0] + (wide - side) // 2, at[1] + round((high - side) * random.uniform(0.25, 0.6))
    draw = ImageDraw.Draw(picture)
    if random.random() < 0.6:
        draw.line((x, y + side, x, y, x + side, y), any_colour(random))
        draw.line((x, y + side, x + side, y + side, x + side, y), random.choice([BLACK, WHITE]))
    if random.random() < 0.6:
        art = artwork(random, (side - 2, side - 2))
        picture.paste(art, (x + 1, y + 1), art)
    else:
        word = random.choice(_WORDS.split())
        font = _font(max(7, round(side / max(1.2, 0.6 * len(word)))))
        draw.text((x + side / 2, y + side / 2), word, any_colour(random), font, "mm")


def draw_pointer(random: Random, picture: Image.Image, card: int) -> None:
    """An arrow, or something larger that hides what is under it."""
    x, y = (random.uniform(0, side) for side in picture.size)
    size, draw = card * random.uniform(0.15, 0.35), ImageDraw.Draw(picture)
    if random.random() < 0.6:
        arrow = [
            (x, y),
            (x, y + size),
            (x + size * 0.3, y + size * 0.7),
            (x + size * 0.7, y + size * 0.7),
        ]
        fill, edge = random.sample([WHITE, BLACK], 2)
        draw.polygon(arrow, fill, edge)
    else:
        box = (x, y, x + size * random.uniform(1, 3), y + size)
        draw.rectangle(box, random.choice([WHITE, any_colour(random)]))
