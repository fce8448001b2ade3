"""The browser game: its pages, their build and a local server."""

from freecell.site.build import SiteError, build_site
from freecell.site.server import serve

__all__ = ["SiteError", "build_site", "serve"]
