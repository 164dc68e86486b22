"""Options that several commands share."""

import re
from typing import Any

import click

from haarkit.runtime.cluster import scheduler
from haarkit.runtime.threads import limit_threads


class _Size(click.ParamType):
    name = "WxH"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> tuple[int, int]:
        if not (match := re.fullmatch(r"(\d{1,6})(?:[xX](\d{1,6}))?", str(value).strip())):
            self.fail(f"{value!r} is not a size such as 24x24", param, ctx)
        return int(match[1]), int(match[2] or match[1])


SIZE = _Size()
INTERRUPTED = 130  # the exit status that a shell reports for Ctrl-C

threads_option = click.option(
    "--threads",
    type=click.IntRange(min=1),
    expose_value=False,
    callback=lambda context, _, count: context.with_resource(limit_threads(count)),
    help="Most threads to use.  [default: HAARKIT_NUM_THREADS, or every core]",
)

scheduler_option = click.option(
    "--scheduler",
    metavar="ADDRESS",
    expose_value=False,
    callback=lambda context, _, address: context.with_resource(scheduler(address)),
    help="Split the images over this Dask cluster, whose workers must see the same files.",
)
