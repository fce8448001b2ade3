"""Python and the page read a link alike."""

import pytest

from freecell import FreeCellError, Position, Rules, deal, read_board, write_board
from tests.game.positions import RULE_SETS, small_position

SITE = "https://example.org/freecell/"
CARDS = "QCKC..JHKH.....-.QH..-11.13.10.13"
ENDING = Position(["QC KC", "", "JH KH", *[""] * 5], "- QH", (11, 13, 10, 13))
# None is a refusal.
LINKS = {
    "?ms=617": deal(617),
    "?ms=2000000": deal(2_000_000),
    "?DEAL=8589934591&utm=1&utm=2": deal(8_589_934_591),
    "#ms=5": deal(5),
    "?ms=5#game=bakers-game&cells=2": deal(5, Rules("bakers-game", 2)),
    "?ms=5&ms=5&take_back=1&build=any": deal(5, Rules(take_back=True, build="any")),
    "?ms=5&game=somerset&take_back=0": deal(5, Rules("somerset", take_back=False)),
    # Version 2, as it was first written.
    "?ms=5&columns=4&heights=0.9.18.19&dealt_cells=1.3&dealing=aces-home&title=42+%26&v=2": deal(
        5,
        Rules(
            columns=4, heights=[0, 9, 18, 19], dealt_cells=[1, 3], dealing="aces-home", title="42 &"
        ),
    ),
    "?ms=5&game=seahaven&dealt_cells=&reserve=1&title=7&v=2": deal(
        5, Rules("seahaven", dealt_cells=[], reserve=1, title="7")
    ),
    "?ms=10&amp;game=bakers-game": deal(10, Rules("bakers-game")),
    "?seed=0": deal(0, numbering="seeded"),
    "?pysol=10000000000000000000": deal(10**19, numbering="pysol"),
    f"#v=1&position={CARDS}": ENDING,
    f"?position={CARDS.lower()}": ENDING,
    f"?ms=5#position={CARDS}": ENDING,
    **dict.fromkeys(
        [
            *("", "?ms=", "?ms=0", "?ms=1e3", "?ms=8589934592", "?ms=5#ms=6", "?ms=5&seed=5"),
            *("?ms=5&cells=", "?ms=5&cells=9", "?ms=5&take_back=yes", "?ms=5&game=spider"),
            *("?ms=5#v=3", f"?ms=0#position={CARDS}", f"?cells=2#position={CARDS}"),
            *(f"#position={CARDS[:-3]}", f"#position={CARDS}.0", f"#position={CARDS}-0"),
            *("?ms=5&heights=1.2", "?ms=5&dealt_cells=1.1", "?ms=5&reserve=5", "?ms=5&title=%0A"),
            f"#position={CARDS.replace('.QH..', '.QH')}",
        ]
    ),
}


@pytest.fixture(scope="module")
def on_page(ask_page):
    return dict(zip(LINKS, ask_page([{"link": SITE + link} for link in LINKS]), strict=True))


@pytest.mark.parametrize(("link", "want"), LINKS.items(), ids=range(len(LINKS)))
def test_link(link, want, on_page):
    if want is None:
        assert on_page[link] is None
        with pytest.raises(FreeCellError):
            read_board(SITE + link)
    else:
        assert read_board(SITE + link) == want
        assert on_page[link] == {key: want.to_json()[key] for key in ("start", "rules")}


def test_a_link_reads_back_under_any_rules():
    positions = [small_position(seed, rules) for seed, rules in enumerate(RULE_SETS)]
    positions += [deal(10**19, Rules("fan"), numbering="pysol"), deal(5, numbering="seeded")]
    for position in positions:
        assert read_board(write_board(position, "link")).to_json() == position.to_json()
