from tests.table import Table
from voice_host.screens.device_panel import HIT, DevicePanel


class TableWithARing(Table):
    def __init__(self, **options):
        self.glows = []
        self.panel = DevicePanel(
            self.glows.append, lambda request: self.session.take_request(request), lambda: self.host.table.now
        )
        super().__init__(**options)

    def perform(self, effect):
        super().perform(effect)
        self.panel.perform(effect)

    def show(self, scene, *, after_line):
        self.panel.show(scene, after_line=after_line)


def test_the_ring_runs_down_from_green_to_red_shows_a_hit_and_is_given_back():
    table = TableWithARing().say("three", "two")
    assert not table.glows
    table.say("ready", 1, 29, 29)
    early, half, late = table.glows[-3:]
    assert early.colour[0] < 0.1 and half.colour == (1, 1, 0) and late.colour[1] < 0.1
    assert early.brightness > half.brightness > late.brightness
    assert table.say("animal lover").glows[-1] == HIT
    assert table.say(2).glows[-1] is None


def test_a_double_press_is_ready_and_then_got_it():
    table = TableWithARing().say("three", "two")
    table.panel.double_press()
    assert table.phase == "present"
    table.panel.double_press()
    assert table.positions == (3, 0)
