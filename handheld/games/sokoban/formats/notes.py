"""Finds titles, authors and solutions in the gaps between a text file's boards.

Files disagree on whether a title comes before its board or after it, but each keeps to one way.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

from handheld.games.sokoban.formats.level import Collection, Level, LevelMaker, plain_text

_FLAGS = re.MULTILINE | re.IGNORECASE
_KEYS = "title|author|copyright|collection|set|comments?|date[a-z ]{0,20}|e-?mail|url|web ?site"
_FIELD = re.compile(rf"^[ \t;]*({_KEYS}|solution[^:\n]{{0,40}}) ?[:\uff1a](.*)", _FLAGS)
_MOVES = re.compile(
    r"(?:^(?:[ \t;]*solution[^:\n]{0,40}:)?(?=[0-9() \t]*[lurd])[lurd0-9() \t]+$\n?){1,128}", _FLAGS
)
_BLANK = re.compile(r"\s*::|[\s;=*#_~`-]*$")  # Hidden lines and rules count as blank.
_NUMBER = re.compile(r"(?i)(?:level|puzzle|no\.?|#)? ?\d")
_LONGEST_HEADING = 2000
_MOST_SOLUTIONS = 32


def runs(lines: re.Pattern[str], text: str) -> Iterator[tuple[int, int]]:
    """Spans of matches that follow each other. An unbounded repeat would take memory for each."""
    start = end = 0
    for match in lines.finditer(text):
        if match.start() > end:
            if end:
                yield start, end
            start = match.start()
        end = match.end()
    if end:
        yield start, end


class _Gap:
    """The text between two boards. Its last paragraph may be the heading of the second."""

    def __init__(self, text: str, follows_a_board: bool) -> None:
        self.text = text
        lines = text.rstrip()[-_LONGEST_HEADING:].split("\n")
        after_paragraph = text.count("\n", len(text.rstrip()))
        while lines and _BLANK.match(lines[-1]):
            lines.pop()
            after_paragraph += 1
        top = len(lines)
        while top and not _BLANK.match(lines[top - 1]):
            top -= 1
        self.paragraph = lines[top:]
        # The gap's first line is the empty end of the board's last.
        self.hangs_from_board = follows_a_board and top == 1 and after_paragraph > 1
        self.heading = "" if self.hangs_from_board else "\n".join(self.paragraph)

    def without_heading(self) -> str:
        return self.text[: self.text.rfind(self.heading)]

    def title(self) -> str:
        lines = [line.strip() for line in self.paragraph if not _FIELD.match(line)]
        if not lines:
            return ""
        last = lines[-1].lstrip("; \t")
        if len(lines) > 1 and last.startswith(("'", '"')):  # A number, and a name below it.
            return f"{lines[-2].lstrip('; ')} {last}"
        if lines[-1].startswith(";") or (_NUMBER.match(last) and self.heading):
            return last
        stands_alone = len(self.paragraph if self.hangs_from_board else lines) == 1
        return last if stands_alone else ""


def label_levels(levels: Sequence[Level], texts: Sequence[str], maker: LevelMaker) -> Collection:
    """`texts` has what comes before each level, and then the end of the file."""
    if not levels:
        return Collection("", "", levels)
    gaps = [_Gap(text, number > 0) for number, text in enumerate(texts)]
    fields_of = cache(_fields)
    titled = sum("title" in fields_of(gap.heading) for gap in gaps[:-1])
    fields_lead = 2 * titled > len(levels) and "title" not in fields_of(texts[-1])
    comments_trail = all(text.startswith("\n;") for text in texts[1:]) and all(
        gap.hangs_from_board for gap in gaps[1:-1] or [gap for gap in gaps if gap.title()][:-1]
    )
    titles = [gap.title() for gap in (gaps[1:] if comments_trail else gaps[:-1])]
    owns_heading = [
        fields_lead or (bool(title) and not comments_trail and title in gap.heading)
        for gap, title in zip(gaps, titles, strict=False)
    ]
    # The file's first paragraph may be both its own heading and the first level's.
    header = fields_of(texts[0])
    author = header.get("author") or header.get("copyright", "")
    for index, level in enumerate(levels):
        before, after = gaps[index], gaps[index + 1]
        shared = index + 1 < len(levels) and owns_heading[index + 1]
        leading = fields_of(before.heading) if owns_heading[index] else {}
        if index == 0 and not fields_lead:
            leading = {}
        fields = leading | fields_of(after.without_heading() if shared else after.text)
        level.claimed_solutions = [*map(maker.moves, _solutions(after.text))]
        title = titles[index]
        if index and _MOVES.fullmatch(title) and levels[index - 1].checked(maker.moves(title)):
            title = ""  # Not a name such as "Dull", but the solution of the level before.
        level.title = fields.get("title") or plain_text(title) or str(index + 1)
        level.author = fields.get("author") or author
    opening = gaps[0].without_heading() if owns_heading[0] else texts[0]
    if levels[0].title != plain_text(titles[0]) and not fields_lead:
        opening = texts[0]
    return Collection(header.get("collection") or _set_title(opening), author, levels)


def _fields(text: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    if ":" in text or "\uff1a" in text:
        for match in islice(_FIELD.finditer(text), 100):
            if value := plain_text(match[2]):
                fields.setdefault(match[1].lower(), value)
    return fields


def _solutions(text: str) -> Iterator[str]:
    for start, end in islice(runs(_MOVES, text), _MOST_SOLUTIONS):
        yield text[start:end].rpartition(":")[2]


def _set_title(opening: str) -> str:
    """A `Title:` or `Set:` note; or the first line, if that is short enough to be a name."""
    fields = _fields(opening)
    lines = (line for line in opening[:20_000].split("\n") if not _BLANK.match(line))
    first = plain_text(next(lines, "").lstrip("; \t"))
    is_name = len(first) <= 32 and not (_FIELD.match(first) or _NUMBER.match(first))
    return fields.get("title") or fields.get("set") or (first if is_name else "")
