from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from freecell import build_site
from tests.site.support import DESKTOP, CachingHandler, Player, chromium_path, static_host

PATIENCE_MS = 20_000
SUB_PATH = "games/patience/"
# Chromium starts two pages of its own for each window's address bar, which costs more than most
# tests do. This list replaces Playwright's, so it repeats those of its entries that matter here.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,RenderDocument,"
    "DestroyProfileOnBrowserClose,DialMediaRouteProvider,HttpsUpgrades,MediaRouter,"
    "OptimizationHints,PaintHolding,Translate"
)
FLAGS = [
    "--disable-gpu",
    f"--disable-features={UNWANTED}",
    # With fewer processes, a page loads for less.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--num-raster-threads=1",
    # Any request to another host fails. Watching only for failures is far cheaper than for all.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_running = ExitStack()


@cache
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    playwright = _running.enter_context(sync_playwright())
    launched = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
    return _running.enter_context(launched)


@pytest.hookimpl(trylast=True)
def pytest_runtest_teardown(nextitem):
    """One browser serves this folder. Playwright's event loop must not outlive it, into others."""
    if nextitem is None or nextitem.path.parent != Path(__file__).parent:
        _running.close()
        browser.cache_clear()


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("host") / SUB_PATH)


@pytest.fixture(scope="session")
def host(site_folder):
    with static_host(site_folder.parents[1], CachingHandler) as host:
        yield host


@pytest.fixture
def faults():
    """Console errors and requests to other origins. Any that a test leaves here fail it."""
    found = []
    yield found
    assert found == []


def is_ours(address, base):
    return address.startswith((base, "blob:"))  # a blob never leaves the device


@pytest.fixture
def visit(host, faults):
    """Opens an address in a fresh profile, or in a second tab `beside` a player."""
    contexts = []

    def new_context(base, size, options):
        defaults = {"reduced_motion": "reduce", "service_workers": "block"}
        viewport = dict(zip(("width", "height"), size, strict=True))
        context = browser().new_context(viewport=viewport, **defaults | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", lambda line: line.type == "error" and faults.append(line.text))
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("requestfailed", lambda sent: is_ours(sent.url, base) or faults.append(sent.url))
        contexts.append(context)
        return context

    def visit(address, *, size=DESKTOP, base=host.url + SUB_PATH, beside=None, now=None, **options):
        context = beside.page.context if beside else new_context(base, size, options)
        if now:
            context.clock.set_fixed_time(now)
        return Player(context.new_page(), base).go(address)

    yield visit
    for context in contexts:
        context.close()
