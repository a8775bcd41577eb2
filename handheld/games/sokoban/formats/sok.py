"""Levels as plain text: .sok, .xsb and .txt. This finds the boards, and notes.py reads the rest."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise

from handheld.games.sokoban.formats.level import (
    MOST_LEVELS,
    Collection,
    Level,
    LevelMaker,
    check_count,
)
from handheld.games.sokoban.formats.notes import label_levels, runs

_SPACE = r" \t\xa0\u3000"
_PIECE = r"#@+$*.pPbB_|()0-9-"
# A title such as `#1 (3)` or `### 2 ###` is made of pieces and counts too, but packs no row.
_NUMBERED = r"(?![^\n]*?(?:\d(?:[).bB]? *$|\)| \*+ *$)| \d{1,5} ))"
_PIECES_ONLY = rf"{_NUMBERED}[{_SPACE}{_PIECE}]+$"
# A board starts and ends with a sound row. Between them may be empty rows, and mistyped ones.
_SOUND_ROW = re.compile(rf"^(?=[^\n#*]*[#*]){_PIECES_ONLY}", re.MULTILINE)
_SOUND_ROWS = re.compile(rf"(?:{_SOUND_ROW.pattern}\n?){{1,128}}", re.MULTILINE)
_ANY_ROWS = re.compile(
    rf"(?:^(?:[{_SPACE}]*#[^\n]*[#$@][{_SPACE}.]*$"
    rf"|(?=[{_SPACE}]*[{_PIECE}]){_PIECES_ONLY})\n?){{1,128}}",
    re.MULTILINE,
)
_PORTER, _BOX, _WORD = map(re.compile, ("[@+pP]", "[$*bB]", "[ac-oq-zAC-OQ-Z]"))
_COMMENT_MARK = re.compile(r"^[ \t;]*comments?([-_ ]end\b|\s?:).*", re.MULTILINE | re.IGNORECASE)
_PLAIN_TITLE = re.compile(r"(?i)(?!solution)(?=.*[^\W\d_lurdpb])\w[\w ',!?-]*")
_LINE_BREAKS = ("\r\r\n", "\r\n", "\r", "\f", "\x1a", "\u2028")
_SOLUTION_WIDTH = 80


def read_collection(text: str) -> Collection:
    for line_break in _LINE_BREAKS:
        text = text.replace(line_break, "\n")
    text = "".join(_outside_comments(text.replace("\ufeff", "")))
    boards = list(islice(_boards(text), MOST_LEVELS + 1))
    check_count(len(boards))
    maker, levels = LevelMaker(), []
    line, counted = 1, 0
    for start, end in boards:
        line, counted = line + text.count("\n", counted, start), start
        levels.append(maker.level(text[start:end], line))
    bounds = pairwise([(0, 0), *boards, (len(text), 0)])
    return label_levels(levels, [text[before[1] : after[0]] for before, after in bounds], maker)


def read_levels(text: str) -> Sequence[Level]:
    return read_collection(text).levels


def write_collection(collection: Collection, solutions: Iterable[str]) -> str:
    """SOK, with one solution or none for each level.

    A title that could be taken for a row, moves or a note goes in a `Title:` note, where it can't.
    """
    lines = [f"Collection: {collection.title}"]
    if collection.author:
        lines.append(f"Author: {collection.author}")
    for number, (level, lurd) in enumerate(zip(collection.levels, solutions, strict=True), 1):
        heading = level.title if _PLAIN_TITLE.fullmatch(level.title) else f"Level {number}"
        lines += ["", heading, "", *(row or "-" for row in level.rows)]
        if heading != level.title:
            lines.append(f"Title: {level.title}")
        if level.author and level.author != collection.author:
            lines.append(f"Author: {level.author}")
        if lurd:
            starts = range(0, len(lurd), _SOLUTION_WIDTH)
            lines += ["", "Solution", *(lurd[start : start + _SOLUTION_WIDTH] for start in starts)]
    return "\n".join(lines) + "\n"


def _outside_comments(text: str) -> Iterator[str]:
    """The text with each `Comment:` to `Comment-End:` made blank, since one may hold a picture."""
    done, opening = 0, None
    for mark in _COMMENT_MARK.finditer(text):
        if mark[1].endswith(":"):
            opening = mark.start()  # Without an end, a comment is the rest of its line.
        elif opening is not None:
            yield text[done:opening] + "\n" * text.count("\n", opening, mark.end())
            done, opening = mark.end(), None
    yield text[done:]


def _boards(text: str) -> Iterator[tuple[int, int]]:
    for block in runs(_ANY_ROWS, text):
        porters = sum(text.count(porter, *block) for porter in "@+pP")
        # With more than one, the odd rows are more likely rules or titles between boards.
        for start, end in runs(_SOUND_ROWS, text, *block) if porters > 1 else [block]:
            if first := _SOUND_ROW.search(text, start, end):
                last = text.rfind("\n", 0, end - 1) + 1
                while not (row := _SOUND_ROW.match(text, last)):
                    last = text.rfind("\n", 0, last - 1) + 1
                if _is_meant_as_a_level(text[first.start() : row.end()]):
                    yield first.start(), row.end()


def _is_meant_as_a_level(board: str) -> bool:
    """Rather than as a rule, a banner or a logo."""
    if _WORD.search(board):
        return bool(_PORTER.search(board)) and "$" in board
    if "#" in board and ("\n" in board or "|" in board):
        return bool(_PORTER.search(board) or _BOX.search(board) or "." in board)
    return bool(_PORTER.search(board) and _BOX.search(board))
