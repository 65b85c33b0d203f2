"""Find a settled personal result in an email, a note or a finished to-do."""

from collections.abc import Iterator
import re

from .clauses import any_of, finder, sentences
from .topics import APPLICATION, EXAM, HOUSING, JOB_APPLICATION, MORTGAGE, PRIZE, WORK
from .vocabulary import Feeling

_WON, _LOST = "pleased", "disappointed"
_STRENGTH = 2

_BULK = finder(
    """unsubscribe newsletter webinar pre_?(?:approved|qualified|approval|selected)
    (?:special|exclusive|limited|introductory)_(?:time_)?offers? limited_time discount
    coupon voucher promo promo_code gift_card sweepstakes? lottery jackpot giveaway
    prize_draw raffle claim_(?:your|it|now) act_now shop_now buy_now \\d+_off free_trial
    (?:credit|debit|store)_card your_(?:order|card|payment|booking|reservation|parcel)
    receipt password verification_code cashback no_experience processing_fee
    in_principle pull_request pipeline"""
)
_UNSETTLED = finder(
    """if unless whether once when until should would could might may hope hoping wish
    imagine pretend dream\\w* maybe almost nearly pending yet soon whoever how why
    remind ago last_year in_case in_the_event under_review subject_to_approval
    said says thought think will_(?:be|let|tell|notify|contact|inform)"""
)
_COURTESIES = re.compile(r"\b(?:would (?:like|love) to|will be moving forward)\b")
_JOB = finder(
    """job position role vacancy candidates? candidacy interview\\w* recruit\\w+ hiring
    employment internship cv resume salary"""
)

_A_HOME = finder(
    "house flat apartment property street road avenue lane drive close way st rd ave"
)
_NO_JOB = finder("visa citizenship admissions? university college")

_CHEER = any_of(
    "congratulations congrats well_done good_news great_news yay omg so and but well"
)
_TOLD = r"(?:inform you|tell you|let you know|confirm|say|advise you|advise)(?: that)? "
# The result must open its clause, which rules out "Bob passed his exam".
_OPEN = rf"(?:^(?:{_CHEER} |unfortunately |sadly )?|\b{_TOLD})"
_WHO = (
    rf"{_OPEN}(?:(?:i|we|you|ive|weve|youve) )?(?:have )?"
    r"(?:(?:just|finally|officially|successfully|now) )?"
)
_WHOSE = rf"{_OPEN}(?:(?:my|our|your|the) )?"
_IS = r"(?:(?:has|have|was|is|got|been|just|now|finally|officially) ){0,3}"
_YES = rf"{_IS}(?:approved|accepted|granted|successful)"
_NO = (
    rf"(?:{_IS}(?:declined|rejected|refused|denied|unsuccessful|turned down)"
    r"|(?:was not|wasnt|(?:has not|hasnt) been) (?:successful|approved|accepted))"
)
_END = r"(?=$| (?:at|with|from|as|today|this|and|i|by|on|in|after|first time)\b)"
_DIDNT = "(?:didnt|did not)"
_FOR = r"(?: (?:for|to|at|on|with)(?: (?!not\b|never\b)\w+){1,7}?)?"
_POST = r"(?:the|a|that) (?:new )?(?:job offer|job|internship)|the (?:offer|position)"
_TEST = (
    r"(?:my|your|the|our|all my) (?:(?:\w+ ){0,2}(?:exams?|examination|finals|viva)"
    r"|(?:driving|theory|road|drivers|citizenship|maths?) test|bar)"
)
_HOME = "(?:house|flat|apartment|property)"
_BID = (
    rf"(?:{_HOME} offer|offer (?:of(?: \w+){{1,3}} )?(?:on|for) "
    rf"(?:(?:the|a|our) {_HOME}"
    r"|\d+\w?(?: \w+){1,2} (?:street|road|avenue|lane|drive|close|way|st|rd|ave)))"
)
_APPLIED_FOR = "(?:job|visa|citizenship|planning|grant|rental|college|university)"
_SELLER = r"\b(?:seller|vendor)s?(?: has| have)?"
_AWARD = r"(?:\w+ ){0,3}(?:scholarship|fellowship|award|medal)"
_GLAD_TO = r"\b(?:(?:pleased|delighted|happy|excited|thrilled) to|like to) "


def _decided(thing: str, topic: str) -> tuple[tuple[str, str, str], ...]:
    return (
        (_LOST, topic, f"{_WHOSE}{thing}{_FOR} {_NO}{_END}"),
        (_WON, topic, f"{_WHOSE}{thing}{_FOR} {_YES}{_END}"),
    )


