"""Decides when the microphone and the loudspeaker may doze."""

DOZE_AFTER = 3.0  # seconds of calm: opening a device again leaves a short gap, which must not fall in a command


class Doze:
    """Talk does not wake the devices, since dozing ears miss nothing. A game does, and so does anything to play."""

    def __init__(self) -> None:
        self._calm_for = 0.0

    @property
    def is_due(self) -> bool:
        return self._calm_for >= DOZE_AFTER

    def check(self, seconds: float, *, needed: bool, talk: bool) -> None:
        self._calm_for = 0.0 if needed or (talk and not self.is_due) else self._calm_for + seconds

    def rouse(self) -> None:
        self._calm_for = 0.0
