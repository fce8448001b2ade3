"""Measures the site in Chromium, and its solver against the native one in the same run.

    python benchmarks/browser.py [--deals 1000] [--rounds 20] [--ratios]

Chromium must be on the PATH, or named by FREECELL_CHROMIUM.
"""

import argparse
import gzip
import os
import shutil
import threading
from base64 import b64encode
from pathlib import Path
from queue import Queue
from statistics import median, quantiles, stdev
from time import perf_counter

from playwright.sync_api import Page, sync_playwright

from freecell.game import Rules
from freecell.site import serve
from freecell.site.render import site_files
from freecell.site.tables import SOLVER_BYTES
from freecell.solver.kernel import Workspace

IMPOSSIBLE = 11982
MOST_STATES = 200_000
# The cells, and the deals in a round: nearly all quick wins, and then mostly proofs.
WORKLOADS = [(4, 4_000), (1, 100)]
CHROMIUMS = ("chromium", "chromium-headless-shell", "chromium-browser", "google-chrome")

# As a page meets it: from asking the worker to holding the moves, the worker's start included.
AS_A_PAGE = """async (numbers) => {
    const { engine, solver } = await (await import("/static/js/freecell.js")).load();
    const results = [];
    for (const number of numbers) {
        const began = performance.now();
        const { verdict } = await solver.solve(engine.deal(number));
        results.push([verdict, (performance.now() - began) / 1000]);
    }
    solver.close();
    return results;
}"""

# The kernel alone, searching each deal to a verdict as the native batch does.
KERNEL_ALONE = """async ([first, count, cells, bytes]) => {
    const { Kernel } = await import("/static/js/engine/kernel.js");
    const { load, makeRules } = await import("/static/js/freecell.js");
    const { instantiate } = await import("/static/js/engine/download.js");
    window.kernel ??= new Kernel(await instantiate(new URL("/static/kernel.wasm.gz", location)));
    const { calls, board, free } = kernel;
    const rules = makeRules({ cells });
    kernel.reserve(free + bytes);
    kernel.write((await load()).engine.deal(1, rules), rules);
    const began = performance.now();
    let states = 0n;
    for (let number = first; number < first + count; number++) {
        calls.fc_deal(board, 0, BigInt(number), 0);
        const search = calls.fc_search_start(free, BigInt(bytes), board, 0, 0n);
        calls.fc_search_run(search, MOST_STATES);
        states += calls.fc_search_states(search);
    }
    return [(performance.now() - began) / 1000, Number(states)];
}""".replace("MOST_STATES", f"{MOST_STATES}n")

COACH = """async () => {
    const { load, makeRules } = await import("/static/js/freecell.js");
    const [{ engine, solver }, rules] = [await load(), makeRules()];
    const seconds = { hint: 0, analyse: 0, rate: 0, review: 0 };
    let [longest, last] = [0, performance.now()];
    const timer = setInterval(() => {
        longest = Math.max(longest, -last + (last = performance.now()));
    }, 5);
    for (let number = 1; number <= 20; number++) {
        const start = engine.deal(number);
        const { moves } = await solver.solve(start);
        for (const name in seconds) {
            const began = performance.now();
            const more = name === "review" ? [moves, { annotate: true }] : [];
            await solver[name](start, rules, ...more);
            seconds[name] += (performance.now() - began) / 20_000;
        }
    }
    clearInterval(timer);
    return [seconds, longest];
}"""

PICTURE = """async (text) => {
    const file = new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]);
    const began = performance.now();
    const { readPicture } = await import("/static/js/picture/reader.js");
    const { cards } = await readPicture(file, null);
    const doubts = Object.values(cards).filter((card) => card.doubt);
    return [(performance.now() - began) / 1000, doubts.length];
}"""

FETCHED = """() => performance.getEntries().filter((entry) => entry.transferSize)
    .map((entry) => [entry.transferSize, entry.decodedBodySize])"""


def report_transfer(page: Page, address: str) -> None:
    page.goto(f"{address}freecell/?ms=617")
    page.wait_for_selector("[data-card]")
    page.keyboard.type("1a")
    page.wait_for_selector('[data-place="a"]')
    sent, plain = (sum(sizes) / 1000 for sizes in zip(*page.evaluate(FETCHED), strict=True))
    whole = sum(len(gzip.compress(content)) for content in site_files().values()) / 1000
    print(f"Before the first move: {sent:.0f} KB transferred, {plain:.0f} KB from a plain host")
    print(f"The whole site, kept afterwards for offline use: {whole:.0f} KB gzipped")