_RULES = (
    *_decided("mortgage(?: application)?", MORTGAGE),
    (_WON, MORTGAGE, rf"{_WHO}(?:got|been approved for) (?:the|a|our) mortgage{_END}"),
    *_decided(_BID, HOUSING),
    (_WON, HOUSING, rf"{_WHO}got the {_HOME}$"),
    (_LOST, HOUSING, rf"{_WHO}{_DIDNT} get the {_HOME}$"),
    (
        _WON,
        HOUSING,
        rf"{_SELLER} accepted (?:your|our|my) offer",
    ),
    (
        _LOST,
        HOUSING,
        rf"{_SELLER} (?:rejected|declined) (?:your|our|my) offer",
    ),
    (
        _WON,
        JOB_APPLICATION,
        rf"{_WHO}(?:got|landed) (?:{_POST}){_END}",
    ),
    (
        _WON,
        JOB_APPLICATION,
        rf"{_WHO}(?:was|been|got) (?:offered (?:{_POST})|hired){_END}",
    ),
    (_WON, JOB_APPLICATION, rf"^they (?:just )?offered me (?:{_POST}|the role){_END}"),
    (
        _WON,
        JOB_APPLICATION,
        (
            rf"{_GLAD_TO}(?:formally )?(?:offer you (?:the|a) (?:\w+ ){{0,4}}"
            r"(?:position|role|job|post|internship)|offer you employment"
            r"|extend (?:you )?(?:an|this|a formal) offer (?:of employment|to join"
            r"|for the (?:\w+ ){0,4}(?:position|role)))\b"
        ),
    ),
    (_WON, JOB_APPLICATION, rf"{_WHO}(?:received|accepted) (?:the|a) job offer{_END}"),
    (_LOST, JOB_APPLICATION, rf"{_WHO}{_DIDNT} get (?:{_POST}|the role){_END}"),
    (
        _LOST,
        JOB_APPLICATION,
        rf"{_WHO}(?:got|was) (?:rejected|turned down) (?:for|from) (?:{_POST}){_END}",
    ),
    (
        _LOST,
        JOB_APPLICATION,
        (
            r"\b(?:decided|chosen) to (?:(?:move|go) (?:forward|ahead) with"
            r"|proceed with|pursue|go with) (?:an)?other (?:candidate|applicant)"
            r"|\b(?:unable|not able) to offer you (?:the|a) (?:position|role|job)\b"
        ),
    ),
    (_LOST, EXAM, rf"{_WHO}(?:failed|{_DIDNT} pass|not passed) {_TEST}{_END}"),
    (_WON, EXAM, rf"{_WHO}(?:passed|aced) {_TEST}{_END}"),
    (
        _WON,
        WORK,
        rf"{_WHO}(?:got|been|was) promoted(?:{_END}| to (?!gold|silver|plat))",
    ),
    (_WON, WORK, rf"{_WHO}got (?:the|a|my) (?:promotion|raise|pay rise){_END}"),
    (_LOST, WORK, rf"{_WHO}{_DIDNT} get (?:the|a|my) (?:promotion|raise){_END}"),
    # A Visa that is declined or accepted is a card.
    *_decided("visa(?! (?:\\w+ ){0,3}(?:declined|accepted))", APPLICATION),
    *_decided("(?:citizenship|planning permission)", APPLICATION),
    *_decided(f"(?:{_APPLIED_FOR} )?application", APPLICATION),
    (_WON, APPLICATION, rf"{_WHO}got (?:my|our|the) visa$"),
    (_WON, APPLICATION, rf"{_GLAD_TO}offer you (?:admission|a place (?:at|on|to))\b"),
    (
        _WON,
        APPLICATION,
        (
            rf"{_WHO}(?:got into|(?:got|been|was) "
            r"(?:accepted|admitted) (?:to|into|at)) "
            r"(?:\w+ ){0,2}(?:university|college|(?:grad|law|med|medical) school)\b"
        ),
    ),
    (
        _LOST,
        APPLICATION,
        (
            r"\b(?:not|wont) (?:be |to )?(?:(?:moving|move) forward with"
            r"|progress(?:ing)?|proceed(?:ing)? with|tak(?:e|ing)) "
            r"your (?:application|candidacy)\b"
            r"|\bunable to offer you (?:admission|a place (?:at|on|to))\b"
        ),
    ),
    (
        _WON,
        PRIZE,
        rf"{_WHO}(?:won|been awarded|was awarded) (?:the|an?) {_AWARD}{_END}",
    ),
    # "You have won" is how spam opens, so a prize counts only in the first person.
    (_WON, PRIZE, rf"^(?:(?:i|we) )?won (?:first|second|third|the|a) prize{_END}"),
)
_PATTERNS = tuple((label, topic, re.compile(rule)) for label, topic, rule in _RULES)


def _results(clauses: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    if _UNSETTLED.search(_COURTESIES.sub("", " ".join(clauses))):
        return
    for clause in clauses:
        for label, topic, rule in _PATTERNS:
            if rule.search(clause):
                yield label, topic
                break


def read_outcome(text: str) -> Feeling | None:
    """Return how a settled personal result lands, if the text reports one."""
    said = list(sentences(text))
    whole = " ".join(clause for sentence in said for clause in sentence.clauses)
    if _BULK.search(whole):
        return None
    found = [
        result
        for sentence in said
        if not sentence.question
        for result in _results(sentence.clauses)
    ]
    if len({label for label, _ in found}) != 1:
        return None
    # An email's subject often says only "application", so prefer a narrower topic.
    label, topic = min(found, key=lambda result: result[1] == APPLICATION)
    # Sellers also accept offers on bicycles.
    if topic == HOUSING and not _A_HOME.search(whole):
        return None
    if topic == APPLICATION:
        topic = _kind_of_application(whole)
    return Feeling(label, topic, _STRENGTH)


def _kind_of_application(whole: str) -> str:
    if "mortgage" in whole:
        return MORTGAGE
    if _JOB.search(whole) and not _NO_JOB.search(whole):
        return JOB_APPLICATION
    return APPLICATION
