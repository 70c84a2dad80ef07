"""How much of the echo can be left at each frequency, after the prediction has been subtracted."""

import numpy as np

from voice_host.audio.echo.tracks import BINS, Powers, Spectrum, hops, power

FIRST_UPDATES = hops(0.55)  # until the slowest echo has had time to arrive, any sound may be it
_EARLY_DECAY = 0.7  # of power per hop
_LATE_DECAY = 0.93  # a reverberation time of three seconds
_DISTORTION = 0.01  # of a loudspeaker's power, spread over all frequencies
_MEMORY = hops(1.2)
_STEEPEST_RISE = 10.0  # times the expected power
_DROWNED, _LONGEST_DROWNING = 3.0, hops(0.8)  # times the predicted power
_A_GLITCH = 4  # hops that did not fit
_RECHECK = hops(0.3)
_SOUNDING = 1e-3
_TINY = 1e-12


def blurred(powers: Powers, width: int) -> Powers:
    return np.convolve(powers, np.full(width, 1 / width), mode="same")


class Leak:
    """The share of a source's power, with its reverberation and distortion, that turns up in a signal."""

    def __init__(self) -> None:
        self.updates = 0
        self._early: Powers = np.zeros(BINS)
        self._late: Powers = np.zeros(BINS)
        self._source: Powers = np.zeros(BINS)
        self._given: Powers = np.zeros(BINS)
        self._found: Powers = np.zeros(BINS)
        self._expected_total = 0.0

    def expect(self, source: Powers) -> Powers:
        self._early = np.maximum(source, self._early * _EARLY_DECAY)
        self._late = _LATE_DECAY * self._late + (1 - _LATE_DECAY) * source
        self._source = self._early + self._late
        self._source += _DISTORTION * self._source.mean()
        expected: Powers = self._source * blurred(np.maximum(self._found, 0) / (self._given + _TINY), 9)
        self._expected_total = float(expected.sum())
        return expected

    def learn(self, found: Powers, memory: int = _MEMORY) -> None:
        if self._source.mean() > max(_SOUNDING, 0.02 * self._given.mean()):
            self.updates += 1
            # A leap may be a player who has not been noticed yet, and never will be if it is learnt as echo.
            most = _STEEPEST_RISE * self._expected_total
            if self.updates > FIRST_UPDATES and 0 < most < found.sum():
                found = found * (most / found.sum())
            self._given += (blurred(self._source, 5) - self._given) / memory
            self._found += (blurred(found, 5) - self._found) / memory


class Convergence:
    """Whether the predicted echo is really in the microphone. A player adds to it; a slipped delay removes it."""

    def __init__(self) -> None:
        self.good_for = 0
        self.bad_for = 0
        self._shared = 0.0
        self._predicted = 0.0
        self._usual = 0.0
        self._drowned_for = 0
        self._has_held = False

    @property
    def holds(self) -> bool:
        """After a long miss, a vowel or two may fit by chance, and the whole echo would be taken for a player."""
        return self.good_for >= max(3, self.bad_for)

    def forget(self) -> None:
        self.good_for = self.bad_for = 0
        self._has_held = False
        self._shared = self._predicted = 0.0

    def recheck(self) -> None:
        """A delay that is a pitch period out fits a vowel, so it has to hold for longer than one."""
        self.forget()
        self.bad_for = _RECHECK

    def update(self, heard: Spectrum, echo: Spectrum) -> None:
        # Bins count alike however loud they are, so that a player's few strong ones cannot sway the result.
        weight = 1 / (power(echo) + power(heard - echo) + _TINY)
        predicted = float(weight @ power(echo))
        loudness = float(power(echo).sum())
        self._usual += (loudness - self._usual) / _MEMORY
        # A pause of the host's says nothing about the fit, and nor does a loud player. Nobody shouts without a gap.
        self._drowned_for = self._drowned_for + 1 if power(heard).sum() > _DROWNED * loudness else 0
        if loudness <= 0.02 * self._usual or 0 < self._drowned_for < _LONGEST_DROWNING:
            self.good_for += self._has_held and self.bad_for <= _A_GLITCH
            return
        self._shared = 0.6 * self._shared + float(weight @ (heard * echo.conj()).real)
        self._predicted = 0.6 * self._predicted + predicted
        if 0.75 < self._shared / (self._predicted + _TINY) < 1.3:
            self.good_for += 1
            self.bad_for = max(0, self.bad_for - 1)
            self._has_held |= self.holds
        else:
            self.good_for = 0
            self.bad_for += 1


class NoiseFloor:
    """Falls quickly and rises slowly, so that it rests on the pauses."""

    def __init__(self) -> None:
        self.powers: Powers = np.full(BINS, np.inf)
        self._smooth: Powers | None = None

    def update(self, powers: Powers) -> None:
        powers = blurred(powers, 5) + 1e-8
        self._smooth = powers if self._smooth is None else 0.7 * self._smooth + 0.3 * powers
        self.powers = np.minimum(self.powers * 1.02, self._smooth)
