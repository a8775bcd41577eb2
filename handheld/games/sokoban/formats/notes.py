"""Finds titles, authors and solutions in the gaps between a text file's boards.

Files disagree on whether a title comes before its board or after it, but each keeps to one way.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from handheld.games.sokoban.formats.level import Collection, Level, LevelMaker, plain_text

_FLAGS = re.MULTILINE | re.IGNORECASE | re.ASCII
_SOLUTION = r"(?:best )?solution[^:\n]{0,40}"
_KEYS = "title|author|copyright|collection|set|comments?|date[a-z ]{0,20}|e-?mail|url|web ?site"
_FIELD = re.compile(rf"^[ \t;]*({_KEYS}|{_SOLUTION}) ?[:\uff1a](.*)", _FLAGS)
_LABEL = re.compile(rf"^[ \t;]*{_SOLUTION}:", _FLAGS)
_MOVES = re.compile(
    rf"(?:^(?:{_LABEL.pattern})?(?=[0-9() \t]*[lurd])[lurd0-9() \t]+$\n?){{1,128}}", _FLAGS
)
_BLANK = re.compile(r"\s*::|[\s;=*#_~`-]*$")  # Hidden lines and rules count as blank.
_NUMBER = re.compile(r"(?:level|puzzle|no\.?|#)? ?\d", re.IGNORECASE)
_LONGEST_HEADING = 2000
_LONGEST_NAME = 32  # A longer line, unless marked, is a description or a solution.
_MOST_NOTES = 32  # Of one kind, in one gap.

Fields = dict[str, str]


def runs(lines: re.Pattern[str], text: str, *span: int) -> Iterator[tuple[int, int]]:
    """Spans of matches that follow each other. An unbounded repeat would take memory for each."""
    start = end = 0
    for match in lines.finditer(text, *span):
        if match.start() > end:
            if end:
                yield start, end
            start = match.start()
        end = match.end()
    if end:
        yield start, end


class _Gap:
    """The text between two boards. Its last paragraph may be the second one's heading."""

    def __init__(self, text: str, follows_a_board: bool) -> None:
        self.text = text
        trimmed = text.rstrip()
        lines = trimmed[-_LONGEST_HEADING:].split("\n")
        breaks_after = text.count("\n", len(trimmed))
        while lines and _BLANK.match(lines[-1]):
            lines.pop()
            breaks_after += 1
        top = len(lines)
        while top and not _BLANK.match(lines[top - 1]):
            top -= 1
        # A gap's first line is the empty end of the board's last.
        self.hangs_from_board = follows_a_board and top == 1 and breaks_after > 1
        paragraph = lines[top:]
        self.title = self._title_in(paragraph)
        if self.title and top <= follows_a_board:  # Notes above the title belong to what is above.
            title_line = max(at for at, line in enumerate(paragraph) if not _FIELD.match(line))
            paragraph = paragraph[title_line:]
        self.heading = "" if self.hangs_from_board else "\n".join(paragraph)

    def before_heading(self) -> str:
        return self.text[: self.text.rfind(self.heading)]

    def _title_in(self, paragraph: list[str]) -> str:
        lines = [line.strip() for line in paragraph if not _FIELD.match(line)]
        if not lines:
            return ""
        last = lines[-1].lstrip("; \t")
        if len(lines) > 1 and last.startswith(("'", '"')):  # A number, and a name below it.
            return plain_text(f"{lines[-2].lstrip('; ')} {last}")
        is_marked = lines[-1].startswith(";") or (not self.hangs_from_board and _NUMBER.match(last))
        stands_alone = len(paragraph if self.hangs_from_board else lines) == 1
        return plain_text(last) if is_marked or stands_alone else ""


def label_levels(levels: Sequence[Level], texts: Sequence[str], maker: LevelMaker) -> Collection:
    """`texts` has what comes before each level, and then the end of the file."""
    gaps = [_Gap(text, follows_a_board=index > 0) for index, text in enumerate(texts)]
    for level, text in zip(levels, texts[1:], strict=True):
        level.claimed_solutions = [
            maker.moves(moves) for moves in islice(_solutions(text), _MOST_NOTES)
        ]
    for level, gap in zip(levels, gaps[1:], strict=True):
        if _MOVES.fullmatch(gap.title) and (
            len(gap.title) > _LONGEST_NAME or level.checked(maker.moves(gap.title))
        ):
            gap.title = ""  # Not a name such as "Dull", but the solution of the level before.

    titles_trail, fields_lead = _titles_trail(gaps), _fields_lead(gaps)
    is_headed = [fields_lead or (bool(gap.title) and not titles_trail) for gap in gaps[:-1]]
    is_headed.append(False)
    heads_a_level = is_headed[0] and (fields_lead or "title" not in _fields(texts[1]))
    opening = gaps[0].before_heading() if heads_a_level else texts[0]
    header = _fields(opening)
    author = header.get("author") or header.get("copyright", "")
    for index, level in enumerate(levels):
        before, after = gaps[index : index + 2]
        fields = _fields(after.before_heading() if is_headed[index + 1] else after.text)
        if is_headed[index]:
            fields = _fields(before.heading) | fields
        title_line = (after if titles_trail else before).title
        level.title = fields.get("title") or title_line or str(index + 1)
        level.author = fields.get("author") or author
    return Collection(header.get("collection") or _set_title(opening), author, levels)


def _titles_trail(gaps: Sequence[_Gap]) -> bool:
    """Whether each board has a `;` line just below it, and no other title."""
    if not all(gap.text.startswith("\n;") for gap in gaps[1:]):
        return False
    return all(gap.hangs_from_board for gap in gaps[1:-1]) if gaps[2:] else not gaps[0].title


def _fields_lead(gaps: Sequence[_Gap]) -> bool:
    """Whether most boards have a `Title:` above them, and the last has none below."""
    if "title" in _fields(gaps[-1].text):
        return False
    return 2 * sum("title" in _fields(gap.heading) for gap in gaps[:-1]) >= len(gaps)


def _fields(text: str) -> Fields:
    fields: Fields = {}
    for match in islice(_FIELD.finditer(text), _MOST_NOTES):
        if value := plain_text(match[2]):
            fields.setdefault(match[1].lower(), value)
    return fields


def _solutions(text: str) -> Iterator[str]:
    for start, end in runs(_MOVES, text):
        yield from filter(None, _LABEL.split(text[start:end], _MOST_NOTES))


def _set_title(opening: str) -> str:
    fields = _fields(opening)
    lines = (
        line for line in opening[: 10 * _LONGEST_HEADING].split("\n") if not _BLANK.match(line)
    )
    first = plain_text(next(lines, "").lstrip("; \t"))
    is_name = len(first) <= _LONGEST_NAME and not (_FIELD.match(first) or _NUMBER.match(first))
    return fields.get("title") or fields.get("set") or (first if is_name else "")
