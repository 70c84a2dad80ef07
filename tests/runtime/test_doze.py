from voice_host.runtime.doze import DOZE_AFTER, Doze


def test_talk_puts_off_a_doze_but_does_not_end_one():
    doze = Doze()
    doze.check(DOZE_AFTER, needed=False, talk=True)
    assert not doze.is_due
    doze.check(DOZE_AFTER, needed=False, talk=False)
    doze.check(1, needed=False, talk=True)
    assert doze.is_due


def test_a_game_or_a_sound_ends_a_doze():
    for wake in (Doze.rouse, lambda doze: doze.check(DOZE_AFTER, needed=True, talk=False)):
        doze = Doze()
        doze.check(DOZE_AFTER, needed=False, talk=False)
        wake(doze)
        assert not doze.is_due