def report_waits(page: Page, deals: range) -> None:
    verdicts, seconds = zip(*page.evaluate(AS_A_PAGE, list(deals)), strict=True)
    print(
        f"Deals 1-{len(deals):,} through the worker: {verdicts.count('solved'):,} solved, "
        f"median {1000 * median(seconds):.2f} ms, "
        f"99th percentile {1000 * quantiles(seconds, n=100, method='inclusive')[-1]:.2f} ms, "
        f"worst {1000 * max(seconds):.1f} ms"
    )
    [(verdict, wait)] = page.evaluate(AS_A_PAGE, [IMPOSSIBLE])
    print(f"Deal {IMPOSSIBLE} through a new worker: {verdict} in {wait:.3f} s")


def report_ratio(page: Page, cells: int, count: int, rounds: int) -> None:
    """The two take turns on each round's deals. Round 0 only warms them up."""
    wasm, native = [], []
    with Workspace(SOLVER_BYTES) as workspace:
        for first in range(1, (rounds + 1) * count, count):
            seconds, states = page.evaluate(KERNEL_ALONE, [first, count, cells, SOLVER_BYTES])
            numbers, began = range(first, first + count), perf_counter()
            batch = workspace.solve_deals(numbers, Rules(cells=cells), max_states=MOST_STATES)
            native.append(perf_counter() - began)
            wasm.append(seconds)
            if states != sum(batch.states):
                raise SystemExit(f"From deal {first}, Chromium searched other states.")
    del wasm[0], native[0]
    ratio = sum(wasm) / sum(native)
    misfits = [theirs - ratio * ours for theirs, ours in zip(wasm, native, strict=True)]
    two_errors = 2 * stdev(misfits) * rounds**0.5 / sum(native)
    print(
        f"{rounds * count:,} deals with --cells {cells}: WebAssembly {sum(wasm):.2f} s, "
        f"native {sum(native):.2f} s, ratio {ratio:.2f} ± {two_errors:.2f}"
    )


def report_coach(page: Page) -> None:
    seconds, longest = page.evaluate(COACH)
    print("The coach, on deals 1-20:", *(f"{name} {s:.2f} s;" for name, s in seconds.items()))
    print(f"the page was never held up for more than {longest:.0f} ms")


def report_picture(page: Page, path: Path) -> None:
    seconds, doubts = page.evaluate(PICTURE, b64encode(path.read_bytes()).decode())
    print(f"{path.name}: read in {seconds:.2f} s, fetching included, with {doubts} doubts")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--ratios", action="store_true", help="only compare with native speed")
    parser.add_argument("--coach", action="store_true", help="time the coach instead")
    parser.add_argument("--picture", type=Path, help="time the reading of this instead")
    arguments = parser.parse_args()
    if arguments.deals < 2 or arguments.rounds < 2:
        parser.error("--deals and --rounds must be at least 2")
    names = (os.environ.get("FREECELL_CHROMIUM", ""), *CHROMIUMS)
    chromium = next(filter(None, map(shutil.which, names)), None)
    if not chromium:
        parser.error("put chromium on the PATH, or set FREECELL_CHROMIUM to it")
    deals = range(1, arguments.deals + 1)

    addresses: Queue[list[str]] = Queue()
    threading.Thread(target=lambda: serve(port=0, ready=addresses.put), daemon=True).start()
    address = addresses.get(timeout=60)[0]
    with sync_playwright() as driver, driver.chromium.launch(executable_path=chromium) as browser:
        print(f"Chromium {browser.version}")
        page = browser.new_page(service_workers="block")
        if not arguments.ratios:
            report_transfer(page, address)
        page.goto(f"{address}fairness/")  # a page with nothing running
        if arguments.coach:
            return report_coach(page)
        if arguments.picture:
            return report_picture(page, arguments.picture)
        if not arguments.ratios:
            report_waits(page, deals)
        for cells, count in WORKLOADS:
            report_ratio(page, cells, count, arguments.rounds)
    return None


if __name__ == "__main__":
    main()
