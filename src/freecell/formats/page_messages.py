"""The solver page's wording of each message that names a flag. There, the choices are fields."""

_SEE_RULES = "(see “Rules”)"

PAGE_MESSAGES = {
    "full_cells": "the free cells hold {cards} but the rules have only {cells} " + _SEE_RULES,
    "drawn_cells": "the board shows {drawn} but the rules have {cells}: "
    "set “Free cells”, under “Rules”, to the number that is right, or correct the board",
    "column_count": "there are {count} columns but the rules have {columns} " + _SEE_RULES,
    "other_deal": "the cards lie like a deal to {count} columns but the rules have {columns} "
    + _SEE_RULES,
    "crooked_rows": "{rows}; if each line is a column, set “Layout” to columns",
    "odd_line": "line {line} does not seem to be one of the columns: start it with Freecells: or "
    "Foundations: if it is those, or else set “Layout” to columns or rows",
    "lost_gaps": "the short rows seem to have lost their gaps, as no deal leads to the columns "
    "they make: write - for each gap, or set “Layout” to rows to take them as they stand",
    "either_way": "the cards could be one column a line or one row a line: say which with “Layout”",
    "other_title": "line {line} names {game}: choose that under “Rules”, or remove that line",
    "other_counts": "the numbers on line {line} are not the rules' {columns} columns and {cells} "
    "cells: remove that line, and see “Rules”",
    "chose": "Read each line as a {chosen}; set “Layout” to {other}s if each is a {other}.",
    "flat_rows": "Read the cards in the order they are dealt, row by row; "
    "set “Layout” to columns if they are listed column by column.",
    "unreachable": "No deal leads to this position, as a column is too long for its order: "
    "check it, and see “Layout” and “Reverse”.",
    "took_cells": "Took the game to have the {cells} that the board shows: "
    "“Free cells”, under “Rules”, changes that.",
    "more_cells": "Took the game to have {cells} cells, though the board shows only {count}: "
    "set “Free cells”, under “Rules”, to {count} if it has no more.",
    "ambiguous": "the moves are legal as {first} and as {second} notation, with different "
    "results: say which with “Notation”",
    "longest_runs": "Run lengths are not written and more than one is legal: took the longest. "
    "To choose, write them as in 24v2, and set “Notation” to fc-solve-snx.",
}
