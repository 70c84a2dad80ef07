"""The shared view as the speaker, in Chromium and over HTTPS."""

import csv
from contextlib import ExitStack, closing

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect

from rigs.live.sound_card import find, virtual_card
from rigs.live.tablet import allow, become_speaker, launch, new_device, open_securely, wait_for_state
from tests.web.evening import PHONE, assert_accessible, button
from tests.web.host_end import Cupboard, until
from tests.web.wifi import Wifi
from voice_host.audio.samples import EAR_RATE, Sound
from voice_host.screens.web.speaker.slot import GONE_SECONDS

pytestmark = pytest.mark.browser

FAKE = "--use-fake-device-for-media-stream"
# Keeps the microphone's tracks and the wake locks, and lets a test lock the screen.
SPY = """
  window.tracks = []; window.locks = 0;
  if (navigator.mediaDevices) {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wish) => {
      if (window.refuse) throw new DOMException("", "NotAllowedError");
      const stream = await open(wish);
      tracks.push(...stream.getTracks());
      return stream;
    };
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
    const Context = AudioContext;
    AudioContext = function (options) { return (window.context = new Context(options)); };
  }
  window.hide = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
"""
NOT_LOCALHOST = "Object.defineProperty(window, 'isSecureContext', { value: location.protocol === 'https:' });"
# Puts a count in place of the microphone's samples, so that any that is lost or repeated shows.
COUNTING = """
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
  window.counted = 0;
  Object.defineProperty(MessagePort.prototype, "onmessage", { set(take) {
    set.call(this, take && (({ data }) => take({ data: data.map(() => counted++) })));
  } });
"""


@pytest.fixture
def cupboard(tmp_path):
    with closing(Cupboard(tmp_path)) as cupboard:
        yield cupboard


@pytest.fixture
def devices(playwright, browser):
    """Each has a browser of its own. `browser` skips the test if there is none."""
    problems = []

    def watch(page):
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", lambda line: "Content Security" in line.text and problems.append(line.text))
        page.on("websocket", lambda _: page.url.startswith("https:") and problems.append("a WebSocket under HTTPS"))

    with ExitStack() as opened:

        def start(*switches, script=SPY, constraints=None, **options):
            chromium = opened.enter_context(closing(launch(playwright, switches=switches, **options)))
            device = new_device(chromium, constraints)
            device.add_init_script(script)
            device.on("page", watch)
            return device

        yield start
    assert not problems


@pytest.fixture
def wifi():
    with closing(Wifi()) as wifi:
        yield wifi


def speaker(device, cupboard):
    become_speaker(page := open_securely(device, cupboard.table), cupboard.player)
    return page


def is_capturing(page):
    return page.evaluate("tracks.some((track) => track.readyState === 'live')")


def hears_more(cupboard, seconds):
    before = cupboard.host.seconds
    until(lambda: cupboard.host.seconds > before + seconds, seconds + 15)


def test_from_the_button_past_the_warning_and_a_phones_yes_to_listening_and_back(cupboard, devices, wifi, browser):
    with browser.new_page(**PHONE) as phone:
        tablet = devices(FAKE, proxy=wifi.url, script=SPY + NOT_LOCALHOST)
        page, fetched = tablet.new_page(), []
        page.on("request", lambda request: fetched.append(request.url))
        page.goto(cupboard.table)
        button(page, "Use this device as the speaker").click()
        expect(page.get_by_role("heading", level=1)).to_have_text("Your browser will warn you")
        page.wait_for_load_state()
        assert page.evaluate("[...document.images].map((image) => image.naturalWidth > 0)") == [True] * 3
        assert not [url for url in fetched if "speaker.js" in url or "sound" in url]
        assert_accessible(page)
        page.get_by_role("link", name="Go on to the warning").click()
        wait_for_state(page, "asking")
        assert page.url.startswith("https:") and not is_capturing(page)
        phone.goto(cupboard.player)
        expect(phone.locator("#approvals strong")).to_have_text(page.locator("#speaker-number").inner_text())
        for each in (page, phone):
            assert_accessible(each)
        button(phone, "Allow").click()
        wait_for_state(page, "on")
        expect(page.get_by_text("This device is listening.")).to_be_visible()
        expect(phone.get_by_text("A device is listening to the room.")).to_be_visible()
        expect(phone.locator("#approvals")).to_be_empty()
        assert page.evaluate("tracks[0].getSettings().echoCancellation") and page.evaluate("locks") == 1
        until(lambda: cupboard.host.trips)
        assert 0.04 < cupboard.host.trips[0] < 2
        button(page, "Stop being the speaker").click()
        expect(phone.locator("#listening")).to_be_empty()
        assert cupboard.host.calls[-1] == "release" and not is_capturing(page) and page.evaluate("locks") == 1


