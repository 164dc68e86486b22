"""The one exception that a user can cause."""

from collections.abc import Iterator
from contextlib import contextmanager


class HaarkitError(Exception):
    """Bad input. The message names the file, the cause and, where there is one, the fix."""


@contextmanager
def blaming(source: object) -> Iterator[None]:
    """Put a file's name before any HaarkitError or OSError raised inside."""
    try:
        yield
    except HaarkitError as error:
        raise HaarkitError(f"{source}: {error}") from None
    except OSError as error:
        raise HaarkitError(f"{source}: {(error.strerror or str(error)).lower()}") from None
