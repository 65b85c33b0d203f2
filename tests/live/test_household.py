"""Two people in a real Home Assistant."""

from demo.home import SHOPPING_LIST


def test_a_reminder_rings_for_its_owner_alone(home):
    ha, bobs_phone = home.ha, home.ha.register_phone("bobs_phone")
    sources = {
        "notify": [bobs_phone.action],
        "default_list": ha.create_todo_list("Jobs"),
        "lists": [SHOPPING_LIST],
    }
    ha.add_entry("aide", {"name": "Bob"}, sources)

    assert "I'll remind Bob" in ha.say("remind Bob to call the garage in 2 seconds")
    assert bobs_phone.next_push()["message"] == "• call the garage"
    assert home.phone.unread() == []

    ha.say("remind me to buy stamps in 2 seconds on the shopping list")
    assert home.phone.next_push()["message"] == "• buy stamps"
    assert bobs_phone.unread() == []
    assert ha.process.warnings("aide") == []
