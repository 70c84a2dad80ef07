import json
import re
from contextlib import closing
from dataclasses import replace

import httpx
import pytest
from playwright.sync_api import expect

from tests.english import ENGLISH
from tests.web.evening import assert_accessible, button
from tests.web.stage import seats, size
from tests.web.test_server import live
from voice_host.host.messages import Drawn
from voice_host.host.scene import MOST_SKETCH_POINTS, MOST_SKETCH_STROKES, Button, ClockFace, Controls, Scene, Sketch
from voice_host.language.request import Request
from voice_host.screens.web.addresses import LOOPBACK
from voice_host.screens.web.screen import WebScreen
from voice_host.screens.web.strokes import MOST_STROKE_POINTS, MOST_STROKES_A_SECOND, LiveStroke

TURN = Scene(
    "present",
    "Ann: draw!",
    step=4,
    seats=seats("Ann", "Ben"),
    clock=ClockFace(60, 60, True),
    controls=Controls(buttons=(Button("count it", Request("count_it"), ("ann",), "game", {"playing": 1}),)),
    sketch=Sketch("Ann", seats=("ann",)),
)


def with_strokes(*strokes):
    return replace(TURN, sketch=replace(TURN.sketch, strokes=strokes))


@pytest.mark.browser
def test_a_stroke_is_on_the_tv_while_it_is_made_and_reaches_the_host_when_it_is_finished(stage):
    stage.show(TURN)
    ann, ben, tv = stage.phone("Ann", **size(375, 553)), stage.phone("Ben"), stage.tv()
    expect(button(ben, "Draw on this phone")).to_be_hidden()
    expect(ann.locator("#paper")).to_be_hidden()
    button(ann, "Draw on this phone").click()
    for part in (ann.locator("#paper"), ann.get_by_role("timer"), button(ann, "count it")):
        expect(part).to_be_in_viewport(ratio=0.99)
    ann.locator("#paper").hover()
    ann.mouse.down()
    ann.mouse.move(0, 0)
    expect(tv.locator("#sketch path")).to_have_attribute("d", re.compile(r"M\d+ \d+ 0 0l"))
    assert not stage.strokes
    with ann.expect_response(lambda response: '"finished":true' in (response.request.post_data or "")):
        ann.mouse.up()
    (drawn,) = stage.strokes
    assert (drawn.stroke, drawn.step, drawn.seat) == (pytest.approx((500, 500, 0, 0), abs=5), 4, "ann")

    stage.show(with_strokes((1, 2)))
    stage.show(with_strokes((1, 2), (3, 4)))
    ann.reload()
    for path in (tv.locator("#sketch path"), ann.locator("#paper path")):
        expect(path).to_have_attribute("d", "M1 2l0 0M3 4l0 0")
    assert_accessible(ann)
    with ann.expect_response("**/stroke"):
        button(ann, "Rub out a line").click()
    assert stage.strokes[1:] == [Drawn((), 4, "ann")]

    stage.show(Scene("over", "Over", seats=TURN.seats, gallery=(Sketch("Ann", ((1, 2),), "dot"),)))
    for page in (ben, tv):
        expect(page.get_by_role("figure", name="dot")).to_be_visible()
    expect(tv.locator("#sketch")).to_be_hidden()
    assert_accessible(tv)


def test_strokes_are_checked_and_a_page_is_sent_each_only_once():
    strokes = []
    screen = WebScreen(ENGLISH, strokes.append, 0, LOOPBACK)
    with closing(screen), httpx.Client(trust_env=False) as client:

        def status(scene=TURN, **fields):
            screen.show(scene, after_line=False)
            body = {"step": 4, "seat": "ann", "stroke": [1, 2]} | fields
            return client.post(f"{screen.invitation.player_url}/stroke", json=body).status_code

        wrong = ([1], [-1, 0], [0, 1001], [0.5, 1], ["1", "2"], [0, 0] * (MOST_STROKE_POINTS + 1))
        assert {status(stroke=stroke) for stroke in wrong} == {400}
        assert {status(seat="ben"), status(step=3), status(run="old"), status(replace(TURN, sketch=None))} == {409}
        for full in (with_strokes((0, 0) * MOST_SKETCH_POINTS), with_strokes(*[(0, 0)] * MOST_SKETCH_STROKES)):
            assert (status(full), status(full, stroke=[])) == (413, 204)
        assert status(stroke=[1000, 1000] * MOST_STROKE_POINTS, finished=False) == 204
        assert strokes == [Drawn((), 4, "ann")] * 2

        with live(screen.invitation.table_url) as page:
            page.recv(5)
            sent = []
            for drawing in ([(1, 2)], [(1, 2), (3, 4)], [(1, 2)]):
                screen.show(with_strokes(*drawing), after_line=False)
                view = json.loads(page.recv(5))
                sent.append((view["sketch"]["kept"], view["sketch"]["added"], view["gallery"]))
        assert sent == [(0, [[1, 2]], None), (1, [[3, 4]], None), (1, [], None)]


def test_strokes_that_come_too_fast_are_refused_for_a_moment():
    now = 0.0
    live_stroke = LiveStroke(lambda: now)
    assert sum(live_stroke.admits(finished=True) for _ in range(100)) == MOST_STROKES_A_SECOND
    now = 1.0
    assert live_stroke.admits(finished=True)
