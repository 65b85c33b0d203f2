"""A trip on a fresh install, with no place set up and no tag written."""


def test_a_chain_and_an_untagged_item(home):
    for summary in ("buy oat milk", "call the plumber"):
        home.ha.add_item(home.errands, summary)
    home.drive_to("Tesco Extra Watford")
    push = home.phone.next_push()
    assert push["title"].endswith("[grocery?]")
    assert push["message"] == "• buy oat milk?"
    summary = home.ha.call("aide.get_destination_summary", return_response=True)
    assert (summary["status"], summary["delivery"]) == ("ok", "ok")
    assert (home.phone.unread(), home.ha.process.warnings("aide")) == ([], [])
