import os
from pathlib import Path

import cv2
import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from haarkit.cli import main

ROOT = Path(__file__).parents[1]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data():
    """The folder of public data sets, which is not part of the repository."""
    folder = Path(os.environ.get("HAARKIT_DATA", ROOT.parent / "shared/data"))
    if not folder.is_dir():
        pytest.skip("needs the public data sets")
    return folder


@pytest.fixture(scope="session")
def real_cv2():
    """OpenCV with its own CascadeClassifier, which version 5 lacks."""
    if getattr(getattr(cv2, "CascadeClassifier", None), "__module__", "") != "cv2":
        pytest.skip("needs cv2.CascadeClassifier")
    return cv2


@pytest.fixture(scope="session")
def stock(real_cv2):
    """The folder of OpenCV's stock Haar cascades."""
    return Path(real_cv2.data.haarcascades)


@pytest.fixture(scope="session")
def astronaut():
    """scikit-image's astronaut photo in grey. Her face is near (177, 66, 95, 95)."""
    from skimage.data import astronaut

    return cv2.cvtColor(astronaut(), cv2.COLOR_RGB2GRAY)


@pytest.fixture
def cli():
    """Run `haarkit ARG...` in this process. An exception other than a clean exit fails the test."""
    return lambda *arguments: CliRunner().invoke(main, [str(word) for word in arguments], catch_exceptions=False)


@pytest.fixture(scope="session")
def demo():
    """The demo's faces, backgrounds and held-out scenes."""
    from haarkit.training.demo_data import demo_data

    return demo_data()


@pytest.fixture(scope="session")
def demo_model(demo, tmp_path_factory):
    """The XML of a face cascade trained on the demo's data, of stumps so that every runtime holds it."""
    import haarkit

    path = tmp_path_factory.mktemp("trained") / "face.xml"
    haarkit.save(haarkit.train(demo.faces, demo.backgrounds, target="jsfeat", effort=0.5), path)
    return path
