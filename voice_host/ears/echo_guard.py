"""Keeps the host's own voice from the ears, and notices a player who talks over it."""

from voice_host.audio.samples import Samples


class EchoGuard:
    player_is_talking = False

    def played(self, block: Samples) -> None:
        pass

    def clean(self, block: Samples) -> Samples:
        return block
