import itertools
import threading
import time

import pytest

from haarkit import HaarkitError
from haarkit.runtime.files import replacing, write_atomically
from haarkit.runtime.threads import limit_threads, parallel_map, parallel_stream, thread_count

MAPS = pytest.mark.parametrize("mapped", [parallel_map, lambda *both: list(parallel_stream(*both, ahead=2))])


@MAPS
def test_results_keep_their_order_on_several_threads(mapped):
    def work(number):
        time.sleep(0.002 * (number % 3))
        return number, threading.get_ident(), thread_count()

    with limit_threads(3):
        numbers, threads, nested = zip(*mapped(work, range(50)), strict=True)
    assert list(numbers) == list(range(50))
    assert 1 < len(set(threads)) <= 3
    assert set(nested) == {1}


@MAPS
@pytest.mark.parametrize("failing", range(4))
def test_an_error_on_any_thread_reaches_the_caller(mapped, failing):
    with limit_threads(4), pytest.raises(ZeroDivisionError):
        mapped(lambda number: time.sleep(0.01) or 1 / (number - failing), range(4))


def test_a_reader_that_stops_early_leaves_no_work_running():
    done = []
    with limit_threads(3):
        stream = parallel_stream(lambda number: time.sleep(0.005) or done.append(number), itertools.count(), 2)
        next(stream)
        stream.close()
    count = len(done)
    time.sleep(0.05)
    assert 1 <= count == len(done) <= 6


def test_a_stream_of_one_item_leaves_it_every_thread():
    with limit_threads(3):
        assert list(parallel_stream(lambda _: thread_count(), ["alone"], 2)) == [3]


def test_the_environment_limits_threads(monkeypatch):
    monkeypatch.setenv("HAARKIT_NUM_THREADS", "7")
    assert thread_count() == 7
    monkeypatch.setenv("HAARKIT_NUM_THREADS", "many")
    with pytest.raises(HaarkitError, match="HAARKIT_NUM_THREADS"):
        thread_count()


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    write_atomically(tmp_path / "new/model.xml", "old")
    with pytest.raises(KeyboardInterrupt), replacing(tmp_path / "new/model.xml") as scratch:
        scratch.write_text("half")
        raise KeyboardInterrupt
    assert [path.read_text() for path in (tmp_path / "new").iterdir()] == ["old"]
    with pytest.raises(HaarkitError, match="cannot be written"):
        write_atomically(tmp_path / "new/model.xml/inside", "text")
