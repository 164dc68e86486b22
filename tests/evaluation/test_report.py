import os
import shutil

import numpy as np
import pytest
from lxml import html

import haarkit
from haarkit.runtime.images import read_image
from tests.evaluation.models import scene, spot_cascade, write_set

MARKUP, FORMULA, MODEL = "<img src=x onerror=alert(1)>&amp;.png", "=SUM(1+1)'<i>.png", "_$\\bad{$<script>alert(2).xml"


@pytest.fixture
def page(cli, tmp_path, monkeypatch):
    model, _ = write_set(tmp_path, ("a.png", "b.png", MARKUP, FORMULA))
    monkeypatch.chdir(tmp_path)
    model.rename(MODEL)
    rows = f'file,label,x,y,w,h\na.png,<b>,20,20,40,40\n"{MARKUP}",<b>,10,60,44,44\n"{FORMULA}",<b>,30,30,40,40'
    (tmp_path / "<u>.csv").write_text(rows)
    result = cli("evaluate", MODEL, "--data", "<u>.csv", "--report", "out/report.html", "--plot", "curve.png")
    assert result.exit_code == 0, result.output
    return tmp_path / "out/report.html"


def test_names_stay_text(page):
    tree = html.parse(page)
    assert {MARKUP, FORMULA} <= set(tree.xpath("//small/text()")) and tree.xpath("//h2/text()") == [MODEL]
    assert not tree.xpath("//script | //i | //b | //u | //*[@onerror]")
    assert len(tree.xpath("//figure")) == 3 and "too flat" in tree.xpath("string(//figure[last()][count(../*) = 1])")
    assert read_image(page.parents[1] / "curve.png").std() > 10


def test_chromium_shows_it_with_no_request_or_error(page):
    playwright = pytest.importorskip("playwright.sync_api")
    if not (program := os.environ.get("HAARKIT_CHROMIUM") or shutil.which("chromium")):
        pytest.skip("needs Chromium")
    events, requests = [], []
    with playwright.sync_playwright() as driver, driver.chromium.launch(executable_path=program) as browser:
        tab = browser.new_page(viewport={"width": 400, "height": 800}, offline=True)
        for kind in ("console", "pageerror", "dialog", "requestfailed"):
            tab.on(kind, lambda event: events.append(event))
        tab.on("request", lambda request: requests.append(request.url))
        tab.goto(page.as_uri())
        widths = tab.evaluate("[...document.images].map(image => image.naturalWidth)")
        assert len(widths) == 4 + 3 and min(widths) > 100
        assert MARKUP in tab.inner_text("body") and tab.evaluate("document.documentElement.scrollWidth") <= 400
    assert not events and [url for url in requests if not url.startswith("data:")] == [page.as_uri()]


def test_a_report_on_crops_with_nothing_found(tmp_path):
    haarkit.evaluate(spot_cascade(), np.array([scene([], (24, 24))] * 2)).save_report(tmp_path / "report.html")
    assert len(html.parse(tmp_path / "report.html").xpath("//figure")) == 2
