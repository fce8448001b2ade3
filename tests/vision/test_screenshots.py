import struct
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageOps

from benchmarks.programs.camera import photographed
from freecell import Rules, ScreenshotError, read_board, read_screenshot
from freecell.cli import main
from freecell.solver.kernel import library
from freecell.vision import screenshots
from freecell.vision.files import open_picture
from tests.vision.pictures import (
    GAME,
    SHOWN,
    TABLES,
    saved,
    with_a_card_blotted_out,
    with_suits_hidden,
)


def framed(picture):
    desk = Image.effect_noise((1000, 800), 30).convert("RGB")
    desk.paste(picture, (170, 90))
    return saved(desk)


def shrunk(picture):
    return saved(picture.resize((480, 425)))


def on_its_side_with_text_for_a_resolution(picture):
    rotation = struct.pack("<HHIHH", 0x0112, 3, 1, 6, 0)
    resolution = struct.pack("<HHI4s", 0x011A, 2, 3, b"72")
    exif = b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + rotation + resolution + bytes(4)
    return saved(picture.rotate(90, expand=True), "JPEG", exif=exif)


def with_exif_cut_short(picture):
    return saved(picture, "WEBP", exif=b"II*\0\x08", method=0)


def stretched(picture):
    return saved(picture.resize((picture.width * 4 // 3, picture.height)))


def as_a_photograph(picture):
    return saved(photographed(picture, Random(1)), "JPEG")


def tilted(picture):
    return saved(picture.rotate(9, Image.Resampling.BICUBIC, expand=True))


@pytest.mark.parametrize("kind", ["GIF", "BMP", "AVIF"])
def test_other_kinds_of_file_open(kind):
    picture = Image.new("RGB", (30, 20), (200, 0, 0))
    opened = open_picture(saved(picture, kind))
    assert opened.size == picture.size
    assert opened.getpixel((5, 5)) == pytest.approx((200, 0, 0), abs=3)


def test_16_bit_greys_open_as_8_bit_ones_do():
    grey = Image.linear_gradient("L")
    deep = grey.convert("I").point(lambda level: level * 257).convert("I;16")
    assert open_picture(saved(deep)).tobytes() == open_picture(saved(grey)).tobytes()


@pytest.mark.parametrize(
    "changed",
    [
        framed,
        on_its_side_with_text_for_a_resolution,
        with_exif_cut_short,
        shrunk,
        stretched,
        as_a_photograph,
        tilted,
    ],
)
def test_a_game_reads_however_it_was_saved(changed):
    assert read_screenshot(changed(Image.open(GAME).convert("RGB"))) == (SHOWN, ())


@pytest.mark.parametrize("picture", sorted(TABLES.glob("*.webp")), ids=lambda path: path.stem)
def test_other_tables_are_told_by_their_shape(picture):
    shown = read_board(picture.with_suffix(".txt").read_text())
    position, doubts = read_screenshot(picture)
    assert (position, position.rules, doubts) == (shown, shown.rules, ())
    assert any("Took the game" in note for note in position.notes) == (shown.rules != Rules())


def test_a_deals_number_settles_hidden_suits():
    position, doubts = read_screenshot(with_suits_hidden())
    assert (position, doubts) == (SHOWN, ())
    assert any("deal 617" in note and "8D and 8H" in note for note in position.notes)


def test_a_cell_is_in_doubt_when_nothing_shows_which_it_is():
    picture = Image.open(GAME).convert("RGB")
    felt, cells = picture.getpixel((350, 165)), picture.crop((10, 55, 262, 165))
    picture.paste(felt, (0, 55, 520, 165))
    picture.paste(cells, (53, 55))  # half a place to the right, with no outlines left
    picture = ImageOps.expand(picture, 100, felt)
    doubts = read_screenshot(saved(picture)).doubts
    assert {doubt.card: doubt.kind for doubt in doubts}["KS"] == "place"


def test_every_build_reads_alike(monkeypatch):
    native = read_screenshot(with_a_card_blotted_out())
    monkeypatch.setattr(screenshots, "lib", library.load("portable"))
    assert read_screenshot(with_a_card_blotted_out()) == native


def test_a_picture_is_a_board_and_a_doubt_stops_the_command(tmp_path, capsys):
    assert main(["show", str(GAME)]) == 0
    assert read_board(capsys.readouterr().out) == SHOWN
    (path := tmp_path / "blotted.png").write_bytes(with_a_card_blotted_out())
    assert main(["solve", str(path)]) == 2
    out, err = capsys.readouterr()
    assert (out, "in doubt" in err, "Foundations:" in err) == ("", True, True)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (saved(Image.new("RGB", (300, 200), "green")), "no game"),
        (saved(Image.frombytes("L", (600, 400), Random(1).randbytes(240_000))), "no game"),
        (saved(Image.new("RGB", (1, 1))), "no game"),
        (saved(Image.new("1", (8000, 6000))), "megapixels"),
        (GAME.read_bytes()[:2000], "damaged"),
        (b"\0\0\0\x18ftypheic" + bytes(40), "HEIC.*export it as JPEG"),
        (b"AS KS", "not a PNG"),
        (Path("lost.png"), "cannot read"),
        (617, "path or as bytes"),
    ],
    ids=range(9),
)
def test_what_is_no_picture_of_a_game_is_refused(source, words):
    with pytest.raises(ScreenshotError, match=words):
        read_screenshot(source)


@pytest.mark.parametrize(("rules", "words"), [({"cells": 2}, "2 cells"), ({"columns": 6}, "6 col")])
def test_a_picture_of_other_rules_is_refused(rules, words):
    with pytest.raises(ScreenshotError, match=words):
        read_screenshot(GAME, Rules(**rules))


def test_a_blot_anywhere_is_never_misread_in_silence():
    random = Random(1)
    for _ in range(3):
        picture = Image.open(GAME).convert("RGB")
        x, y = random.randrange(600), random.randrange(170, 400)
        picture.paste("white", (x, y, x + 70, y + 45))
        position, doubts = read_screenshot(saved(picture))
        assert doubts or position == SHOWN
