"""haarkit stock."""

import logging
from pathlib import Path

import click

from haarkit.formats.stock import OPENCV_FILES, OPENCV_NAMES, fetched_folder, stock_folder
from haarkit.opencv.stock_files import fetch, unpack


@click.command()
@click.option("--wheel", type=click.Path(path_type=Path), help="Take the files from this opencv-python 4.x wheel.")
@click.option("--list", "only_list", is_flag=True, help="Print the short names of the stock models, and fetch nothing.")
def command(wheel: Path | None, only_list: bool) -> None:
    """Fetch OpenCV's own cascade files, which OpenCV 5 comes without, and print their folder.

    They are taken, with their licences, from OpenCV's 4.x wheel, which your pip downloads but does not install.
    The folder is your own; HAARKIT_STOCK_DIR moves it.
    """
    if only_list:
        click.echo("\n".join(["face", *OPENCV_NAMES]))
        return
    folder = fetched_folder()
    if wheel:
        unpack(wheel)
    elif all((stock_folder() / name).is_file() for name in OPENCV_FILES):
        folder = stock_folder()
    else:
        fetch()
    count = sum((folder / name).is_file() for name in OPENCV_FILES)
    logging.getLogger("haarkit").info("%d of OpenCV's cascades are ready, each under the licence at its top.", count)
    click.echo(folder)
