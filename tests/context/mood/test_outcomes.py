import pytest

from custom_components.aide.context.mood import TOPICS, read_outcome

_WORDINGS = {
    ("pleased", "a job application"): [
        "got the offer",
        "I got the job!",
        (
            "Your application\nDear Ann, we are delighted to offer you the position of "
            "analyst. If you have questions, call me."
        ),
        "Your application for the analyst role has been successful",
        "We would like to extend an offer of employment.",
    ],
    ("disappointed", "a job application"): [
        "didn't get the job",
        "Unfortunately, we have decided to move forward with other candidates.",
        "Good interview, but we will not be moving forward with your application.",
        "We regret to inform you that your application for the role was not successful",
        "Analyst position\nYour application has been unsuccessful on this occasion.",
    ],
    ("pleased", "an exam"): [
        "Passed my driving test",
        "Congratulations, you have passed your theory test",
        "We are pleased to inform you that you have passed the bar exam.",
    ],
    ("disappointed", "an exam"): ["failed my maths exam", "You did not pass the exam."],
    ("pleased", "an application"): [
        "Visa approved",
        "Your visa application has been granted.",
        "We are pleased to offer you a place at Northfield University",
    ],
    ("disappointed", "an application"): ["My visa was refused"],
    ("pleased", "a mortgage"): [
        "mortgage approved!",
        "Good news: your application for a mortgage has been approved.",
    ],
    ("disappointed", "a mortgage"): ["Your mortgage application was declined"],
    ("pleased", "housing"): [
        "We got the house",
        "Your offer on 12 Elm Road has been accepted",
        "The seller has accepted your offer for the property.",
    ],
    ("disappointed", "housing"): ["Our offer on the flat was rejected"],
    ("pleased", "work"): ["got promoted", "You have been promoted to team lead."],
    ("pleased", "a prize"): [
        "Won first prize",
        "You have been awarded the Hartley Scholarship.",
    ],
}


@pytest.mark.parametrize(
    ("text", "expected"),
    [(text, result) for result, texts in _WORDINGS.items() for text in texts],
)
def test_every_wording_of_a_result_reads_the_same(text, expected):
    outcome = read_outcome(text)
    assert (outcome.label, outcome.topic) == expected
    assert outcome.topic in TOPICS


@pytest.mark.parametrize(
    "text",
    [
        "",
        "I'm so happy today",
        "Special offer: 20% off",
        "Congratulations, you've won a prize!",
        "You are pre-approved. Your application has been approved.",
        "We are pleased to offer you a free upgrade",
        "You've been promoted to Gold status",
        "Your Visa was declined",
        "Your Visa was declined at Corner Shop",
        "Your card payment was declined",
        "Your parcel was delivered",
        "Your booking request has been accepted",
        "Security alert: sign-in failed",
        "We have received your application",
        "Your application has been accepted for review",
        "If your application is successful, we will call.",
        "Your visa has not been approved yet",
        "Your mortgage is approved in principle",
        "Did you get the job?",
        "I hope you got the job",
        "Bob got the job",
        "The seller has accepted your offer on Blue Bicycle",
        "Tell Bob I got the job",
        "send the job offer to Bob",
        "Get the mortgage approved",
        "Pass the driving test",
        "got the job done",
        "Got the house keys",
        "Passed the exam papers to Ann",
        'Talk title: "I got the job"',
        "I passed my exam. I didn't get the job.",
        "This week's newsletter\nI got the job, writes a reader",
    ],
)
def test_no_outcome(text):
    assert read_outcome(text) is None
