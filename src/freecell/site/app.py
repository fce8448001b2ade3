"""The web application. It answers from memory, so it can serve nothing but the site."""

import gzip
import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import PurePosixPath

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from freecell.site.render import POLICY

# Not the mimetypes module: on Windows it reads a registry that often has JavaScript wrong.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".gz": "application/gzip",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_HEADERS = {
    "Cache-Control": "no-cache",
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
}


def _headers(path: str) -> dict[str, str]:
    """Styles and imported scripts obey the policy of their page or worker. A copy with each of
    them would do nothing, and be a tenth of a first visit."""
    if path.endswith((".css", ".js")) and not path.endswith("worker.js"):
        return _HEADERS
    return {**_HEADERS, "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'"}


def make_app(files: Mapping[str, bytes]) -> Starlette:
    compress = cache(gzip.compress)

    async def respond(request: Request) -> Response:
        path = request.path_params["path"]
        if f"{path}/index.html" in files:
            query = request.url.query
            return RedirectResponse(f"/{path}/?{query}" if query else f"/{path}/")
        if not path or path.endswith("/"):
            path += "index.html"
        if path not in files:
            return PlainTextResponse("There is no such page. The game is at /freecell", 404)

        content = files[path]
        headers = {**_headers(path), "ETag": f'W/"{hashlib.sha256(content).hexdigest()[:16]}"'}
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", "") and not path.endswith(".gz"):
            content, headers["Content-Encoding"] = compress(content), "gzip"
        return Response(content, 200, headers, _MEDIA_TYPES[PurePosixPath(path).suffix])

    return Starlette(routes=[Route("/{path:path}", respond)])
