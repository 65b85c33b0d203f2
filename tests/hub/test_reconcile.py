from custom_components.aide.hub.items.reconcile import rebind


def test_a_record_follows_its_item_to_a_new_uid():
    new = {"u1": "Eggs", "u2": "milk"}
    assert rebind({"a": "Milk"}, new, renames_change_uid=False) == {"a": "u2"}
    assert rebind({"a": "Tea"}, new, renames_change_uid=True) == {}
    assert rebind({"a": "Tea"}, {"u": "Chai"}, renames_change_uid=True) == {"a": "u"}
    assert rebind({"a": "Tea"}, {"u": "Chai"}, renames_change_uid=False) == {}