def test_localhost_needs_no_warning_and_the_terminals_code_will_do(cupboard, devices):
    page = devices(FAKE).new_page()
    page.goto(cupboard.table)
    button(page, "Use this device as the speaker").click()
    wait_for_state(page, "asking")
    for code in ("1", cupboard.code):
        page.get_by_label("Or type the code").fill(code)
        button(page, "Send").click()
        expect(page.locator("#speaker-problem")).to_have_text("That isn't the code. Please try again." * (code == "1"))
    wait_for_state(page, "on")
    assert page.url == cupboard.table and cupboard.host.calls[0] == "attach"


def test_a_recording_in_the_microphone_reaches_the_host(cupboard, devices, corpus, tmp_path):
    with (corpus / "manifest.tsv").open() as manifest:
        samples, rate = soundfile.read(corpus / next(csv.DictReader(manifest, delimiter="\t"))["path"], dtype="float32")
    spoken = Sound(samples, rate)
    soundfile.write(tmp_path / "room.wav", np.concatenate([spoken.at(48_000), np.zeros(24_000)]), 48_000, "PCM_16")
    unfiltered = {"echoCancellation": False, "noiseSuppression": False, "autoGainControl": False}
    room = f"--use-file-for-fake-audio-capture={tmp_path / 'room.wav'}"
    speaker(devices(FAKE, room, constraints=unfiltered), cupboard)
    hears_more(cupboard, 3 * (spoken.seconds + 0.5))
    _, fit = find(spoken.at(EAR_RATE), Sound(cupboard.host.heard, cupboard.host.rate).at(EAR_RATE))
    assert fit > 0.8


