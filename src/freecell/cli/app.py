"""Finds the command, runs it, and turns whatever goes wrong into a message and an exit code."""

from __future__ import annotations

import io
import os
import re
import sys
from collections.abc import Sequence
from errno import EINVAL
from importlib import import_module
from pathlib import Path

import click

from freecell import __version__
from freecell.cli import exits
from freecell.cli.output import print_error
from freecell.game import FreeCellError, check_number

COMMANDS = (
    *(
        "deal",
        "show",
        "solve",
        "verify",
        "audit",
        "hint",
        "explain",
        "analyse",
        "review",
        "rate",
        "pick",
        "puzzle",
    ),
    *("find", "daily", "sweep", "study", "report", "play", "site", "npm", "c", "fc-solve"),
)


class _LazyGroup(click.Group):
    """Imports a command only when it is asked for, which keeps start-up quick."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            from difflib import get_close_matches

            close = get_close_matches(cmd_name, COMMANDS, 1)
            if cmd_name.isdecimal():
                close = [f"solve {cmd_name}"]
            advice = f" Did you mean {close[0]!r}?" if close else ""
            ctx.fail(f"No such command {cmd_name!r}.{advice}")
        command: click.Command = import_module(
            f"freecell.cli.commands.{cmd_name.replace('-', '_')}"
        ).command
        return command


@click.group(
    cls=_LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="Try 'freecell solve 617' or 'freecell play'. Every command has its own --help.",
)
@click.version_option(__version__, message="freecell %(version)s")
@click.pass_context
def app(context: click.Context) -> None:
    """Deal, solve, play and study FreeCell."""
    if context.invoked_subcommand is None:
        print(context.get_help())


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs one command line, and returns its exit code."""
    _prepare_streams()
    try:
        code = _run(_typed_arguments() if arguments is None else list(arguments))
        sys.stdout.flush()
    except KeyboardInterrupt:
        print("\nInterrupted.", file=sys.stderr)
        return exits.INTERRUPTED
    except Exception as error:
        if _is_closed_pipe(error):
            _abandon_output()
            return exits.CLOSED_PIPE
        return report_failure(error)
    return code


def _typed_arguments() -> list[str]:
    """Windows' shells leave `*.txt` for the program to expand."""
    if sys.platform != "win32":
        return sys.argv[1:]
    from glob import glob

    arguments = []
    for word in sys.argv[1:]:
        matches = sorted(glob(word)) if "*" in word or "?" in word else []  # noqa: PTH207
        arguments += matches or [word]
    return arguments


def _is_closed_pipe(error: Exception) -> bool:
    on_windows = sys.platform == "win32" and isinstance(error, OSError) and not error.filename
    return isinstance(error, BrokenPipeError) or (on_windows and error.args[:1] == (EINVAL,))


def report_failure(error: Exception) -> int:
    """Prints an error as its kind deserves, and returns the exit code for it."""
    if isinstance(error, FreeCellError):
        print_error(str(error))
    elif isinstance(error, click.ClickException):
        context = getattr(error, "ctx", None)
        advice = f" See '{context.command_path} --help'." if context else ""
        print_error(error.format_message() + advice)
    elif isinstance(error, OSError) and error.strerror:
        print_error(f"{error.filename}: {error.strerror}" if error.filename else error.strerror)
        try:
            sys.stdout.flush()
        except OSError:
            _abandon_output()
    elif isinstance(error, MemoryError):
        print_error("the system has no more memory to give")
        return exits.INTERNAL_ERROR
    else:
        import traceback

        traceback.print_exception(error)
        print_error("this is a fault in freecell, not in your input; please report it")
        return exits.INTERNAL_ERROR
    return exits.BAD_INPUT


def _run(arguments: list[str]) -> int:
    try:
        with app.make_context("freecell", list(arguments)) as context:
            return app.invoke(context) or exits.OK
    except click.exceptions.Exit as stop:
        return stop.exit_code
    except click.NoSuchOption as error:
        if re.match(r"-[\d.]", error.option_name):  # a negative number, not a flag
            typed = (a for a in arguments if a.startswith(error.option_name))
            check_number(next(typed, error.option_name))
        raise


def _prepare_streams() -> None:
    """A closed stream acts as an empty one, and no locale makes printing fail."""
    for name, mode in {"stdin": "r", "stdout": "w", "stderr": "w"}.items():
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()  # or the console would print the codes for colour


def _abandon_output() -> None:
    """Python flushes standard output on exit, and would report the same failure again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
