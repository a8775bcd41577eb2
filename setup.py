"""Compiles each module that imports cython or has a .pxd. pyproject.toml has the rest."""

import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import setup

sources = [*Path("handheld").rglob("*.py"), *Path("drivers").rglob("*.py")]
extensions = cythonize(
    [
        path.as_posix()
        for path in sorted(sources)
        if b"import cython" in path.read_bytes() or path.with_suffix(".pxd").exists()
    ],
    build_dir="build/cython",
    compiler_directives={
        "language_level": 3,
        "boundscheck": False,
        "wraparound": False,
        "initializedcheck": False,
        "cdivision": True,
    },
)
for extension in extensions:
    extension.optional = True  # With no compiler, the same files run interpreted.
    extension.extra_compile_args = (
        [] if sys.platform == "win32" else ["-O3", "-funroll-loops", "-g0"]
    )

setup(ext_modules=extensions)
