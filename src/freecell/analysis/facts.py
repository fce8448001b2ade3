"""Reads the coach's answers by the types of their fields, as `kernel/coach.h` sets out."""

from __future__ import annotations

from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

from freecell.game import DECK, Card, Move
from freecell.solver.kernel.library import ffi, lib
from freecell.solver.kernel.structs import unpack_moves

Facts = dict[str, Any]

# By their names in C, what the plain types stand for.
PLAIN_TYPES = {"int32_t": "number", "uint8_t": "card", "uint64_t": "cards", "_Bool": "flag"}


def words_of(enum: str) -> list[str | None]:
    """An enum's members in order: FC_OUTCOME_LOST_FROM_START is "lost_from_start"."""
    names = (name.split("_", 2)[2].lower() for _, name in sorted(ffi.typeof(enum).elements.items()))
    return [None if name == "none" else name for name in names]


@cache
def shape_of(name: str) -> dict[str, Any]:
    """How a C type is read. The page is given the same shapes."""
    ctype = ffi.typeof(name)
    if name in PLAIN_TYPES or name == "fc_move":
        return {"form": PLAIN_TYPES.get(name, "move")}
    if ctype.kind == "enum":
        return {"form": "word", "words": words_of(name)}
    if name.endswith("s") and [field for field, _ in ctype.fields] == ["offset", "length"]:
        item = name.removesuffix("s")
        return {"form": "list", "type": item, "bytes": ffi.sizeof(item), "item": shape_of(item)}
    members = [(key, field.offset, shape_of(field.type.cname)) for key, field in ctype.fields]
    return {"form": "record", "members": members}


def read_answer(pointer: Any, name: str) -> Facts:
    start = ffi.cast("char *", pointer)

    def read(value: Any, shape: dict[str, Any]) -> Any:
        match shape["form"]:
            case "number":
                return None if value == lib.FC_UNKNOWN else value
            case "card":
                return None if value == lib.FC_NO_CARD else DECK[value]
            case "cards":
                return tuple(card for card in DECK if value >> card.code & 1)
            case "word":
                return shape["words"][value]
            case "move":
                return unpack_moves(ffi.addressof(value), 1)[0]
            case "list" if shape["type"] == "fc_move":
                return unpack_moves(start + value.offset, value.length)
            case "list":
                items = ffi.cast(f"{shape['type']} *", start + value.offset)
                return tuple(read(items[i], shape["item"]) for i in range(value.length))
            case "record" if getattr(value, "kind", None) == 0:
                return None
            case "record":
                return {key: read(getattr(value, key), part) for key, _, part in shape["members"]}
        return value

    facts: Facts = read(ffi.cast(f"{name} *", pointer)[0], shape_of(name))
    return facts


def as_json(value: Any) -> Any:
    """A part of an answer, in the shapes that `--json` prints."""
    if isinstance(value, Move):
        return value.to_json()
    if isinstance(value, Card):
        return str(value)
    if isinstance(value, tuple):
        return list(map(as_json, value))
    if is_dataclass(value):
        return {field.name: as_json(getattr(value, field.name)) for field in fields(value)}
    return value
