"""Compiles the hot modules. The rest of the packaging is in pyproject.toml."""

import os
import runpy
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

BYTES_A_JOB = 500_000_000  # So a Pi Zero 2 compiles one module at a time, for all its four cores.


def jobs() -> int:
    if sys.platform == "win32":
        return 1
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    return max(1, min(os.cpu_count() or 1, memory // BYTES_A_JOB))


def extensions() -> list[Extension]:
    compiled_sources = runpy.run_path("handheld/compiled.py")["compiled_sources"]
    modules = cythonize(
        [path.as_posix() for path in compiled_sources(Path())],
        build_dir="build/cython",
        nthreads=jobs(),  # Even one is a child process, whose memory is free before gcc starts.
        compiler_directives={
            "language_level": 3,
            "boundscheck": False,
            "wraparound": False,
            "initializedcheck": False,
            "cdivision": True,
        },
    )
    for module in modules:
        module.optional = True  # With no compiler, the same files run interpreted.
        if sys.platform != "win32":
            module.extra_compile_args = ["-O3", "-funroll-loops", "-g0"]
    return modules


if __name__ == "__main__":
    setup(ext_modules=extensions(), options={"build_ext": {"parallel": jobs()}})
