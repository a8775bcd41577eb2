#!/usr/bin/env python3
"""Runs Handheld from this checkout, installing it into .venv first when that is out of date.

python3 start.py [ARGUMENTS]        the `handheld` command; the emulator by default
python3 start.py test [ARGUMENTS]   the tests
python3 start.py gallery [GAME...]  every screen at every size, as pictures in build/gallery
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

from handheld.compiled import compiled_sources

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TOOLS = {
    "test": ["pytest", "--numprocesses=auto", "--maxprocesses=4"],
    "gallery": ["tests.support.gallery"],
}


def fingerprint() -> str:
    """Changes whenever the dependencies or a compiled module's source do."""
    inputs = [ROOT / "pyproject.toml", ROOT / "setup.py", *compiled_sources(ROOT)]
    inputs += sorted(ROOT.glob("handheld/**/*.pxd"))
    return hashlib.sha256(bytes(ROOT) + b"".join(path.read_bytes() for path in inputs)).hexdigest()


def install(*, dev: bool) -> None:
    stamp = VENV / ("installed-dev" if dev else "installed")
    if stamp.exists() and stamp.read_text() == fingerprint():
        return
    print(f"Installing Handheld into {VENV}, which takes a minute or two ...", file=sys.stderr)
    target = ".[dev]" if dev else "."
    subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
    subprocess.run([PYTHON, "-m", "pip", "install", "-q", "-e", target], check=True, cwd=ROOT)
    for done in {stamp, VENV / "installed"}:
        done.write_text(fingerprint())


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - the one file that an older Python can reach
        sys.exit("Handheld needs Python 3.11 or newer.")
    tool = TOOLS.get("".join(sys.argv[1:2]))
    try:
        install(dev=bool(tool))
        if tool:
            return subprocess.call([PYTHON, "-m", *tool, *sys.argv[2:]], cwd=ROOT)
        return subprocess.call([PYTHON, "-m", "handheld", *sys.argv[1:]])
    except subprocess.CalledProcessError:
        sys.exit("The installation failed; the lines above say why.")
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
