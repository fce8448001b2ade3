"""Lists the public interface, one promise a line.

At a release, freeze it: `python -m tests.released.interface > tests/released/VERSION.txt`.
"""

import contextlib
import dataclasses
import inspect
import io
import json
import subprocess
import tempfile
import typing
from importlib import import_module, metadata
from pathlib import Path

import click

import freecell
from freecell.cli import main
from freecell.cli.app import app

COMMAND_LINES = [
    *("deal 617", "daily 2027-01-31", "show 617", "pick --seed 1", "find board.txt"),
    *("solve 617", "solve 11982", "solve 11982 --max-states 100", "solve 0", "solve 164 --optimal"),
    *("hint 617", "hint 11982", "rate 617", "review 1 moves.txt", "verify 1 moves.txt"),
    "sweep 11980-11983 --workers 1 --out swept",
    "report swept",
    "study --cells 3,4 --deals 20 --workers 1 --out studied",
]

LIST_MODULE = """
import { readFileSync } from "node:fs";
globalThis.fetch = async (url) => new Response(readFileSync(url));
const module = await import("./site/static/js/freecell.js");
for (const name of Object.keys(module)) console.log(name);
for (const [name, value] of Object.entries(await module.load())) {
  for (const member of Object.getOwnPropertyNames(Object.getPrototypeOf(value))) {
    console.log(`load().${name}.${member}`);
  }
}
"""


def parameters(name, function):
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        label = f"{name}({parameter.name})"
        if parameter.kind is parameter.VAR_KEYWORD:
            hint = inspect.get_annotations(function, eval_str=True)[parameter.name]
            for unpacked in typing.get_args(hint):
                for key in unpacked.__annotations__:
                    yield from (f"{name}({key})", f"{name}({key}) is optional")
            continue
        yield label
        if parameter.kind is not parameter.KEYWORD_ONLY:
            yield f"{label} is {parameter.kind.description} at {place}"
        if parameter.default is not parameter.empty:
            yield f"{label} is optional"
            default = parameter.default
            if parameter.name == "supermove" and default is None:  # the game's own
                default = freecell.Rules().supermove
            if isinstance(default, str | int | tuple):
                yield f"{label} defaults to {default!r}"
    required = [
        parameter.name
        for parameter in inspect.signature(function).parameters.values()
        if parameter.default is parameter.empty and parameter.kind is not parameter.VAR_KEYWORD
    ]
    yield f"{name} requires only ({', '.join(required)})"


def members(name, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("freecell")]
    yield from (f"{name} is a {base.__name__}" for base in kind.__mro__[1:-1])
    fields = (
        [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    )
    for member in {*fields, *(member for base in ours for member in vars(base))}:
        if not member.startswith("_"):
            yield f"{name}.{member}"
            if inspect.isfunction(value := getattr(kind, member, None)) or inspect.ismethod(value):
                yield from parameters(f"{name}.{member}", value)
    if kind.__name__ in ("Card", "Move", "Position", "Rules", "Game"):  # the ones that users make
        yield from parameters(name, kind)


def library():
    for package in map(import_module, ("freecell", "freecell.study")):
        for member in package.__all__:
            name, value = f"{package.__name__}.{member}", getattr(package, member)
            yield name
            if inspect.isclass(value):
                yield from members(name, value)
            elif callable(value):
                yield from parameters(name, value)
    for game, row in freecell.GAMES.items():
        for key in ("title", "build", "spaces", "columns", "cells", "dealt_cells"):
            yield f"freecell.GAMES[{game!r}].{key} == {getattr(row, key)!r}"


def commands():
    context = click.Context(app)
    for name in app.list_commands(context):
        yield name
        for parameter in app.get_command(context, name).params:
            for flag in (*parameter.opts, *parameter.secondary_opts):
                if isinstance(parameter, click.Option):
                    yield f"{name} {flag}" + ("" if parameter.is_flag else " VALUE")
                    yield from (
                        f"{name} {flag} {c}" for c in getattr(parameter.type, "choices", ())
                    )


def key_paths(value, path=""):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from key_paths(inner, f"{path}.{'N' if key.isdigit() else key}")
    elif isinstance(value, list):
        for inner in value:
            yield from key_paths(inner, f"{path}[]")
    if path:
        yield path


def outputs():
    Path("board.txt").write_text(freecell.write_board(freecell.deal(617)))
    Path("moves.txt").write_text("1a 2b")
    for line in COMMAND_LINES:
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            code = main([*line.split(), "--json"])
        yield f"{line} exits {code}"
        for result in map(json.loads, printed.getvalue().splitlines()):
            yield from (f"{line} prints {path}" for path in key_paths(result))


def site():
    folder = freecell.build_site("site")
    for page in folder.rglob("index.html"):
        yield f"address /{page.relative_to(folder).as_posix().removesuffix('index.html')}"
    Path("package.json").write_text('{"type": "module"}')
    Path("list.js").write_text(LIST_MODULE)
    listed = subprocess.run(["node", "list.js"], capture_output=True, text=True, check=True)
    yield from (f"export {name}" for name in listed.stdout.split())


def promises():
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        return {
            *(f"python {promise}" for promise in library()),
            *(f"command {promise}" for promise in commands()),
            *(f"json {promise}" for promise in outputs()),
            *(f"site {promise}" for promise in site()),
            *(f"extra {name}" for name in metadata.metadata("freecell").get_all("Provides-Extra")),
        }


if __name__ == "__main__":
    print(*sorted(promises()), sep="\n")
