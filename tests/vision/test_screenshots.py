from pathlib import Path
from random import Random

import pytest
from PIL import Image

from freecell import Rules, ScreenshotError, read_board, read_screenshot
from freecell.cli import main
from freecell.solver.kernel import library
from freecell.vision import screenshots
from tests.vision.pictures import GAME, SHOWN, saved, with_a_card_blotted_out


def framed(picture):
    desk = Image.effect_noise((1000, 800), 30).convert("RGB")
    desk.paste(picture, (170, 90))
    return saved(desk)


def on_its_side(picture):
    (exif := Image.Exif())[0x0112] = 6
    return saved(picture.rotate(90, expand=True), "JPEG", exif=exif)


def shrunk(picture):
    return saved(picture.resize((480, 425)))


@pytest.mark.parametrize("changed", [saved, framed, on_its_side, shrunk])
def test_a_game_reads_however_it_was_saved(changed):
    assert read_screenshot(changed(Image.open(GAME).convert("RGB"))) == (SHOWN, ())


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
        (saved(Image.new("RGB", (1, 1))), "no game"),
        (saved(Image.new("1", (8000, 6000))), "megapixels"),
        (GAME.read_bytes()[:2000], "damaged"),
        (b"AS KS", "not a PNG"),
        (Path("lost.png"), "cannot read"),
        (617, "path or as bytes"),
    ],
    ids=range(7),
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
    for _ in range(6):
        picture = Image.open(GAME).convert("RGB")
        x, y = random.randrange(600), random.randrange(170, 400)
        picture.paste("white", (x, y, x + 70, y + 45))
        position, doubts = read_screenshot(saved(picture))
        assert doubts or position == SHOWN
