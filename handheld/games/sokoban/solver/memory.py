# cython: annotation_typing=False, infer_types=True
"""Arrays of zeros: C pointers when compiled, and things that index alike when interpreted."""

import mmap
from collections import defaultdict
from types import SimpleNamespace
from typing import Any

import cython

SMALL = 1 << 14  # Larger arrays are mapped, so that a page costs nothing until it is written.


class Memory:
    """Owns its arrays. They last as long as it does."""

    def __init__(self) -> None:
        self._buffers: list[object] = []

    def shorts(self, count: int) -> memoryview:
        zeros = self._zeros(2 * count)
        return cython.cast(cython.p_short, zeros) if cython.compiled else zeros.cast("h")

    def ints(self, count: int) -> memoryview:
        zeros = self._zeros(4 * count)
        return cython.cast(cython.p_int, zeros) if cython.compiled else zeros.cast("i")

    def longs(self, count: int) -> memoryview:
        zeros = self._zeros(8 * count)
        return cython.cast(cython.p_longlong, zeros) if cython.compiled else zeros.cast("q")

    def records(self, count: int, size: int) -> Any:
        """Room for C structs, of which the caller counts those that it uses."""
        return self._zeros(count * size) if cython.compiled else defaultdict(SimpleNamespace)

    def _zeros(self, length: int) -> memoryview:
        buffer = (
            bytearray(length + 8)
            if length < SMALL
            else mmap.mmap(-1, length, access=mmap.ACCESS_COPY)
        )
        self._buffers.append(buffer)
        if cython.compiled:
            view = cython.declare(cython.uchar[::1], buffer)
            return cython.address(view[0])
        else:  # noqa: RET505 - Cython drops a branch before it checks types, but not a tail
            return memoryview(buffer)
