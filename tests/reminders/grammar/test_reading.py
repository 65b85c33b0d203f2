import pytest

from .said import rows, said

LISTS = """
whats on my todo list | | todo | -
shopping list please | | shopping | -
remind me what's on my shopping list | | shopping | -
what's left on my list of things to do | | to do | -
give me my work list for tomorrow | | work | 2027-01-14
what's on my list for camping | | camping | -
what's on my to buy list | | shopping | -
read off my list | | - | -
is my list empty | | - | -
what do i have to do today | | - | 2027-01-13
what do i need to buy | | shopping | -
is milk on my list | milk | - | -
does my shopping list have jam on it | jam | shopping | -
did i tell you to add bread to my shopping list | bread | shopping | -
check my shopping list for eggs | eggs | shopping | -
check if dusting is on my chore list | dusting | chore | -
"""

REMINDERS = """
list my reminders | | -
get my reminders | | -
when is my next reminder | | -
what's on my reminder list | | -
remind me of my reminders | | -
show me tomorrow's reminders | | 2027-01-14
have I set any reminders for Friday | | 2027-01-15
what's due tomorrow | | 2027-01-14
is anything overdue | | -
what was i supposed to remember | | -
what did i tell you to remind me of | | -
what time is my dentist reminder | dentist | -
did I set a reminder to ring Jo tomorrow | ring Jo | -
"""


def first_day(request):
    return request.days.first.isoformat() if request.days else None


@pytest.mark.parametrize(("text", "sought", "list_name", "day"), rows(LISTS))
def test_a_question_about_a_list(text, sought, list_name, day):
    request = said(text)
    assert (request.operation, request.text) == ("list_notes", sought)
    assert (request.list_name, first_day(request)) == (list_name, day)


@pytest.mark.parametrize(("text", "sought", "day"), rows(REMINDERS))
def test_a_question_about_reminders(text, sought, day):
    request = said(text)
    assert (request.operation, request.text) == ("list_reminders", sought)
    assert (request.list_name, first_day(request)) == (None, day)
