"""`freecell fc-solve`."""

from pathlib import Path

import click

from freecell import __version__
from freecell.cli import exits
from freecell.cli.boards import read_input
from freecell.cli.output import harmless, print_error
from freecell.cli.stand_in.flags import Request, read_flags
from freecell.cli.stand_in.script import install
from freecell.cli.stand_in.text import answer, read_state
from freecell.game import FreeCellError
from freecell.solver.budget import Budget, Meter
from freecell.solver.slices import run_kernel
from freecell.solver.solving import checked_result

REFUSED = 255  # fc-solve's own code. PySolFC takes 1 to mean that the program is missing
_MOST_BYTES, _POLISH = 10_000, 20_000
_REACH = (
    "It serves programs that run fc-solve. KPat does not, and nor does PySolFC in its Windows "
    "bundle or where it finds the freecell_solver library."
)
_ABOUT = {
    # Callers read the version to choose their flags.
    "--version": f"fc-solve\nlibfreecell-solver version 5.0.0 as played by freecell {__version__}",
    "--help": """fc-solve [flags] [board_file|-]

freecell's stand-in for Freecell Solver: the same flags, boards and output.

  Rules     -g GAME, --freecells-num N, --stacks-num N, --sequences-are-built-by,
            --sequence-move, --empty-stacks-filled-by
  Search    --max-iters N, --max-stored-states N; -opt for a shorter win.
            Flags that tune fc-solve are ignored.
  Output    -m, -sam, -p, -t, -c, -sn, -snx, -o FILE
  Set-up    --read-from-file FILE reads more flags.
            --install DIR puts an fc-solve there, for programs that call it.

"I could not solve this game" is a proof. "Iterations count exceeded" is not.""",
}


class _Unparsed(click.Command):
    """fc-solve's flags, such as -sam, are not Click's kind."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.params["arguments"] = args
        return []


@click.command(cls=_Unparsed, add_help_option=False)
def command(arguments: list[str]) -> int:
    """Stand in for fc-solve, in programs that call it."""
    try:
        request = read_flags(arguments)
        if request.about:
            print(_ABOUT[request.about])
        elif request.install is not None:
            print(
                harmless(
                    f"Wrote {install(request.install)}. Put its folder first on PATH. {_REACH}"
                )
            )
        else:
            _solve(request)
    except (FreeCellError, OSError) as error:
        if isinstance(error, BrokenPipeError):
            raise
        print_error(str(error))
        return REFUSED
    return exits.OK


def _solve(request: Request) -> None:
    rules, data = request.rules, read_input(request.board)
    if len(data) > _MOST_BYTES:
        raise FreeCellError(f"a board is at most {_MOST_BYTES:,} bytes")
    start = read_state(data.decode("utf-8-sig", errors="replace"), rules)
    meter = Meter(Budget(request.max_states))
    finding = run_kernel(start, "short" if request.shorten else "fast", meter, _POLISH)
    text = "".join(answer(checked_result(start, finding, meter.seconds), request))
    if request.output:
        Path(request.output).write_text(text, "utf-8")
    else:
        print(text, end="")
