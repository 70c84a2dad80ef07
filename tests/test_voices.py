import pytest

from voice_host.voices import SIZE, Speaker, identify, too_alike


def voice(*parts, size=SIZE):
    return (*map(float, parts), *[0.0] * (size - len(parts)))


def axis(number, size=SIZE):
    return voice(*[0] * number, 1, size=size)


@pytest.mark.parametrize("size", [21, SIZE])
@pytest.mark.parametrize("players", [1, 2, 6, 20])
def test_each_player_is_named_and_a_stranger_is_a_guest(players, size):
    known = {f"player {number}": [axis(number, size)] for number in range(players)}
    for name, (own,) in known.items():
        assert identify(known, own) == Speaker(name, is_certain=True)
    assert identify(known, axis(20, size)) == Speaker(is_guest=True, is_certain=True)
    assert too_alike(known) == []


def test_it_is_unsure_with_nobody_introduced_and_of_a_voice_between_two():
    assert identify({}, axis(0)) == identify({"Ann": []}, axis(0)) == Speaker()
    assert identify({"Ann": [axis(0)], "Ben": [axis(1)], "Cy": []}, voice(0.7, 0.7)) == Speaker()


def test_it_never_chooses_between_two_who_are_too_alike():
    known = {"Ann": [axis(0)], "Ben": [axis(2)], "Eve": [voice(0.93, 0.37)]}
    assert too_alike(known) == [("Ann", "Eve")]
    assert identify(known, voice(0.8, -0.6)) == Speaker()
    assert identify(known, axis(2)).name == "Ben"


def test_a_confirmed_guess_teaches_it():
    hoarse = voice(0.1, 0, 0.99)
    assert identify({"Ann": [axis(0)], "Ben": [axis(1)]}, hoarse).name is None
    assert identify({"Ann": [axis(0), hoarse], "Ben": [axis(1)]}, hoarse).name == "Ann"


def test_a_table_of_like_voices_needs_a_better_match():
    heard = voice(0.55, 0, 0.83)
    assert identify({"Ann": [axis(0)], "Ben": [axis(1)]}, heard).name == "Ann"
    assert identify({"Ann": [axis(0)], "Ben": [voice(0.6, 0.8)], "Cy": []}, heard) == Speaker()


def test_a_clear_lead_is_enough_only_where_everybody_is_introduced():
    known, heard = {"Ann": [axis(0)], "Ben": [axis(1)]}, voice(0.4, 0, 0.9)
    assert (identify(known, heard).name, identify(known | {"Cy": []}, heard).name) == ("Ann", None)


def test_a_print_of_the_light_profile_is_compared_with_the_same_half_of_a_kept_one():
    whole = {name: [tuple(map(sum, zip(axis(at), axis(SIZE - 1 - at), strict=True)))] for at, name in enumerate("AB")}
    assert identify(whole, axis(SIZE - 2)) == Speaker("B", is_certain=True)
