"""A player's level file, in any of the formats and any encoding."""

import re

import chardet

from handheld.games.sokoban.formats import sok
from handheld.games.sokoban.formats.level import MOST_BYTES, Collection, LevelFileError

# A level file has few words to go by, and chardet misnames many if it may choose any encoding.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "latin-1", "cp1250", "cp1251", "gb18030", "big5", "cp932", "cp949"),
)
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")  # In a file saved from a terminal.
_XML = re.compile(r"\s*<(?:\?xml|!--|!DOCTYPE|SokobanLevels|LevelCollection)")


def read_file(raw: bytes) -> Collection:
    if len(raw) > MOST_BYTES:
        raise LevelFileError("it is larger than 10 MB; split it")
    guess = chardet.detect(raw, max_bytes=MOST_BYTES, include_encodings=_ENCODINGS)
    text = raw.decode(guess["encoding"] or "utf-8", errors="replace")
    text = _TERMINAL_COLOUR.sub("", text)
    if _XML.match(text):
        from handheld.games.sokoban.formats import slc

        collection = slc.read_collection(text)
    else:
        collection = sok.read_collection(text)
    if not collection.levels:
        raise LevelFileError("it has no levels; give a .sok, .xsb, .txt or .slc file of them")
    return collection
