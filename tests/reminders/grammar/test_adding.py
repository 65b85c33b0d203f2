import pytest

from custom_components.aide.reminders.grammar import understand

from .said import NOW, due, rows, said

REMINDERS = """
Remind me to ring Jo in 20 minutes, thanks | ring Jo | 01-13 14:20
Remind me tomorrow at 5 about the dentist | the dentist | 01-14 17:00
remind me on the 3rd that rent is due | rent is due | 02-03
Please remind me, at 5 pm, to ring Bob | ring Bob | 01-13 17:00
tomorrow at 5 remind me to ring Bob | ring Bob | 01-14 17:00
remind me that I have to ring Bob | ring Bob | -
I have to fetch Ann at 5, remind me | fetch Ann | 01-13 17:00
The rent is due Friday, remind me to pay it | The rent is due, pay it | 01-15
The exam is on Friday. Remind me to buy pens tomorrow. | buy pens | 01-14
I have a haircut on Monday at 3 pm. Please set a reminder. | haircut | 01-18 15:00
i need a reminder set for tomorrow to ring the vet | ring the vet | 01-14
set a birthday reminder for Max on June 4 | birthday for Max | 06-04
set a 5 pm reminder to feed the cat | feed the cat | 01-13 17:00
set a reminder to remind me to stretch at 4 | stretch | 01-13 16:00
Set reminder on my phone to ring Bob at 5 | ring Bob | 01-13 17:00
reminder: pay the gas bill tomorrow | pay the gas bill | 01-14
add pay rent as a reminder for Friday | pay rent | 01-15
dont let me forget about the recital on Saturday | the recital | 01-16
I need to remember to lock the shed tonight | lock the shed | 01-13 20:00
I would like to be reminded about my haircut on Friday | my haircut | 01-15
notify me tomorrow at 9 about the standup | the standup | 01-14 09:00
remind me of the meeting with Joe | the meeting with Joe | -
remind me to pay rent tomorrow so I don't forget | pay rent | 01-14
remind me to say thank you | say thank you | -
remind me to send a reminder to the team | send a reminder to the team | -
remind me to cancel the gym reminder | cancel the gym reminder | -
remind me to work on my shopping list | work on my shopping list | -
remind me to add figs to my shopping list today | add figs to my shopping list | 01-13
remind me to turn off the lights in 5 minutes | turn off the lights | 01-13 14:05
remind me at QFC to get ginger #grocery | get ginger #grocery at QFC | -
remind me when I get to Costco to buy tires | buy tires when I get to Costco | -
When I’m at the chemist, remind me to buy gauze | buy gauze when I'm at the chemist | -
add dentist on Friday to my reminders | dentist | 01-15
set a reminder for 5 pm | | 01-13 17:00
remind me | | -
"""

LIST_ADDS = """
Add Eggs to list | Eggs | -
add figs, eggs, and bread to my shopping list | figs, eggs, and bread | shopping
add batteries to my Home Depot list | batteries | Home Depot
add to my shopping list eggs and ham | eggs and ham | shopping
to do list add laundry | laundry | to do
to my list of things to do add ring the vet | ring the vet | to do
add sunscreen to my list for the beach trip | sunscreen | beach trip
figs need to go on my list for shopping | figs | shopping
i need figs added to the shopping list | figs | shopping
make sure that mopping is on my chore list | mopping | chore
my shopping list needs carrots | carrots | shopping
we ran out of soap so add it to the shopping list | soap | shopping
rice is running low, add it to my list | rice | -
is jam on my shopping list, if not add it | jam | shopping
add take out the trash to my to-do list | take out the trash | to-do
add remove the wallpaper to my list | remove the wallpaper | -
add write the guest list to my to do list | write the guest list | to do
don't forget to add figs to my shopping list | figs | shopping
put figs on my list #grocery | figs #grocery | -
put figs on my list because we ate the rest today | figs | -
add an item to my list | | -
note that the bins go out on Friday | the bins go out on Friday | -
take a note: wifi password is Blue42 | wifi password is Blue42 | -
the gate code is 12, make a note of that | the gate code is 12 | -
make a note on my work list that the printer is jammed | the printer is jammed | work
make a note | | -
"""


@pytest.mark.parametrize(("text", "title", "time"), rows(REMINDERS))
def test_a_reminder_has_a_clean_title_and_its_time(text, title, time):
    request = said(text)
    assert (request.operation, request.text) == ("add_reminder", title)
    assert (due(request), request.list_name) == (time, None)


@pytest.mark.parametrize(("text", "title", "list_name"), rows(LIST_ADDS))
def test_a_note_goes_on_the_list_named(text, title, list_name):
    request = said(text)
    assert (request.operation, request.text) == ("add_note", title)
    assert (request.list_name, request.when) == (list_name, None)
    assert not request.tentative


@pytest.mark.parametrize(
    "text",
    [
        "add ring Jo tomorrow to my work list",
        "add ring Jo to my work list for tomorrow",
        "add ring Jo to tomorrow's work list",
        "remind me to ring Jo tomorrow on the work list",
        "add ring Jo to my work list and remind me tomorrow",
    ],
)
def test_a_list_and_a_time_make_a_reminder_on_that_list(text):
    request = said(text)
    assert (request.operation, request.text) == ("add_reminder", "ring Jo")
    assert (request.list_name, due(request)) == ("work", "01-14")


def test_a_repeat_is_passed_on():
    request = said("Create a daily reminder at 8 am to take vitamins")
    assert (request.text, request.when.repeat) == ("take vitamins", "FREQ=DAILY")


def test_a_time_that_cannot_be_set_is_passed_on():
    request = said("remind me to ring Jo on February 30")
    assert (request.text, request.when.problem) == ("ring Jo", "impossible")


def test_a_name_without_the_word_list_is_certain_only_if_such_a_list_exists():
    text = "add nails to Home Depot"
    known, unknown = understand(text, NOW, ["Home Depot list"]), understand(text, NOW)
    assert (known.list_name, known.tentative) == ("Home Depot", False)
    assert (unknown.list_name, unknown.tentative) == ("Home Depot", True)
