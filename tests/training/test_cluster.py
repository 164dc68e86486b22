"""Detection, evaluation and mining on a Dask cluster of two processes, on loopback."""

import json
import logging
import os
import signal

import pytest

import haarkit
from haarkit.runtime.cluster import map_images, scheduler
from tests.training.scenery import clutter, marks, photos, write_images

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def cluster():
    options = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **options) as running:
        yield running


def test_the_work_leaves_this_process(cluster):
    with scheduler(cluster.scheduler_address):
        assert os.getpid() not in set(map_images(lambda _: os.getpid(), range(40)))


def test_the_same_model_and_results_even_if_a_worker_dies(cluster, cli, tmp_path):
    options = {"effort": 0.05, "max_trees": 25}
    alone, killed = haarkit.train(marks(), clutter(), **options), []

    class Killer(logging.Handler):
        def emit(self, record):
            if record.getMessage().startswith("Round 2"):
                killed.append(next(iter(cluster.workers.values())).pid)
                os.kill(killed[0], signal.SIGKILL)

    log = logging.getLogger("haarkit")
    log.setLevel(logging.INFO)
    log.addHandler(killer := Killer())
    try:
        with scheduler(cluster.scheduler_address):
            assert haarkit.train(marks(), clutter(), **options) == alone
    finally:
        log.removeHandler(killer)
    assert killed

    haarkit.save(alone, model := tmp_path / "mark.xml")
    folder, remote = (
        write_images(tmp_path / "in", [image for image, _ in photos()]),
        ["--scheduler", cluster.scheduler_address],
    )
    here = cli("detect", model, folder, "--json").stdout
    assert '"box"' in here
    assert cli("detect", model, folder, "--json", *remote).stdout == here
    lines = (f"in/{n:03}.png 1 {' '.join(map(str, boxes[0]))}\n" for n, (_, boxes) in enumerate(photos()))
    (tmp_path / "truth.dat").write_text("".join(lines))
    rates = [
        json.loads(cli("evaluate", model, "--data", tmp_path / "truth.dat", "--json", *more).stdout)
        for more in ([], remote)
    ]
    assert rates[0]["results"][0]["curves"] == rates[1]["results"][0]["curves"]
