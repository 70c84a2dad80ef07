"""Who has the floor. The host stops for a player who talks over it, and goes on if that was only chat."""

from voice_host.audio.playlist import Playlist

_QUIET_BEFORE_GOING_ON = 0.9  # long enough for an answer to be understood, which drops the rest of the speech
_LONGEST_HOLD = 3.5
_HOLDS_PER_SPEECH = 2  # at a table that never stops talking, the host must still get its words out


class Floor:
    def __init__(self, playlist: Playlist) -> None:
        self._playlist = playlist
        self._holds = 0
        self._held_for: float | None = None
        self._quiet_for = _QUIET_BEFORE_GOING_ON

    def update(self, player_is_talking: bool, seconds: float) -> None:
        # Talk that was already going on when the host began is no interruption.
        interrupts = player_is_talking and self._quiet_for >= _QUIET_BEFORE_GOING_ON / 2
        self._quiet_for = 0.0 if player_is_talking else self._quiet_for + seconds
        if not self._playlist.talking:
            self._holds = 0
        if self._held_for is not None:
            self._held_for += seconds
            if self._quiet_for >= _QUIET_BEFORE_GOING_ON or self._held_for >= _LONGEST_HOLD or not self._holds:
                self._held_for = None
                self._playlist.release()
        elif interrupts and self._playlist.talking and self._holds < _HOLDS_PER_SPEECH:
            self._holds += 1
            self._held_for = 0.0
            self._playlist.hold()
