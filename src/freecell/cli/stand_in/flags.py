"""fc-solve's command line. Its flags apply in order, so a preset undoes the rules before it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from freecell.game import GAMES, FreeCellError, Rules
from freecell.game.errors import listed, quote
from freecell.game.rules import SPACES

PRESETS = {
    **{name.replace("-", "_"): Rules(name) for name in GAMES},
    **dict.fromkeys(["ko_bakers_game", "kings_only_bakers_game"], Rules("bakers-solitaire")),
    "seahaven_towers": Rules("seahaven"),
    "relaxed_seahaven_towers": Rules("relaxed-seahaven"),
    "good_measure": Rules("bakers-dozen", columns=10),
}
_COUNTS = {"--freecells-num": "cells", "--stacks-num": "columns", "--decks-num": "decks"}
_NAMED = {
    "--sequences-are-built-by": (
        "build",
        {"alternate_color": "alternate", "suit": "suit", "rank": "any"},
    ),
    "--sequence-move": ("supermove", {"limited": "doubling", "unlimited": "unlimited"}),
    "--empty-stacks-filled-by": ("spaces", {"all": "any"} | {name: name for name in SPACES}),
}
_SWITCHES: dict[tuple[str, str], dict[str, Any]] = {
    ("-m", "--display-moves"): {"moves": True, "states": False},
    ("-sam", "--display-states-and-moves"): {"moves": True, "states": True},
    ("-p", "--parseable-output"): {"parseable": True},
    ("-t", "--display-10-as-t"): {"ten": "T"},
    ("-c", "--canonized-order-output"): {"in_order": True},
    ("-sn", "--standard-notation"): {"notation": "fc-solve-sn"},
    ("-snx", "--standard-notation-extended"): {"notation": "fc-solve-snx"},
    ("-opt", "--optimize-solution"): {"shorten": True},
}
# These only steer or trace fc-solve's own search.
_IGNORED = """-sel --show-exceeded-limits -hoi --hint-on-intractable -i --iter-output -s
    --state-output -pi --display-parent-iter --reparent-states --calc-real-depth -nst
    --next-soft-thread -nht --next-hard-thread -ni --next-instance -nf --next-flare"""
_IGNORED_WITH_VALUE = """-md --max-depth -mss --max-stored-states -tmss --trim-max-stored-states
    -to --tests-order -dto --depth-tests-order -dto2 --depth-tests-order2 -me --method -asw
    --a-star-weights --a-star-weight -seed -sp --set-pruning -opt-to --optimization-tests-order
    --patsolve-x-param --patsolve-y-param -step --soft-thread-step --st-name --prelude
    --scans-synergy --flare-name --flares-plan --flares-choice -fif --flares-iters-factor
    --cache-limit -l --load-config --iter-output-step"""


@dataclass(frozen=True)
class Request:
    """`about` is "--help" or "--version", and `install` a folder, where that is all it asks."""

    rule_flags: Mapping[str, Any] = field(default_factory=dict)
    board: str = "-"
    output: str | None = None
    max_states: int | None = None
    shorten: bool = False
    moves: bool = False
    states: bool = True
    parseable: bool = False
    ten: str = "10"
    in_order: bool = False
    notation: str | None = None
    about: str | None = None
    install: str | None = None

    @property
    def rules(self) -> Rules:
        flags = dict(self.rule_flags)
        if (decks := flags.pop("decks", 1)) != 1:
            raise FreeCellError(f"only games of one deck are played here, not of {decks}")
        return Rules(**flags)


def read_flags(arguments: Sequence[str]) -> Request:
    request, words = Request(), iter(arguments)
    for flag in words:
        if flag in ("-h", "--version") or flag.startswith("--help"):
            return Request(about="--version" if flag == "--version" else "--help")
        if flag == "--reset":
            request = Request()
        else:
            request = replace(request, **_changes(flag, words, request))
    return request


def _changes(flag: str, words: Iterator[str], so_far: Request) -> dict[str, Any]:
    def value() -> str:
        if (word := next(words, None)) is None:
            raise FreeCellError(f"{flag} needs a value after it")
        return word

    def number() -> int:
        if not (
            (word := value()).isascii() and word.removeprefix("-").isdigit() and len(word) < 19
        ):
            raise FreeCellError(f"{flag} takes a whole number, not {quote(word)}")
        return int(word)

    def choice(choices: Mapping[str, Any]) -> Any:
        if (word := value()) not in choices:
            raise FreeCellError(f"{flag} {quote(word)} is not played here: {listed(choices)} are")
        return choices[word]

    if switched := next((to for names, to in _SWITCHES.items() if flag in names), None):
        return switched
    if flag in ("-g", "--game", "--preset"):
        rules = choice(PRESETS).to_json()  # without its name, which would bring its dealt cells
        return {"rule_flags": {key: rules[key] for key in rules if key != "game"}}
    if flag in _COUNTS:
        return {"rule_flags": {**so_far.rule_flags, _COUNTS[flag]: number()}}
    if flag in _NAMED:
        rule, names = _NAMED[flag]
        return {"rule_flags": {**so_far.rule_flags, rule: choice(names)}}
    if flag in ("-mi", "--max-iters"):
        return {"max_states": None if (most := number()) < 0 else max(most, 1)}
    if flag in ("-o", "--output", "--install"):
        return {"install" if flag == "--install" else "output": value()}
    if flag in _IGNORED_WITH_VALUE.split():
        value()
    elif flag == "-" or not flag.startswith("-"):
        if so_far.board != "-":
            raise FreeCellError(f"give one board, not {quote(so_far.board)} and {quote(flag)}")
        return {"board": flag}
    elif flag not in _IGNORED.split():
        raise FreeCellError(f"unknown option {quote(flag)}")
    return {}
