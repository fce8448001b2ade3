"""Serves the site from this computer."""

import errno
import socket
import threading
from collections.abc import Callable
from ipaddress import ip_address

from freecell.game.errors import check_switches, quote
from freecell.site.build import SiteError

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8052  # fixed, because a browser keeps saved games by address
_PORTS = range(2**16)


def serve(
    host: str = LOOPBACK,
    port: int = DEFAULT_PORT,
    *,
    open_browser: bool = False,
    ready: Callable[[list[str]], object] | None = None,
) -> None:
    """Serves the site until interrupted. Port 0 takes any free port.

    `ready` is called with the site's addresses once they answer, this computer's own first.
    """
    import webbrowser

    import uvicorn

    from freecell.site.app import make_app
    from freecell.site.render import site_files

    check_switches(open_browser=open_browser)
    if not isinstance(host, str | None):
        raise SiteError(f"a host is an address, not {quote(host)}")
    if ready is not None and not callable(ready):
        raise SiteError(f"ready must be a function, not {quote(ready)}")
    with _listen(host, port) as listener:
        config = uvicorn.Config(
            make_app(site_files()), log_level="error", lifespan="off", ws="none"
        )
        addresses = _addresses(*listener.getsockname()[:2])
        if ready:
            ready(addresses)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=addresses[:1], daemon=True).start()
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    if type(port) is not int or port not in _PORTS:
        raise SiteError(f"a port is a whole number from 0 to {_PORTS[-1]}, not {quote(port)}")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host or LOOPBACK, port), family=family)
    except (OSError, TypeError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise SiteError(
                f"port {port} is taken. If FreeCell is running there already, open "
                f"{_url(LOOPBACK, port)} in your browser. Otherwise choose another with --port "
                "(the browser keeps separate saved games for each port)"
            ) from None
        if code == errno.EACCES:
            raise SiteError(f"port {port} is reserved: choose one above 1023 with --port") from None
        raise SiteError(
            f"cannot listen on {quote(host)}: --host takes one of this computer's own addresses, "
            "or 0.0.0.0 for all of them"
        ) from None


def _addresses(host: str, port: int) -> list[str]:
    if not ip_address(host).is_unspecified:
        return [_url(host, port)]
    import ifaddr

    six = ":" in host
    found = [
        ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0])
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if entry.is_IPv6 == six
    ]
    others = [str(ip) for ip in found if not ip.is_loopback and not ip.is_link_local]
    return [_url(name, port) for name in ("::1" if six else LOOPBACK, *others)]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
