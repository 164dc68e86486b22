"""A command that takes an OpenCV program's single-dash flags."""

from typing import Any

import click

from haarkit.opencv.flags import describe_flags, parse_flags


class FlagCommand(click.Command):
    """Calls its function with the `flags` dataclass filled in. With no flag it prints its help, as the originals do."""

    def __init__(self, name: str, flags: type, **settings: Any) -> None:
        super().__init__(name, **settings, options_metavar="-FLAG [VALUE]...", no_args_is_help=True)
        self.flags = flags

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or {"--help", "-help"} & set(args):
            return super().parse_args(ctx, ["--help"] if args else [])
        ctx.params["options"] = parse_flags(self.flags, args)
        return []

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Flags"):
            formatter.write_dl(describe_flags(self.flags))
