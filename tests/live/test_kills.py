"""The short form of `benchmarks/run kills`."""

from tests.live.kills.rounds import AT_THE_RELAY, FAULTS, Kill, play


def test_three_kills_lose_nothing_and_repeat_nothing():
    kills = [Kill("before the intent", "trip"), Kill(AT_THE_RELAY, "train"), Kill()]
    found = play(kills)
    assert [fault for fault in FAULTS if found[fault]] == []
    assert found.total() == 9
    assert found["uncertain, and arrived"] >= 1
