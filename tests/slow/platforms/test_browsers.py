"""A whole game in Firefox and in WebKit."""

import shutil
import socket
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from freecell import build_site, deal
from tests.site.support import POINT_AT, static_host, winning_moves
from tests.slow.platforms.conftest import conda


@pytest.fixture
def firefox(tmp_path):
    driver = conda(tmp_path / "gecko", "linux-64", "geckodriver") / "bin" / "geckodriver"
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    with socket.socket() as held:
        # Its own requests to other hosts go to this port, where nothing listens; ours are exempt.
        held.bind(("127.0.0.1", 0))
        options.set_preference("network.proxy.type", 1)
        for scheme in ("http", "ssl"):
            options.set_preference(f"network.proxy.{scheme}", "127.0.0.1")
            options.set_preference(f"network.proxy.{scheme}_port", held.getsockname()[1])
        with webdriver.Firefox(options, webdriver.FirefoxService(str(driver))) as browser:
            yield browser


@pytest.fixture
def webkit(monkeypatch):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            monkeypatch.setenv("DISPLAY", f":{screen.stdout.readline().strip()}")
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit*/MiniBrowser")))
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
            with webdriver.WebKitGTK(options=options, service=service) as browser:
                yield browser
        finally:
            screen.terminate()


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_game_is_dragged_to_a_win_and_a_loss_is_proved(name, request, tmp_path):
    browser = request.getfixturevalue(name)
    browser.set_window_size(1200, 850)

    def wait(condition):
        WebDriverWait(browser, 30, 0.02).until(
            lambda _: browser.execute_script(f"return {condition}")
        )

    def point(selector):
        return map(round, browser.execute_script(f"return ({POINT_AT})(arguments[0])", selector))

    with static_host(build_site(tmp_path / "site")) as host:
        browser.get(f"{host.url}freecell/?ms=617")
        wait("document.querySelectorAll('[data-card]').length === 52")
        for _, move in winning_moves(deal(617)):
            wait("!document.getAnimations().length")
            slot = move.card.suit if move.target == "home" else move.target
            drag = ActionChains(browser, duration=20)
            mouse = drag.w3c_actions.pointer_action
            mouse.move_to_location(*point(f'[data-card="{move.card}"]')).pointer_down()
            mouse.move_to_location(*point(f'[data-slot="{slot}"]')).pointer_up()
            drag.perform()
        wait("document.getElementById('victory-dialog').open")
        browser.get(f"{host.url}solver/?ms=11982")
        wait("document.getElementById('verdict').textContent === 'Unsolvable'")
        assert "This is a proof" in browser.find_element("id", "details").text
