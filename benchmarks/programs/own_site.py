"""Pictures of our own site, in Chromium."""

import os
import shutil
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from queue import Queue
from random import Random

from PIL import Image
from playwright.sync_api import sync_playwright

from freecell import Position
from freecell.formats.saves.links import LOCAL_SITE, write_link
from freecell.site import serve
from freecell.site.tables import TABLES

# Width, height and pixels to a point: phones either way up, tablets and desktops.
SCREENS = [
    *((320, 568, 2), (360, 640, 2), (390, 844, 2), (568, 320, 2), (640, 360, 2), (844, 390, 2)),
    *((768, 1024, 1), (1024, 768, 1), (800, 600, 1), (1366, 768, 1), (1920, 1080, 1)),
]
_WEAR = """([table, hasFourColours]) => {
    document.body.dataset.table = table;
    document.body.classList.toggle("four-colours", hasFourColours);
}"""
_SHOWN = """() => [...document.querySelectorAll("[data-card]")]
    .sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)
    .map((card) => [card.dataset.place, card.dataset.card])"""


@contextmanager
def site_camera() -> Iterator[Callable[[Position, int], tuple[Image.Image, Position]]]:
    """Gives a picture of a position on the nth screen, and the position that it shows."""
    names = (os.environ.get("FREECELL_CHROMIUM", ""), "chromium-headless-shell", "chromium")
    chromium = next(filter(None, map(shutil.which, names)))
    addresses: Queue[list[str]] = Queue()
    threading.Thread(target=lambda: serve(port=0, ready=addresses.put), daemon=True).start()
    address = addresses.get(timeout=300)[0]
    with sync_playwright() as driver, driver.chromium.launch(executable_path=chromium) as browser:

        def picture(position: Position, index: int) -> tuple[Image.Image, Position]:
            width, height, density = SCREENS[index % len(SCREENS)]
            with browser.new_context(
                viewport={"width": width, "height": height},
                device_scale_factor=density,
                reduced_motion="reduce",
                service_workers="block",
            ) as context:
                page, random = context.new_page(), Random(index)
                page.set_default_timeout(300_000)
                page.goto(write_link(position).replace(LOCAL_SITE, address))
                page.locator("[data-card]").nth(51).wait_for(state="attached")
                page.evaluate(_WEAR, [random.choice(TABLES), random.random() < 0.3])
                page.wait_for_timeout(500)
                shot = Image.open(BytesIO(page.screenshot(animations="disabled")))
                return shot, _position(page.evaluate(_SHOWN), position)

        yield picture


def _position(shown: list[list[str]], linked: Position) -> Position:
    """The page may have sent some cards home."""

    def pile(place: object) -> list[str]:
        return [card for at, card in shown if at == str(place)]

    rules = linked.rules
    columns = [pile(number) for number in range(1, rules.columns + 1)]
    cells = [next(iter(pile(name)), None) for name in "abcdefgh"[: rules.cells]]
    homes = {suit: sum(card[1] == suit for card in pile("home")) for suit in "CDHS"}
    return Position(columns, cells, homes, rules)
