from string import Formatter

from freecell.formats.messages import MESSAGES
from freecell.formats.page_messages import PAGE_MESSAGES


def blanks(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name}


def test_the_page_has_its_own_words_for_each_message_that_names_a_flag():
    for name, message in (MESSAGES | PAGE_MESSAGES).items():
        assert "--" not in message, name
        assert blanks(message) <= blanks(MESSAGES[name]) - {"flag"}, name