@pytest.mark.sound_card
def test_the_hosts_voice_comes_out_of_the_loudspeaker(cupboard, devices):
    rate = 22_050
    sweep = (0.3 * np.sin(2 * np.pi * 2000 * (np.arange(rate // 4) / rate + 0.1) ** 2)).astype(np.float32)
    with virtual_card() as card, card.recording() as loudspeaker:
        speaker(devices(env=card.env), cupboard)
        hears_more(cupboard, 1)
        for block in np.array_split(sweep, 5):
            cupboard.host.remote_end.play(block, rate)
        cupboard.host.remote_end.finish()
        loudspeaker.wait_for_sound(0)
        loudspeaker.wait_for_silence()
        assert find(Sound(sweep, rate).at(EAR_RATE), loudspeaker.between())[1] > 0.7


def test_jitter_loses_and_repeats_nothing_and_a_cut_drops_what_is_stale(cupboard, devices, wifi):
    page = speaker(devices(FAKE, script=COUNTING, proxy=wifi.url), cupboard)
    host = cupboard.host
    wifi.jitter = 0.2
    hears_more(cupboard, 5)
    counts = np.rint(host.heard * 32768).astype(int)
    assert host.calls == ["attach"] and set(np.diff(counts) % 65536) == {1}
    assert max(map(len, host.blocks)) > 3 * min(map(len, host.blocks)) and min(map(len, host.blocks)) == host.rate / 25

    wifi.jitter, wifi.is_cut = 0, True
    wait_for_state(page, "cut")
    expect(page.get_by_text("Not listening, since the Wi-Fi")).to_be_visible()
    stale = page.evaluate("counted") + GONE_SECONDS * host.rate  # by when the host has given the link up too
    until(lambda: page.evaluate("counted") > stale)
    before, wifi.is_cut = len(host.heard), False
    wait_for_state(page, "on")
    hears_more(cupboard, 1)
    assert host.calls == ["attach", "attach"]
    assert len(host.heard) - before <= page.evaluate("counted") - stale


def test_it_comes_back_by_itself_after_a_lock_a_reload_and_a_restart(cupboard, devices):
    page = speaker(devices(FAKE), cupboard)
    page.evaluate("hide(true)")
    expect(page.get_by_text("Not listening, since the screen was locked")).to_be_visible()
    until(lambda: "browser_locked" in cupboard.host.calls)
    page.evaluate("hide(false)")
    wait_for_state(page, "on")
    page.reload()
    wait_for_state(page, "on")
    assert cupboard.host.calls == ["attach", "browser_locked", "attach", "browser_closed", "attach"]
    cupboard.close()
    wait_for_state(page, "cut")
    expect(page.locator("#notice")).to_contain_text("has left")
    assert page.evaluate("locks") == 1
    cupboard.start()
    wait_for_state(page, "on")
    expect(page.locator("#notice")).to_be_empty()
    assert cupboard.host.calls == ["attach"] and len(cupboard.told) == 1


def test_a_lost_microphone_and_a_browser_that_wants_a_tap_are_told_and_cured(cupboard, devices):
    page = speaker(devices(FAKE), cupboard)
    page.evaluate("refuse = true; tracks[0].stop(); tracks[0].dispatchEvent(new Event('ended'))")
    expect(page.get_by_text("There is no microphone.")).to_be_visible()
    until(lambda: cupboard.host.calls == ["attach", "browser_microphone"])
    page.evaluate("refuse = false")
    button(page, "Carry on listening").click()
    wait_for_state(page, "on")
    page.evaluate("context.resume = () => new Promise(() => {}); context.suspend()")
    wait_for_state(page, "tap")
    page.evaluate("addEventListener('click', () => delete context.resume, true)")
    button(page, "Carry on listening").click()
    wait_for_state(page, "on")
    assert cupboard.host.calls[2:] == ["attach", "browser_microphone", "attach"]


def test_a_second_device_is_told_and_the_first_lets_go_of_its_microphone_when_it_is_replaced(cupboard, devices):
    first = speaker(devices(FAKE), cupboard)
    second = open_securely(devices(FAKE), cupboard.table)
    expect(second.get_by_text("Another device is the speaker.")).to_be_visible()
    for allowed in (False, True):
        button(second, "Ask to take over").click()
        wait_for_state(second, "asking")
        allow(cupboard.player, int(second.locator("#speaker-number").inner_text()), allowed=allowed)
        if not allowed:
            expect(second.get_by_text("The table said no.")).to_be_visible()
            button(second, "Use this device as the speaker").click()
    wait_for_state(second, "on")
    wait_for_state(first, "taken")
    assert cupboard.host.calls == ["attach", "attach"] and not is_capturing(first)
    button(second, "Stop being the speaker").click()
    wait_for_state(first, "idle")
    expect(first.locator("#speaker-words")).to_have_text("")


def test_a_phone_says_that_a_device_listens_only_while_it_does(cupboard, devices, browser):
    speaker(devices(FAKE), cupboard)
    with browser.new_page(**PHONE) as phone:
        phone.goto(cupboard.player)
        expect(phone.locator("#listening")).to_have_text("A device is listening to the room.")
        cupboard.close()
        expect(phone.locator("#listening")).to_have_text("")


def test_a_wake_lock_that_needs_a_tap_asks_for_one(cupboard, devices):
    only_in_a_tap = """if (navigator.wakeLock) {
      const grant = navigator.wakeLock.request;
      navigator.wakeLock.request = () => (window.event?.type === "click" ? grant() : Promise.reject(new Error("no")));
    }"""
    page = speaker(devices(FAKE, script=SPY + only_in_a_tap), cupboard)
    assert page.evaluate("locks") == 0
    button(page, "Tap to keep the screen on").click()
    expect(button(page, "Tap to keep the screen on")).to_be_hidden()
    assert page.evaluate("locks") == 1


@pytest.mark.sound_card
def test_what_was_sent_ahead_is_dropped_when_the_host_is_interrupted(cupboard, devices):
    hiss = np.random.default_rng(0).normal(0, 0.1, EAR_RATE).astype(np.float32)
    with virtual_card() as card, card.recording() as loudspeaker:
        speaker(devices(env=card.env), cupboard)
        for _ in range(20):
            cupboard.host.remote_end.play(hiss, EAR_RATE)
            hears_more(cupboard, 0.05)
        start = loudspeaker.wait_for_sound(0)
        cupboard.host.remote_end.cut()
        loudspeaker.wait_for_silence()
        assert loudspeaker.position - start < 15 * EAR_RATE and cupboard.host.calls == ["attach"]
