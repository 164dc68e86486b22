"""haarkit run."""

import os

import click

from haarkit.opencv.launch import become_python
from haarkit.runtime.errors import HaarkitError


@click.command(context_settings={"allow_interspersed_args": False, "ignore_unknown_options": True})
@click.option("--replace", is_flag=True, help="Use haarkit's faster class even where OpenCV has its own.")
@click.argument("program", nargs=-1, required=True, type=click.UNPROCESSED, metavar="SCRIPT.py | -m MODULE [ARG]...")
def command(replace: bool, program: tuple[str, ...]) -> None:
    """Run an OpenCV 4 program, unchanged, on OpenCV 5.

    This is `python` with the same arguments, but cv2 has CascadeClassifier, groupRectangles and the CASCADE_* flags,
    in the program and in its child processes. For the files in cv2.data.haarcascades, run `haarkit stock` once.
    """
    if not (program[0].startswith("-") or os.path.lexists(program[0])):
        raise HaarkitError(f"{program[0]}: no such file; for an installed program, use `haarkit run -m MODULE`")
    become_python(program, replace)
