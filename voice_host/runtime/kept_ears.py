"""Keeps the host hearing: replaces a recogniser that crashes or never returns."""

import threading
from collections.abc import Callable
from concurrent.futures import Future

from voice_host.audio.samples import Samples
from voice_host.ears.ears import Ears
from voice_host.host.messages import Fault
from voice_host.language.listening import Listening
from voice_host.runtime.listener import Listener, News, Settled
from voice_host.runtime.patience import Strikes, in_background

STUCK_AFTER = 20.0
_LONGEST_LOAD = 120.0


class _Shift:
    """One set of ears at work, on a thread of its own. Once it is over, nothing more of theirs is passed on."""

    def __init__(self, ears: Ears, post: Callable[[News], None]) -> None:
        self.ears = ears
        self.listener = Listener(ears, lambda news: None if self._over else post(news))
        self.waited = 0.0
        self._over = False
        self.working = in_background(self._work, "ears")

    def end(self) -> None:
        self._over = True
        self.listener.wake()

    def _work(self) -> None:
        while not self._over:
            self.listener.work()
            self.waited = 0.0


class KeptEars:
    """Stands in for a Listener. While there are no ears, sound is dropped and nobody is kept waiting for them."""

    def __init__(self, ears: Ears, reload: Callable[[], Ears], post: Callable[[News], None]) -> None:
        self.listening = Listening()
        self._reload = reload
        self._post = post
        self._shift: _Shift | None = _Shift(ears, post)
        self._loading: Future[Ears] | None = None
        self._loading_for = 0.0
        self._strikes = Strikes()
        self._handover = threading.Lock()

    @property
    def hear_talk(self) -> bool:
        shift = self._shift
        return shift is not None and shift.ears.hear_talk

    def hear(self, block: Samples) -> None:
        if shift := self._shift:
            shift.listener.hear(block)

    def listen(self, listening: Listening) -> None:
        with self._handover:
            self.listening = listening
            if shift := self._shift:
                shift.listener.listen(listening)

    def await_settling(self, tag: int, now: float) -> None:
        if shift := self._shift:
            shift.listener.await_settling(tag, now)
        else:
            self._post(Settled(tag))

    def check(self, seconds: float) -> None:
        if shift := self._shift:
            shift.waited += seconds * shift.listener.has_work
            if shift.working.done() or shift.waited >= STUCK_AFTER:
                self._start_again()
        elif loading := self._loading:
            self._loading_for += seconds
            if loading.done() and not loading.exception():
                self._take_over(loading.result())
            elif loading.done() or self._loading_for >= _LONGEST_LOAD:
                self._start_again()

    def close(self) -> None:
        shift, self._shift, self._loading = self._shift, None, None
        if shift:
            shift.end()

    def _start_again(self) -> None:
        self.close()
        if self._strikes.one_too_many():
            self._post(Fault("recogniser_for_good"))
        else:
            self._post(Fault("recogniser"))
            self._loading, self._loading_for = in_background(self._reload, "loading the ears"), 0.0

    def _take_over(self, ears: Ears) -> None:
        with self._handover:
            self._shift, self._loading = _Shift(ears, self._post), None
            self._shift.listener.listen(self.listening)
        self._post(Fault("recogniser", mended=True))
