"""The main path, from the car's sensor to the phone's relay."""

import time

# Long enough for a trip to settle and be sent, were there one.
QUIET_SECONDS = 6


def test_a_destination_sends_its_items_once(home):
    ha, phone = home.ha, home.phone
    home.add_place("QFC", ["grocery", "pharmacy"])
    ha.add_item(home.errands, "Get ginger #grocery")
    ha.add_item(home.errands, "Take the blanket #daycare")

    home.drive_to("QFC Woodinville")

    push = phone.next_push(timeout=10)
    assert push["title"] == "🛒 Heading to QFC [grocery]"
    assert "Get ginger" in push["message"]
    assert "blanket" not in push["message"]

    # Without a new item, the ginger's cooldown would hide a repeated trip.
    ha.add_item(home.errands, "Get lemons #grocery")
    ha.restart()
    assert ha.state("sensor.car_destination")["state"] == "QFC Woodinville"
    time.sleep(QUIET_SECONDS)
    assert phone.pushes == [push]

    # The silence was a decision: the next trip is still heard.
    home.add_place("Little Acorns", ["daycare"])
    home.drive_to("Little Acorns")
    assert "Take the blanket" in phone.next_push()["message"]

    assert ha.repairs("aide") == []
    ha.stop()
    assert ha.process.warnings("aide") == []
