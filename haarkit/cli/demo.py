"""haarkit demo"""

from pathlib import Path

import click

from haarkit.cli.options import INTERRUPTED, threads_option


@click.command()
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), default="haarkit-demo", show_default=True, metavar="DIR"
)
@threads_option
def command(output: Path) -> None:
    """Train a face cascade on scikit-image's built-in data, cross-check it, measure it and draw what it finds."""
    from haarkit.detection import Detector
    from haarkit.detection.drawing import draw
    from haarkit.evaluation import evaluate
    from haarkit.runtime.images import write_image
    from haarkit.training.delivery import train_to_file
    from haarkit.training.demo_data import demo_data
    from haarkit.training.options import TrainOptions

    data, model, picture = demo_data(), output / "face.xml", output / "astronaut.png"
    delivery = train_to_file(data.faces, data.backgrounds, model, TrainOptions())
    click.echo(delivery)
    if delivery.outcome.interrupted:
        raise SystemExit(INTERRUPTED)
    click.echo(f"\n{evaluate(model, data.test)}\n")
    found = Detector(model).detect(data.astronaut)
    write_image(picture, draw(data.astronaut, found))
    click.echo(f"Wrote {picture}, a photo that training never saw. Boxes found: {found.boxes.tolist()}")
