"""Tunes the process for a long evening in real time: a small heap, and prompt audio callbacks.

The models ask for large blocks of ever different sizes. Left alone, glibc keeps a heap for each thread with all the
gaps in it, and a host grows by hundreds of megabytes in an evening.
"""

import ctypes
import gc
import sys

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Only glibc's first heap can be given back in full. Call this before any thread starts."""
    _call("mallopt", ctypes.c_int(_M_ARENA_MAX), ctypes.c_int(1))


def give_back_memory() -> None:
    _call("malloc_trim", ctypes.c_size_t(0))


def favour_the_callbacks() -> None:
    """They are Python too, so they wait for any other thread's turn, and for the garbage collector."""
    sys.setswitchinterval(0.001)
    gc.freeze()


def _call(name: str, *arguments: object) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
