"""One pool of threads for every kernel. numba's own aborts when shared between threads, or after a fork."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from itertools import chain, islice
from typing import Any, TypeVar

from haarkit.runtime.errors import HaarkitError

Item = TypeVar("Item")
Result = TypeVar("Result")

_limit: ContextVar[int | None] = ContextVar("threads", default=None)


def thread_count() -> int:
    """The enclosing `limit_threads`, or else HAARKIT_NUM_THREADS, or else the cores that this process may use."""
    if limit := _limit.get():
        return limit
    if setting := os.environ.get("HAARKIT_NUM_THREADS", "").strip():
        if not setting.isdecimal() or int(setting) < 1:
            raise HaarkitError(f"HAARKIT_NUM_THREADS is {setting!r}; set it to a whole number from 1")
        return int(setting)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def limit_threads(count: int | None) -> Iterator[None]:
    """Use at most `count` threads inside the block. None changes nothing."""
    if count is not None and count < 1:
        raise HaarkitError(f"threads is {count}; it must be at least 1")
    token = _limit.set(count or _limit.get())
    try:
        yield
    finally:
        _limit.reset(token)


@cache
def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(max_workers=256, thread_name_prefix="haarkit")  # threads start only when needed


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_pool.cache_clear)


def parallel_map(function: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """`[function(item) for item in items]` on threads, the caller's among them. Calls nested in it use one each."""
    work = list(items)
    helpers = min(thread_count(), len(work)) - 1
    if helpers < 1:
        return [function(item) for item in work]
    results: list[Any] = [None] * len(work)
    turns, failed = iter(range(len(work))), threading.Event()

    def drain() -> None:
        try:
            with limit_threads(1):
                for index in turns:
                    if failed.is_set():
                        return
                    results[index] = function(work[index])
        except BaseException:
            failed.set()
            raise

    futures = [_pool().submit(drain) for _ in range(helpers)]
    try:
        drain()
    finally:
        errors = [future.exception() for future in futures if not future.cancel()]
    for error in errors:
        if error:
            raise error
    return results


def parallel_stream(function: Callable[[Item], Result], items: Iterable[Item], ahead: int) -> Iterator[Result]:
    """`map(function, items)`, with each thread up to `ahead` items early. The reader may stop at any point."""
    threads, remaining = thread_count(), iter(items)
    first = list(islice(remaining, ahead * threads if threads > 1 else 0))
    if len(first) < 2:  # a lone item may use every thread
        yield from map(function, chain(first, remaining))
        return
    pool = ThreadPoolExecutor(threads, "haarkit", initializer=_limit.set, initargs=(1,))
    try:
        pending = deque(pool.submit(function, item) for item in first)
        while pending:
            yield pending.popleft().result()
            pending.extend(pool.submit(function, item) for item in islice(remaining, 1))
    finally:
        pool.shutdown(cancel_futures=True)


def spans(count: int, size: int) -> list[slice]:
    """Cut a range into pieces of a fixed size, so that results do not depend on the number of threads."""
    return [slice(start, min(start + size, count)) for start in range(0, count, size)]
