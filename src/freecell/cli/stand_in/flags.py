"""fc-solve's command line. Its flags apply in order, so a preset undoes the rules before it."""

from __future__ import annotations

import re
import shlex
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from freecell.cli.boards import read_input
from freecell.game import GAMES, FreeCellError, Rules
from freecell.game.errors import listed, quote

PRESETS = {
    **{name.replace("-", "_"): Rules(name) for name in GAMES},
    **dict.fromkeys(["ko_bakers_game", "kings_only_bakers_game"], Rules("bakers-solitaire")),
    "seahaven_towers": Rules("seahaven"),
    "relaxed_seahaven_towers": Rules("relaxed-seahaven"),
}
_COUNTS = {"--freecells-num": "cells", "--stacks-num": "columns", "--decks-num": "decks"}
# By flag: the rule, the words that fc-solve knows for it, and what it takes any other word for.
_NAMED = {
    "--sequences-are-built-by": ("build", {"suit": "suit", "rank": "any"}, "alternate"),
    "--sequence-move": ("supermove", {"unlimited": "unlimited"}, "doubling"),
    "--empty-stacks-filled-by": ("spaces", {"kings": "kings", "none": "none"}, "any"),
}
_MOST_FILES = 100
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
_IGNORED_WITH_VALUE = """-md --max-depth -tmss --trim-max-stored-states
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
    max_iters: int | None = None
    max_stored: int | None = None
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
    def max_states(self) -> int | None:
        """Our search stores each state that it counts, so the lower limit holds."""
        return min(filter(None, (self.max_iters, self.max_stored)), default=None)

    @property
    def rules(self) -> Rules:
        flags = dict(self.rule_flags)
        if (decks := flags.pop("decks", 1)) != 1:
            raise FreeCellError(f"only games of one deck are played here, not of {decks}")
        return Rules(**flags)


def read_flags(arguments: Sequence[str]) -> Request:
    request, words, files = Request(), deque(arguments), 0
    while words:
        flag = words.popleft()
        if flag in ("-h", "--version") or flag.startswith("--help"):
            return Request(about="--version" if flag == "--version" else "--help")
        if flag == "--reset":
            request = Request()
        elif flag == "--read-from-file":
            if not words:
                raise FreeCellError(f"{flag} needs a value after it")
            files += 1
            if files > _MOST_FILES:
                raise FreeCellError(f"{flag} was given over {_MOST_FILES} times: do files loop?")
            words.extendleft(reversed(_words_in_file(words.popleft())))
        else:
            request = replace(request, **_changes(flag, words, request))
    return request


def _words_in_file(argument: str) -> list[str]:
    """The flags in "FILE", or in "4,FILE" after its first four words. They split as in a shell."""
    count, comma, rest = argument.partition(",")
    skipped, name = (int(count), rest) if comma and count.isdecimal() else (0, argument)
    text = read_input(name).decode("utf-8-sig", errors="replace")
    try:
        return shlex.split(re.sub(r"\\\r?\n", "", text), comments=True)[skipped:]
    except ValueError as error:
        raise FreeCellError(f"cannot read the flags in {name}: {str(error).lower()}") from None


def _changes(flag: str, words: deque[str], so_far: Request) -> dict[str, Any]:
    def value() -> str:
        if not words:
            raise FreeCellError(f"{flag} needs a value after it")
        return words.popleft()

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
        rule, names, usual = _NAMED[flag]
        return {"rule_flags": {**so_far.rule_flags, rule: names.get(value(), usual)}}
    if flag in ("-mi", "--max-iters"):
        most = number()
        return {"max_iters": most if most > 0 else None}
    if flag in ("-mss", "--max-stored-states"):
        most = number()
        return {"max_stored": max(most, 1) if most >= 0 else None}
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
