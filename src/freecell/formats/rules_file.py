"""Reads a game of one's own: a JSON object with the keys of `Rules`."""

import json
from contextlib import suppress

from freecell.formats.patterns import pattern
from freecell.formats.text import decode, tidy_lines, trim
from freecell.game import Rules, RulesError
from freecell.game.errors import quote


def read_rules(text: str | bytes) -> Rules:
    """The rules in a rules file, or in any JSON of ours that has "rules"."""
    lines = tidy_lines(text, "rules file", RulesError)
    with suppress(json.JSONDecodeError):  # untidied first, which keeps a title as it was typed
        return _rules_in(text if isinstance(text, str) else decode(bytes(text)) or "")
    lines = ["" if pattern("json_aside").match(trim(line)) else line for line in lines]
    try:
        return _rules_in(pattern("json_last_comma").sub("", "\n".join(lines)))
    except json.JSONDecodeError as error:
        raise RulesError(
            f"the rules are not JSON at line {error.lineno}, column {error.colno} "
            f'({error.msg.lower()}): write them like {{"title": "My Game", "cells": 2}}'
        ) from None


def _rules_in(document: str) -> Rules:
    try:
        data = json.loads(document, object_pairs_hook=_each_key_once, parse_int=_whole_number)
    except RecursionError:
        raise RulesError("the rules are nested too deeply") from None
    is_wrapped = isinstance(data, dict) and data.keys().isdisjoint(Rules.__dataclass_fields__)
    return Rules.from_json(data.get("rules", data) if is_wrapped else data)


def _whole_number(digits: str) -> int:
    if len(digits) > 30:
        raise RulesError(f"the number {quote(digits)} is too long for any rule")
    return int(digits)


def _each_key_once(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise RulesError(f"the rules give {quote(key)} more than once")
    return found
