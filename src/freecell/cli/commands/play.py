"""`freecell play`."""

import click

from freecell.site.server import DEFAULT_PORT, LOOPBACK, serve


@click.command()
@click.option(
    "--host",
    default=LOOPBACK,
    is_flag=False,
    flag_value="0.0.0.0",
    metavar="[ADDRESS]",
    help="Let a phone on the same network in: at this address of yours, or at all of them.",
)
@click.option("--port", type=int, default=DEFAULT_PORT, show_default=True, help="0 for any port.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
def command(host: str, port: int, no_browser: bool) -> None:
    """Play in your browser."""
    serve(host, port, open_browser=not no_browser, ready=_print_addresses)


def _print_addresses(addresses: list[str]) -> None:
    own, *others = addresses
    print(f"FreeCell is at {own}")
    for address in others:
        print(f"On the same network, open {address}")
    print("Press Ctrl-C to stop.", flush=True)
