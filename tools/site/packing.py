"""Compression, and a cache for whatever takes the build seconds to make."""

import gzip
import lzma
import os
from collections.abc import Callable
from hashlib import sha256

from tools.site.paths import CACHE

# Code has no alignment to model. The page keeps the dictionary's memory, and a larger one gains almost nothing.
_LZMA = {"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 1 << 22, "pb": 0, "lc": 4}


def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6, mtime=0)


def xz(content: bytes) -> bytes:
    return lzma.compress(content, check=lzma.CHECK_CRC32, filters=[_LZMA])


def cached(make: Callable[[bytes], bytes], content: bytes) -> bytes:
    """What `make` gives for `content`. Only for the runtime's files, which seldom change."""
    kept = CACHE / f"{sha256(content).hexdigest()[:12]}.{make.__name__.strip('_')}"
    if not kept.exists():
        CACHE.mkdir(exist_ok=True)
        (unfinished := kept.with_suffix(f".{os.getpid()}")).write_bytes(make(content))
        unfinished.replace(kept)
    return kept.read_bytes()
