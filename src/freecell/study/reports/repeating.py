"""The commands that repeat a report's sweeps, from nothing but what the report holds."""

import json
import shlex
from collections.abc import Iterator
from typing import Any

from freecell.game import Rules
from freecell.game.rules import FLAG_RULES
from freecell.study.records.boards import NUMBERING
from freecell.study.store.manifest import DEAL_LIST

Json = dict[str, Any]

FOLDER = "repeated"
BOARD_FILE = "boards.jsonl"


def commands(findings: list[Json]) -> list[str]:
    """For a POSIX shell."""
    sweeps = [
        ["sweep", *_deals(one), *_rules(one), *_search(one), "--out", f"{FOLDER}/{number}"]
        for number, one in enumerate(findings, 1)
    ]
    return [shlex.join(["freecell", *words]) for words in (*sweeps, ["report", FOLDER])]


def _deals(finding: Json) -> list[str]:
    if finding["numbering"] == NUMBERING:
        return ["--boards", BOARD_FILE]
    spans = ",".join(f"{first}-{last}" for first, last in finding["ranges"])
    return [spans or DEAL_LIST, "--numbering", finding["numbering"]]


def _rules(finding: Json) -> Iterator[str]:
    rules = Rules.from_json(finding["rules"])
    yield from ("--game", json.dumps(rules.to_json()) if rules.is_custom else rules.game)
    usual = rules if rules.is_custom else Rules(rules.game)
    for rule in FLAG_RULES:
        if (value := getattr(rules, rule)) == getattr(usual, rule):
            continue
        if rule == "take_back":
            yield "--take-back" if value else "--no-take-back"
        else:
            yield from (f"--{rule}", str(value))


def _search(finding: Json) -> Iterator[str]:
    if finding["strategy"] != "kernel":
        yield from ("--strategy", finding["strategy"])
    if finding["mode"] != "fast":
        yield f"--{finding['mode']}"
    if not finding["budgets"]:
        return
    budget = max(finding["budgets"], key=lambda one: one["max_states"] or float("inf"))
    if budget["max_states"] and not budget["polish"]:  # only the default budget limits polishing
        yield from ("--max-states", str(budget["max_states"]))
    if budget["time"]:
        yield from ("--time", str(budget["time"]))
    if memory := budget["memory"]:
        yield from ("--memory", f"{memory}B" if memory % 2**20 else f"{memory // 2**20}M")
