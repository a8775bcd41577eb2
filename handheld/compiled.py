"""Which modules Cython compiles. The build runs this file, so it imports nothing of ours."""

from pathlib import Path


def compiled_sources(root: Path) -> list[Path]:
    sources = sorted([*root.glob("handheld/**/*.py"), *root.glob("drivers/**/*.py")])
    return [
        path
        for path in sources
        if path.with_suffix(".pxd").exists() or b"import cython" in path.read_bytes().splitlines()
    ]
