"""The pages with a speaker's side, and a stand-in for the host that only takes notes."""

import ssl
import time

import numpy as np

from tests.english import ENGLISH
from voice_host.host.scene import Scene
from voice_host.screens.web.addresses import LOOPBACK
from voice_host.screens.web.screen import WebScreen
from voice_host.screens.web.speaker.slot import SpeakerSetup
from voice_host.store.certificate import local_certificate
from voice_host.store.speakers import ApprovedSpeakers

SCENE = Scene("setup", "Who is playing?")
UNVERIFIED = ssl.create_default_context()
UNVERIFIED.check_hostname, UNVERIFIED.verify_mode = False, ssl.CERT_NONE


class Notes:
    def __init__(self):
        self.calls, self.blocks, self.trips = [], [], []
        self.remote_end = self.rate = None

    def attach(self, remote_end):
        self.remote_end = remote_end
        self.calls.append("attach")

    def hear(self, block, rate):
        self.rate = rate
        self.blocks.append(block)

    def note_round_trip(self, seconds):
        self.trips.append(seconds)

    def lose(self, cause):
        self.calls.append(cause)

    def release(self):
        self.calls.append("release")

    @property
    def heard(self):
        return np.concatenate(list(self.blocks))

    @property
    def seconds(self):
        return sum(map(len, list(self.blocks))) / self.rate if self.blocks else 0


class Cupboard:
    def __init__(self, folder, address=LOOPBACK, certificate=None):
        self.folder, self.told, self.screen = folder, [], None
        self._address, self._certificate = address, certificate
        self.start()

    def start(self):
        """Again, as after a restart, with only what is on the disk and the links."""
        links = self.screen and self.screen.links
        self.host = Notes()
        certificate = self._certificate or local_certificate(self.folder)
        setup = SpeakerSetup(self.host, certificate, ApprovedSpeakers(self.folder, self.told.append), self.told.append)
        self.screen = WebScreen(ENGLISH, print, None if links else 0, self._address, links=links, speaker=setup)
        self.screen.show(SCENE, after_line=False)
        self.table, self.player = self.screen.invitation.table_url, self.screen.invitation.player_url

    @property
    def code(self):
        return self.told[-1].split("type ")[1][:6]

    def close(self):
        self.screen.close()


def secure_url(client, table):
    return "https" + client.get(f"{table}/speaker").text.split('href="https')[1].split("#")[0]


def until(condition, seconds=15):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.02)
