"""Takes the echo out of the microphone's sound, hop by hop: subtracts what it can, and mutes what may be left."""

from dataclasses import dataclass

import numpy as np

from voice_host.audio.echo.path import EchoPath
from voice_host.audio.echo.playback_log import PlaybackLog
from voice_host.audio.echo.residual import FIRST_UPDATES, Convergence, Leak, NoiseFloor, blurred
from voice_host.audio.echo.tracks import HOP, WINDOW, Powers, Spectrum, Track, hops, power, spectrum
from voice_host.audio.samples import Samples

_SEARCH_EVERY = hops(0.1)
_LOST_AFTER = hops(0.6)
_VOICE_BAND = slice(5, 128)  # 150 Hz to 4 kHz
_OVER_ECHO, _OVER_NOISE = 10.0, 8.0
_MEAN_NOISE = 3.0  # times its floor
_FOREIGN_BINS = 7
_VOWEL_BAND = slice(3, 40)  # 100 Hz to 1.25 kHz, below the ring of crockery
_PITCH_PERIODS = slice(40, 200)  # 400 to 80 Hz


@dataclass(frozen=True, eq=False)
class Cleaned:
    """The hop before the latest. `strict` has nothing that could be echo; `gentle` is kinder to a player's voice."""

    gentle: Samples
    strict: Samples
    foreign: bool  # holds a sound that neither the echo nor the steady noise explains
    vowel: bool  # and that sound is strong, low and has a pitch


class EchoCanceller:
    def __init__(self, log: PlaybackLog, heard: Track) -> None:
        self._log = log
        self._heard = heard
        self._path = EchoPath(log.track, heard)
        self._convergence = Convergence()
        self._whole_echo = Leak()
        self._residual = Leak()
        self._noise = NoiseFloor()
        self._last_echo: Samples = np.zeros(HOP, dtype=np.float32)
        self._overlap = np.zeros((2, HOP))
        self._since_search = 0
        self._echo_is_there = self._delay_varies = False

    def wake(self, heard_to: int) -> None:
        """After a silence, the clocks may have slipped and the room's noise has changed."""
        if self._delay_varies:
            self._convergence.recheck()
        else:
            self._convergence.forget()
        self._noise = NoiseFloor()
        for end in range(max(2 * HOP, heard_to - hops(0.4) * HOP), heard_to, HOP):
            self._noise.update(power(spectrum(self._heard.before(end, 2 * HOP))))

    @property
    def is_unsure(self) -> bool:
        """Of a remote device's echo, which it may cancel itself, but for a scrap now and then."""
        return self._delay_varies and not self._convergence.holds

    def recheck_delay(self) -> None:
        self._delay_varies = True
        self._convergence.recheck()

    def step(self, heard_to: int, now: int, *, speech: bool, player: bool) -> Cleaned:
        """`speech` says that the host's sound is speech, since a tone teaches nothing; `player`, that someone talks."""
        if speech:
            self._keep_track(heard_to, now)
        latest = self._path.predict(heard_to, learn=speech)
        echo = spectrum(np.concatenate([self._last_echo, latest]))
        self._last_echo = latest
        heard = spectrum(self._heard.before(heard_to, 2 * HOP))
        self._convergence.update(heard, echo)
        left = heard - echo
        if not self._convergence.holds:
            left = np.where(power(left) < power(heard), left, heard)
        found = power(left)
        self._noise.update(found)

        whole = self._whole_echo.expect(self._log.in_flight())
        residual = self._residual.expect(power(spectrum(self._path.source(heard_to, 2 * HOP))))
        unfitted = 3 * whole if self._path.found else whole
        expected = residual + 0.003 * power(echo) if self._convergence.holds else unfitted
        unknown = self._whole_echo.updates < FIRST_UPDATES
        if unknown and speech:
            expected = found
        standing_out = found > _OVER_ECHO * expected + _OVER_NOISE * self._noise.powers
        foreign = not unknown and _outweighs(found * standing_out, 0.5 * expected, _VOICE_BAND)
        vowel = foreign and _is_vowel(found * standing_out, expected + 2 * self._noise.powers)

        if speech and (unknown or self._echo_is_there or (self._convergence.holds and not player)):
            self._whole_echo.learn(self._above_noise(power(heard)))
        elif speech and not (player or foreign):
            # With no echo in evidence, a rise is more likely to be a player's first sound.
            self._whole_echo.learn(np.minimum(self._above_noise(power(heard)), 2 * whole + 10 * self._noise.powers))
        if speech and self._convergence.holds and not (player and self._residual.updates > FIRST_UPDATES):
            self._residual.learn(self._above_noise(found), memory=hops(0.6))
        # What is left of a tone harms a guess less than the holes that muting it would cut.
        muting = np.outer([1.5 if speech else 0.0, 4.0], blurred(expected, 3) / (blurred(found, 3) + 1e-12))
        gentle, strict = self._resynthesise(left * np.clip(1 - muting, 0, 1))
        return Cleaned(gentle, strict, foreign, vowel)

    def _keep_track(self, heard_to: int, now: int) -> None:
        self._since_search += 1
        if self._convergence.holds:
            self._echo_is_there = False
        elif self._since_search >= _SEARCH_EVERY:
            self._since_search = 0
            lost = self._convergence.bad_for >= _LOST_AFTER
            afresh = lost or not self._path.found
            self._echo_is_there = self._path.search(heard_to, now, afresh=afresh)
            if self._echo_is_there and afresh:
                self._convergence.forget()
                self._residual = Leak()

    def _above_noise(self, powers: Powers) -> Powers:
        return powers - _MEAN_NOISE * self._noise.powers

    def _resynthesise(self, spectra: Spectrum) -> tuple[Samples, Samples]:
        frames = np.fft.irfft(spectra) * WINDOW
        gentle, strict = (self._overlap + frames[:, :HOP]).astype(np.float32)
        self._overlap = frames[:, HOP:]
        return gentle, strict


def _outweighs(foreign: Powers, explained: Powers, band: slice) -> bool:
    return bool(np.count_nonzero(foreign[band]) >= _FOREIGN_BINS and foreign[band].sum() > explained[band].sum())


def _is_vowel(foreign: Powers, explained: Powers) -> bool:
    low = np.zeros_like(foreign)
    low[_VOWEL_BAND] = foreign[_VOWEL_BAND]
    if not _outweighs(foreign, 4 * explained, _VOWEL_BAND):
        return False
    autocorrelation = np.fft.irfft(low)
    return bool(autocorrelation[_PITCH_PERIODS].max() > 0.5 * autocorrelation[0])
