"""The sounds that the whole console shares, and a short way to write more."""

from drivers.hal import Note

Tune = tuple[Note, ...]

_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def tune(score: str) -> Tune:
    """Read notes such as `C5:60`, a pitch and its milliseconds. `-:60` is a rest."""
    notes = (word.split(":") for word in score.split())
    return tuple(Note(_hertz(pitch), int(ms)) for pitch, ms in notes)


def _hertz(pitch: str) -> int:
    if pitch == "-":
        return 0
    return round(440 * 2 ** (int(pitch[1]) - 4 + _SEMITONES[pitch[0]] / 12))


TICK = tune("A5:12")
CONFIRM = tune("E5:35 A5:55")
BACK = tune("E5:30 B4:45")
REFUSE = tune("D3:60")
WIN = tune("C5:80 E5:80 G5:80 C6:140 -:30 G5:70 C6:240")
LOSE = tune("G4:120 E4:120 D4:120 A3:280")
DRAW = tune("E5:110 -:40 E5:110 -:40 C5:200")
