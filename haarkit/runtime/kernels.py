"""The decorators for numba code, and the cache of what they compile.

numba's own cache misses changes in a callee's file, outlives upgrades, races between processes and raises where
nothing is writable. This one keeps a file for each digest of sources, signature, numba and processor.
"""

import hashlib
import logging
import os
import pickle
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
import platformdirs
from numba.core import caching, compiler, runtime, serialize
from numba.extending import overload

from haarkit.runtime.errors import HaarkitError
from haarkit.runtime.files import write_atomically

_ROOT = Path(__file__).parents[2]
_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
_INLINE_OPTIONS = {**_OPTIONS, "forceinline": True, "_nrt": False, "no_cpython_wrapper": True}


def kernel(function: Callable[..., Any]) -> Any:
    """Compile a function that Python calls. It releases the GIL and is cached on disk."""
    dispatcher = numba.njit(**_OPTIONS)(function)
    dispatcher._cache = _DiskCache(function)
    return dispatcher


def inline(function: Callable[..., Any]) -> Any:
    """Compile a function into the kernels that call it. It counts no references, so it cannot allocate."""
    return numba.njit(**_INLINE_OPTIONS)(function)


def by_first_type(versions: dict[type, Callable[..., Any]]) -> Callable[[Callable[..., Any]], Any]:
    """Give a stub one inline version for each NamedTuple class that its first argument may have."""

    def register(stub: Callable[..., Any]) -> Any:
        @overload(stub, jit_options=_INLINE_OPTIONS, strict=False)
        def choose(first: Any, *_: Any) -> Any:
            return versions[first.instance_class]

        return stub

    return register


def cache_folder() -> Path:
    """Where this user's compiled kernels live."""
    return Path(os.environ.get("HAARKIT_CACHE_DIR") or platformdirs.user_cache_dir("haarkit")) / "kernels"


@cache
def _sources(path: Path) -> frozenset[bytes]:
    """The text of a file, and of every haarkit module that it imports from."""
    text = path.read_bytes()
    files = []
    for module, names in re.findall(r"^from (haarkit[\w.]*) import (.*)", text.decode(), re.MULTILINE):
        place = _ROOT.joinpath(*module.split("."))
        files += [place.with_suffix(".py"), *(place / f"{name}.py" for name in re.findall(r"\w+", names))]
    return frozenset([text]).union(*(_sources(file) for file in files if file.exists()))


@cache
def _announce_compiling() -> None:
    logging.getLogger("haarkit").info("Compiling kernels for this processor. Later runs skip this.")


class _DiskCache(caching.NullCache):
    def __init__(self, function: Callable[..., Any]) -> None:
        self._name = f"{function.__module__}.{function.__name__}"
        # Read now: an upgrade under a running program must not file old code under the new digest.
        self._sources = _sources(Path(function.__code__.co_filename))

    def _path(self, signature: Any, codegen: Any) -> Path:
        setting = (signature, codegen.magic_tuple(), numba.__version__, sys.version, numba.config.BOUNDSCHECK)
        digest = hashlib.sha256(b"".join([*sorted(self._sources), repr(setting).encode()])).hexdigest()
        return cache_folder() / f"{self._name}-{digest[:24]}"

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            parts = pickle.loads(self._path(sig, target_context.codegen()).read_bytes())
        except (OSError, EOFError, pickle.UnpicklingError):
            _announce_compiling()
            return None
        # Loading needs numba's runtime but not its typing tables, which take longer to import than a scan takes.
        runtime.rtsys.initialize(target_context)
        return compiler.CompileResult._rebuild(target_context, *parts)

    def save_overload(self, sig: Any, cres: Any) -> None:
        *parts, environments = cres._reduce()
        # Unpickling a callee's environment imports its module, and some import SciPy. An empty one is never read.
        parts.append([environment for environment in environments if environment.consts])
        with suppress(HaarkitError):  # with nowhere to write, each run compiles
            write_atomically(self._path(tuple(sig), cres.codegen), serialize.dumps(parts))
