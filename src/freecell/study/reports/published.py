"""Published winnability, to set beside ours in a report. No search ever reads it."""

from typing import NamedTuple

from freecell.game import Rules
from freecell.game.dealing import dealt_heights
from freecell.study.reports.estimates import Interval

BLAKE_AND_GENT = "Blake and Gent, Journal of Artificial Intelligence Research 85 (2026)"
FREE_SOLITAIRE = "free-solitaire.nz (September 2026)"


class Published(NamedTuple):
    """Percentages as printed. With no `margin`, the source gives no interval."""

    percent: str
    margin: str | None
    source: str = BLAKE_AND_GENT

    @property
    def interval(self) -> Interval:
        rounding = 0.5 / 10 ** len(self.percent.partition(".")[2])
        margin = float(self.margin or rounding)
        return (float(self.percent) - margin) / 100, (float(self.percent) + margin) / 100

    def agrees_with(self, ours: Interval) -> bool:
        return ours[0] <= self.interval[1] and self.interval[0] <= ours[1]

    def __str__(self) -> str:
        return f"{self.percent} ± {self.margin}%" if self.margin else f"{self.percent}%"


PUBLISHED = {
    Rules(): Published("99.998881", "0.000207"),
    Rules(cells=3): Published("99.3583", "0.0162"),
    Rules(cells=2): Published("79.544", "0.091"),
    Rules(cells=1): Published("19.348", "0.093"),
    Rules(cells=0): Published("0.2137", "0.0031"),
    Rules(columns=7): Published("98.857", "0.023"),
    Rules(columns=6): Published("61.421", "0.098"),
    Rules(columns=5): Published("3.859", "0.040"),
    Rules(columns=4): Published("0.00866", "0.00058"),
    Rules("bakers-game"): Published("75.053", "0.028"),
    Rules("eight-off"): Published("99.8805", "0.0022"),
    Rules("seahaven"): Published("89.332", "0.020"),
    Rules("forecell"): Published("85.617", "0.024"),
    Rules("bakers-solitaire"): Published("31.8", None, FREE_SOLITAIRE),
    Rules("forecell", build="suit"): Published("10.564", "0.020"),
    Rules("beleaguered-castle"): Published("68.170", "0.099"),
    Rules("streets-and-alleys"): Published("51.187", "0.186"),
    # Their Fan has 16 columns of three and two of two, which is easier than the usual deal.
    Rules("fan", dealing="round"): Published("48.776", "0.099"),
    Rules("stronghold"): Published("97.379", "0.042"),
    Rules("siegecraft"): Published("99.136", "0.020"),
    Rules("spanish-patience"): Published("99.863", "0.003"),
    Rules("delta-star"): Published("34.413", "0.030"),
    Rules("alpha-star"): Published("47.794", "0.032"),
    Rules("american-canister"): Published("5.606", "0.015"),
    Rules("british-canister"): Published("0.000129", "0.000008"),
    Rules("somerset"): Published("53.725", "0.097"),
    Rules("king-albert"): Published("68.542", "0.092"),
    Rules("raglan"): Published("81.226", "0.085"),
}


def published_for(rules: Rules) -> Published | None:
    """It goes by what the rules are, so a game from a file has its figure under any name."""
    alike = (figure for game, figure in PUBLISHED.items() if _essence(game) == _essence(rules))
    return next(alike, None)


def _essence(rules: Rules) -> tuple[object, ...]:
    """All that the share of winnable deals depends on."""
    # Within any limit, moving a run is only a shortcut for single moves, and changes no verdict.
    moves = (rules.build, rules.spaces, rules.supermove == "unlimited")
    # By suit every move home is safe, so taking one back never helps.
    takes_back = rules.take_back and rules.build != "suit"
    dealing = "round" if rules.dealing == "last-alone" else rules.dealing
    cells = (rules.cells, rules.least_cells, rules.reserve)
    return moves, takes_back, dealing, cells, sorted(dealt_heights(rules))
