from functools import partial

import pytest

from freecell.site import build_site
from tests.formats.answers import page_answers


@pytest.fixture(scope="session")
def ask_page(tmp_path_factory):
    """Puts a list of questions to the readers of a built site, under Node."""
    folder = tmp_path_factory.mktemp("readers")
    build_site(folder / "site")
    (folder / "package.json").write_text('{"type": "module"}')
    return partial(page_answers, folder / "site")
