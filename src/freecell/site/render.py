"""Makes every file of the site, in memory."""

import gzip
import hashlib
import json
import posixpath
import re
from collections.abc import Mapping
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from freecell.game import Card
from freecell.site.pages import GAME, PAGES, Page
from freecell.site.tables import generated_files
from freecell.solver.kernel import wasm_path
from freecell.vision.screenshots import WEIGHTS

POLICY = (
    "default-src 'self'; img-src 'self' blob:; script-src 'self' 'wasm-unsafe-eval'; "
    "object-src 'none'; base-uri 'none'; form-action 'none'"
)
SERVICE_WORKER = "service-worker.js"
ON_FIRST_USE = ("static/picture.wasm.gz", "static/weights.bin.gz")  # kept offline only once used

_HERE = Path(__file__).parent
_SERVED_SUFFIXES = {".css", ".js", ".png", ".svg"}
_STATIC_IMPORT = re.compile(r'^(?:import|export)\s(?:[^;]*?\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)
_LEADING_COMMENT = re.compile(rb"^ *(?://[^\n]*|/\*\*.*?\*/)", re.MULTILINE | re.DOTALL)
_RELEASE_BLANK = '{ digest: "", files: [], later: [] }'


def static_files() -> dict[str, bytes]:
    """All but the pages, by path."""
    files = {
        path.relative_to(_HERE).as_posix(): path.read_bytes()
        for path in sorted((_HERE / "static").rglob("*"))
        if path.suffix in _SERVED_SUFFIXES
    }
    # The page unpacks them, since many hosts do not compress these kinds of file.
    packed = [*map(wasm_path, ("rules", "kernel", "picture")), WEIGHTS]
    files |= {
        f"static/{path.name}.gz": gzip.compress(path.read_bytes(), mtime=0) for path in packed
    }
    return files | {path: text.encode() for path, text in generated_files().items()}


def site_files() -> dict[str, bytes]:
    """The whole site, by path."""
    files = {
        path: _without_comments(content) if path.endswith(".js") else content
        for path, content in static_files().items()
    }
    files["manifest.webmanifest"] = json.dumps(_manifest()).encode()

    templates = Environment(
        loader=FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"card": Card, "grouped": "{:,}".format}
    files["index.html"] = _page(templates, GAME, "./", files)
    for page in PAGES:
        files[f"{page.name}/index.html"] = _page(templates, page, "../", files)
    files[SERVICE_WORKER] = _service_worker(files)
    return files


def _without_comments(script: bytes) -> bytes:
    """Drops the comments that begin a line, to lighten a first visit. Lines keep their numbers."""
    return _LEADING_COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), script)


def _page(templates: Environment, page: Page, root: str, files: Mapping[str, bytes]) -> bytes:
    modules = imported(f"static/js/{page.script}", files)
    shared = {"page": page, "root": root, "policy": POLICY, "navigation": PAGES, "modules": modules}
    return templates.get_template(page.template).render({**page.context(), **shared}).encode()


def imported(
    script: str, files: Mapping[str, bytes], naming: re.Pattern[str] = _STATIC_IMPORT
) -> list[str]:
    """All that a script imports at once, unless `naming` finds more. A page lists these, so that
    they are fetched side by side."""
    found = [script]
    for path in found:
        for name in naming.findall(files[path].decode()) if path.endswith(".js") else ():
            module = posixpath.normpath(posixpath.join(posixpath.dirname(path), name))
            if module not in found:
                found.append(module)
    return found[1:]


def _manifest() -> dict[str, object]:
    icons = [
        {
            "src": f"static/images/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return {
        "name": GAME.title,
        "description": GAME.description,
        "start_url": f"{GAME.name}/",
        "scope": "./",
        "display": "standalone",
        "background_color": "#0d2f24",
        "theme_color": "#0d2f24",
        "icons": icons,
        "share_target": {  # the service worker takes the picture, so it goes to no server
            "action": "solver/",
            "method": "POST",
            "enctype": "multipart/form-data",
            "params": {"files": [{"name": "picture", "accept": ["image/*"]}]},
        },
    }


def _service_worker(files: Mapping[str, bytes]) -> bytes:
    """Any change to any file changes this script, which is how browsers notice a release."""
    digest = hashlib.sha256()
    for path, content in sorted(files.items()):
        digest.update(f"{path} {len(content)} ".encode() + content)
    addresses = [
        "./" + path.removesuffix("index.html") for path in sorted(files) if path not in ON_FIRST_USE
    ]
    release = json.dumps(
        {"digest": digest.hexdigest()[:16], "files": addresses, "later": ON_FIRST_USE}
    )
    script = (_HERE / SERVICE_WORKER).read_text(encoding="utf-8")
    return script.replace(_RELEASE_BLANK, release).encode()
