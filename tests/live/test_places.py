"""Reminders for a shop and for getting home, with no place set up."""


def test_at_a_chain_and_on_getting_home(home):
    ha, phone = home.ha, home.phone
    ha.set_state("person.owner", "not_home")
    assert "?" not in ha.say("remind me when I'm at Home Depot to get caulk")
    assert "?" not in ha.say("remind me when I get home to water the plants")
    ha.set_state("person.owner", "home")

    for elsewhere in ("Home", "Wickes"):
        trip = {"destination": elsewhere}
        assert ha.call("aide.heading_to", trip, return_response=True)["title"] is None
    home.drive_to("The Home Depot")
    assert phone.next_push()["message"] == "• get caulk"

    assert phone.next_push(timeout=90)["message"] == "• water the plants"
    assert (phone.unread(), ha.process.warnings("aide")) == ([], [])
