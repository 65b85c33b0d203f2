"""The words with which people ask for a reminder."""

from .wording import WE, pattern

_REMIND = r"(?:remind|remined|remid|remaind|reming|rimind)"
REMINDER = r"(?:reminder|remider|remainder|remindar)"
_CREATE = (
    r"(?:set ?up|set|create|make|add|put(?: in| up)?|give|send|schedule|leave|place"
    r"|have|need|want|like|write|enter|program|start|save|keep|setting|making"
    r"|how about|(?:get|mark)(?= (?:me )?an? ))"
)
_KIND = r"(?:(?!(?:the|my|to|of|for|about|that|all|any|off|on|an?)\b)[\w':-]+ ){0,3}?"
_NOT_A_NAME = r"(?! (?:list|light|lamp|switch|sensor|automation|volume|sound)s?\b)"

_VERB = (
    rf"{_REMIND}(?: (?:me|us|myself)\b|(?= (?:to|about|at|on|that) ))"
    rf"|{REMINDER} me\b|(?:be|get|being) reminded\b|need reminding\b"
    r"|(?:^|keep |start |mind )reminding (?:me|us)\b"
    r"|be (?:notified|alerted|told)(?= to\b)"
)
_NOUN = (
    rf"{_CREATE} (?:(?:me|myself|us) )?(?:up )?(?:an? |another |one more )?"
    rf"(?P<kind>{_KIND}){REMINDER}(?:s(?= (?:to|every|daily|at)\b)|\b){_NOT_A_NAME}"
    r"(?: (?:notification|alert|alarm|note))?(?: (?:set up|set|up))?"
    r"(?: for (?:me|myself|us)\b)?"
    r"|(?:set(?: up)?|create|add|make|schedule|turn on) (?:(?:my|your|the|some) )?"
    rf"{REMINDER}s?\b{_NOT_A_NAME}"
    rf"|^(?:an? )?(?:new |daily |weekly |monthly )?{REMINDER}\b{_NOT_A_NAME}"
    rf"|(?:alert|notify) me with an? {REMINDER}\b|as an? {REMINDER}\b"
    rf"|open {REMINDER}s? and (?:add|set)\b"
)
_NOT_FORGETTING = (
    r"(?:don't|do not|never) let (?:me|us) forget\b"
    r"|help me (?:to )?(?:not forget|remember(?= (?:to|that|about)\b))"
    rf"|make sure (?:that )?{WE} (?:remember|don't forget|do not forget)\b"
    rf"|(?:^|{WE} (?:need to|have to|must|should|want to) )remember(?= to\b)"
    rf"|(?:^|{WE} )(?:don't|do not|can't|mustn't|must not)(?: want to)? forget"
    r"(?= (?:to|about|my)\b)"
)
# These ask for a reminder only when they come with a time.
_WEAK = (
    r"(?:alert|notify|ping|nudge) me\b|be (?:notified|alerted)\b"
    r"|^(?:tell me|let me know)(?= (?:to|at)\b)"
    rf"|{_CREATE} (?:me )?(?:an? )?(?:notification|alert)\b"
)

FRAME = pattern(rf"\b(?:(?P<verb>{_VERB})|{_NOUN}|{_NOT_FORGETTING}|(?P<weak>{_WEAK}))")
