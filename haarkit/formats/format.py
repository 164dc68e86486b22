"""What each format's file tells the registry."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePath

from haarkit.formats.capacity import Limits
from haarkit.formats.source import Source
from haarkit.model import Cascade


@dataclass(frozen=True)
class Reader:
    name: str
    recognises: Callable[[Source], bool]  # by content, never by the file's name
    read: Callable[[Source], Cascade]


@dataclass(frozen=True)
class Writer:
    name: str
    write: Callable[[Cascade, PurePath], str | bytes]  # given a cascade within the limits, and the file's name
    limits: Limits
    extensions: tuple[str, ...] = ()  # those that choose this writer when none is named
    aliases: tuple[str, ...] = ()
