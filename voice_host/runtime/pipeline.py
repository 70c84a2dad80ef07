"""Joins a transport to the ears and the voice, and has the watchdog look after them all."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from voice_host.audio.playlist import Playlist
from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.ears import Ears
from voice_host.ears.recognisers.choose import RECOGNISERS, SECOND_OPINION, Profile, open_recogniser
from voice_host.errors import ModelError
from voice_host.host.messages import Fault, Notice
from voice_host.language.language import Language
from voice_host.models.cache import OnProgress, is_cached
from voice_host.runtime.earpiece import Earpiece
from voice_host.runtime.listener import News, WatchedListener
from voice_host.runtime.microphone import Levels, Microphone
from voice_host.runtime.process import favour_the_callbacks, give_back_memory
from voice_host.runtime.session import Senses
from voice_host.runtime.speech import Speech, WatchedVoice
from voice_host.runtime.transports.base import Transport
from voice_host.runtime.watchdog import TICK_SECONDS, Part, Watchdog, in_background
from voice_host.screens.base import Screen
from voice_host.voice.choose import Voice, open_voice, voice_at_hand

_log = logging.getLogger(__name__)

ASK = "ask"  # in place of a microphone's name: choose one by ear
_TIDY_SECONDS = 30.0  # memory that was given back is a little slow to use again
_LONGEST_CLOSE = 2.0

# Called when the host must do without a model, with the notice to say, and the cause and cure in writing.
OnLoss = Callable[[str, str], None]


@dataclass(frozen=True)
class SoundOptions:
    """Which devices and models to use."""

    microphone: str | None = None
    speaker: str | None = None
    voice: str = "piper"
    recogniser: str = "whisper"
    model: Path | None = None
    threads: int = 1
    profile: str = "auto"
    earpiece: str | None = None
    satellite: str | None = None


@dataclass(frozen=True)
class Models:
    """How to load each, given how many times it has been restarted."""

    language: Language
    voice: Callable[[int], Voice]
    ears: Callable[[int], Ears]


def chosen_models(language: Language, options: SoundOptions, progress: OnProgress, on_loss: OnLoss) -> Models:
    """Return loaders for the chosen models. A restart fetches nothing, since it comes in the middle of a game."""

    def voice(restarts: int) -> Voice:
        if not restarts:
            return open_voice(options.voice, progress, partial(on_loss, "system_voice"))
        return voice_at_hand(options.voice if restarts % 2 else "system")

    def ears(restarts: int) -> Ears:
        recogniser = open_recogniser(
            options.recogniser,
            threads=options.threads,
            model=options.model,
            profile=Profile.LIGHT if restarts and not is_cached(SECOND_OPINION) else Profile(options.profile),
            progress=None if restarts else progress,
            warn=partial(on_loss, "no_second_opinion"),
        )
        model = "the user's own model" if options.model else RECOGNISERS[options.recogniser]
        _log.info("The ears use %s, and look every %g s", model, recogniser.stride)
        loaded = Ears(recogniser, language)
        if restarts:  # The first load is in the background, so it is here that a broken model shows itself.
            try:
                loaded.warm_up()
            except ModelError as error:
                on_loss("broken_model", f"{error} Until then, the host cannot hear.")
                raise
        return loaded

    return Models(language, voice, ears)


class Pipeline:
    """Is a transport's `Connection`, and closes it. What the transport lacks is done without, and has no model."""

    def __init__(
        self, transport: Transport, models: Models, post: Callable[[News], None], fail: Callable[[BaseException], None]
    ) -> None:
        self.overhear: Callable[[Samples], None] = lambda _: None  # gets what the ears get
        self._transport = transport
        self._post = post
        self.fail = fail
        self._watchdog = Watchdog(self._report)
        self._levels = Levels(post)
        self._loudspeaker: Speech | None = None
        self._earpiece: Earpiece | None = None
        self._listener: WatchedListener | None = None
        self._microphone: Microphone | None = None
        self._captured = self._pulled = False  # since the last tick
        self._closing = threading.Event()
        self._tickers: list[Future[None]] = []
        with ExitStack() as cleanup:
            models_in_use = cleanup.enter_context(ExitStack())
            cleanup.callback(transport.close)
            cleanup.callback(self._stop_threads)
            # Loading the voice holds the interpreter for longer than a device can wait, so the transport starts last.
            self._load(models, models_in_use)
            self._start()
            self.close = cleanup.pop_all().close

    @property
    def senses(self) -> Senses:
        return Senses(
            self._loudspeaker if self._transport.loudspeaker_rate else None,
            self._listener if self._transport.microphone_rate else None,
            self._earpiece.speech if self._earpiece else None,
        )

    @property
    def screens(self) -> list[Screen]:
        return [*self._transport.screens, *([self._earpiece] if self._earpiece else [])]

    @property
    def notices(self) -> list[str]:
        return self._transport.notices

    def level(self) -> float | None:
        return self._microphone.level if self._microphone else None

    def capture(self, block: Samples, rate: int) -> None:
        self._captured = True
        if self._microphone:
            self._microphone.capture(block, rate)

    def pull_loudspeaker(self, count: int) -> Samples:
        assert self._loudspeaker
        self._pulled = True
        block = self._loudspeaker.playlist.pull(count)
        return self._microphone.note_played(block) if self._microphone else block

    def pull_ahead(self, count: int) -> Samples | None:
        assert self._loudspeaker
        self._pulled = True
        return self._loudspeaker.playlist.pull(count) if self._loudspeaker.playlist.has_more else None

    def upcoming(self, count: int) -> Samples:
        assert self._loudspeaker
        return self._loudspeaker.playlist.upcoming(count)

    def take_cut(self) -> bool:
        return self._loudspeaker is not None and self._loudspeaker.playlist.take_cut()

    def note_sounding(self, block: Samples) -> None:
        if self._microphone:
            self._microphone.note_played(block)

    def pull_earpiece(self, count: int) -> Samples:
        assert self._earpiece
        return self._earpiece.pull(count)

    def forget_echo(self) -> None:
        if self._microphone:
            self._microphone.start_afresh()

    def recheck_echo(self) -> None:
        if self._microphone:
            self._microphone.recheck_delay()

    def watch(self, part: Part) -> None:
        self._watchdog.watch(part)

    def mention(self, notice: str) -> None:
        self._post(Notice(notice))

    @property
    def is_playing(self) -> bool:
        return self._loudspeaker is not None and self._loudspeaker.playlist.busy

    @property
    def is_idle(self) -> bool:
        return not self.is_playing and self._listener is not None and self._listener.listening.idle

    @property
    def hears_talk(self) -> bool:
        return self._listener is not None and self._listener.hears_talk

    def tick(self, seconds: float = TICK_SECONDS) -> None:
        self._watchdog.check(seconds)
        self._transport.tick(seconds)
        if self._loudspeaker and self._is_out("loudspeaker") and not self._pulled:
            self._loudspeaker.playlist.clear()  # Unspoken lines would pile up, and hold the game's clock.
            self._loudspeaker.playlist.pull(self._loudspeaker.playlist.rate)
        if self._microphone and self._is_out("microphone") and not self._captured:
            # The ears tell the time by their samples, and the buzzer waits for the ears.
            self.capture(np.zeros(round(seconds * EAR_RATE), dtype=np.float32), EAR_RATE)
        self._captured = self._pulled = False

    def catch_up(self) -> None:
        """On virtual time, does all that the threads would have done. A stuck voice or restart ends in real time."""
        speech = self._loudspeaker or (self._earpiece and self._earpiece.speech)
        while not self._watchdog.wait_for_restarts(TICK_SECONDS) or (speech and not speech.rendered(TICK_SECONDS)):
            self._watchdog.check(TICK_SECONDS)
        if self._microphone and self._listener:
            while self._microphone.has_work:
                self._microphone.work()
            self._listener.catch_up()

    def _load(self, models: Models, cleanup: ExitStack) -> None:
        transport = self._transport
        models.language.matcher.warm_up()
        if rate := transport.loudspeaker_rate or transport.earpiece_rate:
            self.watch(voice := WatchedVoice(models.voice))
            speech = Speech(voice, Playlist(rate), models.language.lines)
            cleanup.callback(speech.close)
            cleanup.callback(voice.close)  # first, or the speech would wait for a stuck line
            speech.warm_up()
            if transport.loudspeaker_rate:
                self._loudspeaker, speech.playlist.on_added = speech, transport.wake
                speech.playlist.is_on_its_way = lambda: transport.is_sounding
            if transport.earpiece_rate:
                self._earpiece = Earpiece(speech.beside(Playlist(transport.earpiece_rate)), self._loudspeaker)
        if transport.microphone_rate:
            self._listener = listener = WatchedListener(
                models.ears, self._post, threaded=transport.real_time, lag=lambda: transport.lag
            )
            cleanup.callback(listener.close)
            self.watch(listener)
            playlist = self._loudspeaker.playlist if self._loudspeaker else None
            self._microphone = Microphone(playlist, partial(self._deliver, listener), self._inspect)
            cleanup.callback(self._microphone.close)

    def _start(self) -> None:
        transport = self._transport
        if transport.real_time:
            favour_the_callbacks()
        transport.start(self)
        if self._earpiece and not transport.loudspeaker_rate:
            self._earpiece.loudspeaker = None
        if not transport.microphone_rate:
            self._microphone = None
        if transport.real_time:
            if self._microphone:
                self._repeat("microphone", self._microphone.work)
            self._tickers = [self._repeat("watchdog", self.tick, TICK_SECONDS)]
            self._tickers.append(self._repeat("tidying", self._tidy, _TIDY_SECONDS))

    def _deliver(self, listener: WatchedListener, block: Samples) -> None:
        listener.hear(block)
        self.overhear(block)

    def _is_out(self, part: str) -> bool:
        return self._watchdog.is_down(part) or self._transport.lacks(part)

    def _report(self, fault: Fault) -> None:
        if self._earpiece and fault.part == "earpiece":
            self._earpiece.set_working(fault.mended)
        self._post(fault)

    def _inspect(self, block: Samples, seconds: float) -> None:
        if self._listener and not self._is_out("microphone") and not self.is_playing:
            self._levels.take(block, seconds, self._listener.listening, self._transport.silence_notice)

    def _tidy(self) -> None:
        if not self.is_playing:
            give_back_memory()

    def _repeat(self, name: str, work: Callable[[], None], pause: float = 0.0) -> Future[None]:
        def run() -> None:
            try:
                while not self._closing.wait(pause):
                    work()
            except Exception as error:
                self.fail(error)

        return in_background(run, name)

    def _stop_threads(self) -> None:
        self._closing.set()
        wait(self._tickers, _LONGEST_CLOSE)
