from voice_host.runtime.transports.sound_card import SAVE_POWER_AFTER, PowerSaving


def test_talk_puts_off_power_saving_but_does_not_end_it():
    saving = PowerSaving()
    saving.check(SAVE_POWER_AFTER, needed=False, talk=True)
    assert not saving.is_due
    saving.check(SAVE_POWER_AFTER, needed=False, talk=False)
    saving.check(1, needed=False, talk=True)
    assert saving.is_due


def test_a_game_or_a_sound_ends_power_saving():
    for wake in (PowerSaving.end, lambda saving: saving.check(SAVE_POWER_AFTER, needed=True, talk=False)):
        saving = PowerSaving()
        saving.check(SAVE_POWER_AFTER, needed=False, talk=False)
        wake(saving)
        assert not saving.is_due
