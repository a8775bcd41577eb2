"""Levels as XML: .slc. Each level is parsed alone, so that a broken one spoils no other."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise
from xml.etree import ElementTree
from xml.parsers.expat import ErrorString

from handheld.games.sokoban.formats.board import BoardError
from handheld.games.sokoban.formats.level import (
    MOST_LEVELS,
    Collection,
    Level,
    LevelFileError,
    LevelMaker,
    check_count,
    plain_text,
)

_LEVEL = re.compile(r"<Level[\s>/]")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d{1,7}|#x[0-9a-fA-F]{1,6});)")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
_HEADER_TAGS = ("Title", "LevelCollection")
_LONGEST_ELEMENT = 200_000


def read_collection(text: str) -> Collection:
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    if "<!ENTITY" in text:
        raise LevelFileError("it declares XML entities, which can expand past 10 MB; remove them")
    starts = [match.start() for match in islice(_LEVEL.finditer(text), MOST_LEVELS + 1)]
    check_count(len(starts))
    title, author = _read_header(text[: min([*starts[:1], _LONGEST_ELEMENT])])
    return Collection(title, author, list(_levels(text, starts, author)))


def _read_header(text: str) -> tuple[str, str]:
    parser: ElementTree.XMLPullParser[ElementTree.Element] = ElementTree.XMLPullParser(["start"])
    elements: dict[str, ElementTree.Element] = {}
    with suppress(ElementTree.ParseError):  # What comes before a fault is still good.
        parser.feed(_mended(text.lstrip()))
        for *_, element in parser.read_events():
            if isinstance(element, ElementTree.Element):
                elements.setdefault(element.tag.rpartition("}")[2], element)
    title, levels = (elements.get(tag, ElementTree.Element(tag)) for tag in _HEADER_TAGS)
    return plain_text(title.text or ""), plain_text(levels.get("Copyright", ""))


def _levels(text: str, starts: list[int], author: str) -> Iterator[Level]:
    maker, line, counted = LevelMaker(), 1, 0
    for number, (start, end) in enumerate(pairwise([*starts, len(text)]), 1):
        line, counted = line + text.count("\n", counted, start), start
        source = "".join(text[start : min(end, start + _LONGEST_ELEMENT)].partition("</Level>")[:2])
        try:
            element = ElementTree.fromstring(_mended(source))
        except ElementTree.ParseError as error:
            fault = BoardError(
                f"its XML is broken: {ErrorString(error.code)}", error.position[0] - 1
            )
            yield Level(str(number), author, (), line=line, fault=fault)
            continue
        board = "\n".join([(row.text or "").strip("\n") for row in element.findall("L")])
        level = maker.level(board, line + source.count("\n", 0, max(source.find("<L>"), 0)))
        level.title = plain_text(element.get("Id", "")) or str(number)
        level.author = plain_text(element.get("Copyright", "")) or author
        yield level


def _mended(source: str) -> str:
    """People type `&` into these files as it is."""
    return _BARE_AMPERSAND.sub("&amp;", _CONTROL.sub(" ", source))
