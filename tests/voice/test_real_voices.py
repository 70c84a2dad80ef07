"""Piper and pyttsx3 themselves."""

import ctypes.util
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest

from voice_host.voice.choose import open_voice
from voice_host.voice.finishing import LEVEL, PEAK, level

LINE = "The red team moves four spaces."
NO_ESPEAK = sys.platform == "linux" and not ctypes.util.find_library("espeak-ng")


@pytest.fixture(
    scope="module",
    params=[
        pytest.param("piper", marks=pytest.mark.models),
        pytest.param("john", marks=pytest.mark.models),
        pytest.param("system", marks=pytest.mark.skipif(NO_ESPEAK, reason="needs espeak-ng")),
    ],
)
def voice(request):
    with closing(open_voice(request.param, None, pytest.fail)) as opened:
        yield opened


def test_a_line_is_level_and_starts_and_ends_with_speech(voice):
    sound = voice.render(LINE)
    assert 1 < sound.seconds < 4
    assert 0.5 * LEVEL < level(sound) < 1.01 * LEVEL
    assert np.abs(sound.samples).max() <= PEAK + 1e-6
    edge = sound.rate // 40
    assert np.abs(sound.samples[:edge]).max() > 0.002
    assert np.abs(sound.samples[-edge:]).max() > 0.002


@pytest.mark.models
def test_piper_sounds_the_same_each_time_that_it_is_opened():
    first, again = (open_voice("piper", None, pytest.fail).render(LINE).samples for _ in range(2))
    assert np.array_equal(first, again)


@pytest.mark.parametrize("speed", [0.5, 3])
def test_speed_is_true(voice, speed):
    # Piper varies a line that it repeats, hence the long line and the tolerance.
    text = f"{LINE} " * 3
    assert voice.render(text).seconds / voice.render(text, speed).seconds == pytest.approx(speed, rel=0.25)


@pytest.mark.parametrize("text", ["", "  ", "?!", "[[]]"])
def test_nothing_to_say_gives_no_samples(voice, text):
    assert voice.render(text).seconds == 0


@pytest.mark.parametrize("text", ["[[7777]]", '<a b="7777"/>', "\x010A 7777", "\x00 7777"])
def test_markup_is_read_out_rather_than_obeyed(voice, text):
    # The number takes ten syllables or more to say, and next to no time as markup.
    assert voice.render(text).seconds > 1.2


def test_strange_text_prints_nothing(voice, capfd, caplog):
    assert voice.render("Team Żółć 猫 🐯 Привет \ud800").seconds > 0.5
    assert capfd.readouterr() == ("", "")
    assert caplog.text == ""


def test_lines_can_come_from_one_thread_after_another(voice):
    for _ in range(3):
        with ThreadPoolExecutor(1) as thread:
            assert thread.submit(voice.render, "Your turn.").result().seconds > 0.3
