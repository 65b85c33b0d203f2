"""Sentence triggers that catch our requests. `grammar` does the parsing.

A caught sentence cannot reach the user's LLM, so these are no wider than needed.
They run on the event loop for every utterance. hassil skips a template whose
required words are absent, and takes quadratic time over one with two wildcards
that each end at a common word, so at most one wildcard has words after it.
"""

from collections.abc import Sequence
import re

from ..language.text import fold

_POLITE = "[please|(can|could|will|would) you [please]]"
_DONT = "(don't|dont|do not)"
_DAYS = (
    "today|tonight|tomorrow|tommorow|tomorow|monday|tuesday|wednesday|thursday|friday"
    "|saturday|sunday"
)
_MONTHS = (
    "january|february|march|april|may|june|july|august|september|october|november"
    "|december"
)
_TO_DO = "to do|to-do|todo"
_NAMES = (
    f"my|our|shopping|grocery|groceries|{_TO_DO}|chore|chores|task|tasks|errand|errands"
    "|reminder|reminders|packing|wish|to buy|gift|work|current|today's|todays"
)


def _anywhere(words: str) -> tuple[str, str]:
    return f"{words} [{{rest}}]", f"{{start}} {words} [{{rest}}]"


_REMINDERS = (
    *_anywhere("remind (me|us|myself) (to|that|about)"),
    # After a wildcard each choice is tried at each "remind me", so there are fewer.
    f"{{start}} remind me (at|on|in|every|this|an|a|by|please|{_DAYS}) [{{rest}}]",
    (
        f"{_POLITE} remind (me|us) (at|on|in|every|each|this|next|by|for|before|after"
        "|later|again|daily|weekly|monthly|a|an|half|not|i|we|please|call|pick up|buy"
        f"|take|pay|get|go|{_DAYS}|{_MONTHS}) [{{rest}}]"
    ),
    *_anywhere("remind me (when|whenever) (i'm|im|i am|i get|i arrive|i go|we're)"),
    *_anywhere("remind me (when|whenever|before|as) (i|we) leave"),
    "{start} remind me (one|two|1|2|10|15|30) (minutes|hour|hours|day|days) {rest}",
    (
        f"{_POLITE} remind (me|us) {{what}} ({_DAYS}|{_MONTHS}|am|pm|before|morning"
        "|evening"
        "|afternoon|night|noon|week|minutes|hour|hours|days|meeting|appointment"
        "|birthday"
        "|party|anniversary|list|reminders) [{rest}]"
    ),
    f"{_POLITE} remind (me|us) of {{what}} (at|on|every) {{rest}}",
    f"{_POLITE} remind me {{what}} at {{rest}}",
    *_anywhere("remind me of (my|it|that|this)"),
    *_anywhere("remind (to|about)"),
    "[{start}] remind me",
    *_anywhere("(reminder|reminders)"),
    "{start} (be|get) reminded [{rest}]",
    "i (need|want|would like) to be (notified|alerted) (to|about|of|at) {rest}",
    *_anywhere("(stop|quit|keep|mind|you) reminding me"),
    *_anywhere(f"{_DONT} let me forget"),
    f"{_POLITE} [i] ({_DONT} [want to]|can't|cant) forget (to|about|my) {{rest}}",
    f"{_POLITE} make sure [that] i (remember|{_DONT} forget) {{rest}}",
    f"{_POLITE} [help me|i (need to|have to|must)] remember to {{rest}}",
    *_anywhere(f"(alert|notify) me (to|at|about|on|in|{_DAYS})"),
    f"{_POLITE} (tell me to|let me know at) {{rest}}",
    f"{_POLITE} (set|send me) [a] notification {{rest}}",
    (
        f"{_POLITE} (what|what's|whats|(is|was|are|were) there|did i|do i|i forgot"
        "|tell me|list|read|show|give me|name|remind me) {what}"
        " to ([help me] remember|recall|keep in mind|[not] forget) [{rest}]"
    ),
    "{start} to remind me (of|about) [anything|something]",
    "what am i forgetting",
)
_LISTS = (
    *_anywhere(f"({_NAMES}) (list|checklist)"),
    "{start} (on|to|onto|from|off|off of|in) [the] list [{rest}]",
    "{start} the list of (things|chores|tasks|groceries|errands) [{rest}]",
    (
        f"{_POLITE} (add|put|include|remove|delete|take|cross|check|tick|mark|read|show"
        "|open|what's on|whats on|what is on|what's in|what is in|tell me what|is|are"
        "|do i have|did i|what do i have|what (items|things) are|how many|i|i'm|im|we"
        "|we're"
        "|erase|scratch|write|place) {what} list"
        " [please|for me|today|for today|tomorrow|for tomorrow]"
    ),
    "(on|to|from) (my|the) {name} list {rest}",
    (
        f"{{start}} my ({_TO_DO}|todos|todo's|to dos|to do's|to-dos|todolist|notes"
        "|tasks"
        "|chores|errands|things to do) [{rest}]"
    ),
    (
        f"{_POLITE} (add|put) {{what}} (to|on) [the|my]"
        f" (groceries|shopping|errands|chores|{_TO_DO})"
    ),
)
_NOTES = (
    (
        f"{_POLITE} (make|take|add|create|leave|write) [me] [a] [new"
        "|quick] note [{rest}]"
    ),
    f"{_POLITE} (note (that|down|to self)|new note|(write|jot) down) {{rest}}",
    "{start} (make a note [of (it|that)]|write (it|that) down)",
)
_DUE = (
    (
        "([is [there]|do i have] anything|what's|whats|what is|what do i have) (due"
        "|overdue)"
        f" [[on|for] ({_DAYS})|(this|next) (week|weekend|month)|soon]"
    ),
    (
        "what [else] (do (i|we) [still] (have|need) [left] to|must i) (do|buy|get done)"
        f" [[on|for] ({_DAYS})|(this|next) (week|weekend)]"
    ),
    "what (tasks|chores|errands) (do i|are) {rest}",
)
_DONE = (
    (
        "(i|i've|ive|i have) [just|already] (did|done|finished|completed|bought"
        "|picked up"
        "|took|taken|called|phoned|paid|fed|sent|emailed|booked|watered|walked"
        "|collected) {what}"
    ),
    "(that's|thats|that is|it's|it is) done",
    "(i'm|im|i am) done with {what}",
    f"{_POLITE} mark {{what}} (done|complete|completed|finished)",
    f"{_POLITE} (cross|check|tick|scratch|strike) (off {{what}}|{{what}} off)",
    "{start} (cross|check|tick) (it|that|them) off",
    f"{_POLITE} remove the {{what}}",
    f"i {_DONT} need [the] {{what}} anymore",
    f"{_POLITE} snooze [it|that|this] [(for|until|till) {{rest}}]",
)

TEMPLATES: tuple[str, ...] = (*_REMINDERS, *_LISTS, *_NOTES, *_DUE, *_DONE)
_FOLLOW_UPS = (
    "[no|oops|please] undo [that|it]",
    "[no|actually|sorry] (make|change) (it|that) {when}",
    "[please] (move|reschedule|postpone|push|change) {what} reminder {when}",
    "[please] (move|reschedule|postpone) (it|that) (to|until|for) {when}",
)


def follow_up_templates(names: Sequence[str]) -> tuple[str, ...]:
    """Return those for second thoughts. Only the household's own names are caught."""
    spellings = {
        spelling
        for name in names
        for spelling in (name.casefold(), name.casefold().split()[0], fold(name))
        if re.fullmatch(r"[^\W_]+(?:[ -][^\W_]+)*", spelling)
    }
    if len(names) < 2 or not spellings:
        return _FOLLOW_UPS
    who = f"({'|'.join(sorted(spellings))})"
    return (
        *_FOLLOW_UPS,
        f"[please|(can|could) you [please]] remind [both] [me and] {who} {{rest}}",
        f"[no] (it's|its|that's|thats|it is|that is|this is) for {who}",
    )
