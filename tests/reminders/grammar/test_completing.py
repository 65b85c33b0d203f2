import pytest

from .said import due, rows, said

COMPLETIONS = """
cross that off my list | | - | -
check off jam from my shopping list | jam | shopping | -
mark laundry as done on my to do list | laundry | to do | -
the laundry is done, cross it off my list | laundry | - | -
mark that as complete | | - | -
mark the gym reminder done | gym | - | -
mark gym reminder as done | gym | - | -
take take out the trash off my list | take out the trash | - | remove
get rid of kale on my shopping list | kale | shopping | remove
from my shopping list remove pears | pears | shopping | remove
i want apples removed from my list | apples | - | remove
i dont want bread on my shopping list | bread | shopping | remove
i don't need eggs anymore, remove them from my list | eggs | - | remove
i want milk off my list | milk | - | remove
my shopping list no longer needs milk | milk | shopping | remove
the laundry is done so update my list and cross it off | laundry | - | -
stop reminding me about the vet | vet | - | remove
don't remind me to wash the car | wash the car | - | remove
i don't want you to remind me to ring Bob | ring Bob | - | remove
i don't want a reminder for the dentist | dentist | - | remove
cancel the reminder to ring Bob | ring Bob | - | remove
remove the reminder for tomorrow | tomorrow | - | remove
I did that | | - | tentative
I did the dry cleaning thing | dry cleaning | - | tentative
I got the jam, cross it off | jam | - | tentative
remove the jam | jam | - | remove tentative
"""

SNOOZES = """
snooze | | -
snooze that for 10 minutes | | 01-13 14:10
snooze the vet reminder until tomorrow | vet | 01-14
remind me again in 10 minutes | | 01-13 14:10
"""


@pytest.mark.parametrize(("text", "item", "list_name", "flags"), rows(COMPLETIONS))
def test_a_completion(text, item, list_name, flags):
    request = said(text)
    assert (request.operation, request.text) == ("complete_item", item)
    assert request.list_name == list_name
    assert request.remove == ("remove" in (flags or ""))
    assert request.tentative == ("tentative" in (flags or ""))


@pytest.mark.parametrize(("text", "item", "time"), rows(SNOOZES))
def test_a_snooze(text, item, time):
    request = said(text)
    assert (request.operation, request.text) == ("snooze_item", item)
    assert due(request) == time


def test_a_snooze_to_no_known_time_says_so():
    assert said("snooze until the cows come home").when.problem == "unclear"
