"""Rule out feeling words that are negated, hypothetical, reported or only polite."""

import re

from .clauses import any_of, finder

_UNASSERTED = re.compile(
    r"\b"
    + any_of(
        """if unless whether when whenever until once in_case as_long_as every_time
        suppose supposing imagine pretend\\w* wish sometimes usually
        normally occasionally often used_to as_though not_that not_like not_because
        (?:dont|doesnt|didnt|not|never|wouldnt|cant)_(?:think|mean|say|sure|saying)
        hope(?=_(?:that_)?i) hoping(?=_(?:that_)?i)
        (?<!i_)(?:thinks?|assumes?|believes?|claims?|reckons?)
        (?<!to_)(?<!must_)(?<!gotta_)(?<!ill_)say says said
        (?<!im_only_)(?<!im_just_)saying told wrote writes
        asked goes_like was_like be_like tells telling translate spell lyrics
        (?:song|album|book|film|movie|playlist|list|note)_(?:called|named|titled)
        remind_me let_\\w+(?:_\\w+)?_know"""
    )
    + r"\b|(?:^|\b(?:please|you|to) )(?:(?:hey|ok|okay|now|and|aide) ){0,2}"
    + any_of(
        """play put_on add tell text message email send write reply type post search
        find look_up google show set create note read recommend suggest define sing
        translate repeat"""
    )
    + r"\b(?<!to find)(?<!to read)(?<!to post)(?<!to play)(?<!cant tell)"
    + r"|^(?:do|does|did|is|are|can|could|would|should|will) (?:you|i|it|we|that)\b"
    + r"|^(?:what(?! a )|why|how|who|which(?! makes| is))\b"
)
_DICTATION = finder("says? said saying tell told text message email write wrote")
_HEDGED = re.compile(
    r"\b(?:maybe|perhaps|not|never|nothing|hardly|barely|rarely|longer|neither|nor"
    r"|isnt|arent|doesnt|wasnt|was|were|would|could|might|will|be|what|something"
    r"|anything|(?<!but )(?<!and )(?<!i feel )like|stop|stopped|quit)"
    r"(?: that| \w+ly| ever| even)? $"
)
_CONDITION = re.compile(
    r"(?: \w+){0,3} (?:if|unless|when|whenever|as long as|sometimes|either way)\b"
)
_COURTESY = any_of(
    """help assist be_of be_here oblige answer discuss share provide chat talk
    meet confirm announce inform offer report hear know see_you wait pay do go take
    give try send explain accept leave let have_you say"""
)
_PLEASANTRY = any_of(
    """asked ask liked? enjoy(?:ed)? agree mentioned brought think found could came
    called noticed said love appreciated? understand pointed made_it"""
)
_POLITE = re.compile(
    rf" (?:to {_COURTESY}|(?:that )?(?:you|u) {_PLEASANTRY}"
    r"|(?:that )?(?:i|we|it|this|that) (?:could|can|helped|helps|was able to help)"
    r"|(?:to (?:see|know) )?(?:that )?(?:im not|i am not|i wasnt|its not|it wasnt)"
    r" (?:the only|alone|just me)"
    r"|for (?:your|any|the (?:help|reply|update))|with (?:either|that|whatever|any)"
    r"|(?:to )?(?:hearing|your reply)|birthday|hour|new year|anniversary)\b"
)
_TO_THE_READER = re.compile(r" (?:that )?(?:you|youre|youve|your|u)\b")
_COURTEOUS = finder(
    "happy glad pleased delighted thrilled excited proud grateful thankful forward"
)
# Words that are a feeling only before one of these.
_NEEDS = {
    word: re.compile(rf"$| {any_of(following)}\b")
    for words, following in (
        ("mad", "at that as and right now i because about_(?:it|this|that)"),
        ("concerned", "about that for by"),
        ("content", "with and today now"),
        ("crying", "right now rn and over because so omg omfg again"),
        ("hurt", "that and by"),
        ("smiling", "so right now and today"),
        ("blessed", "to and today"),
        ("lost", "and today without right lately"),
        ("low down blue", "today about and right now this lately tonight again"),
        ("better", "today now and already this after"),
        ("positive confident", "about today and"),
        ("bitter", "about that and over"),
        ("struggling", "today tonight lately now right_now really so a_lot mentally"),
        ("hurting suffering broken", "so right_now today inside and_i"),
        ("shaking trembling", "right_now rn and with"),
        ("laughing giggling chuckling", "so right_now rn my out way too"),
        ("exited hype", "for about"),
        ("crushed triggered tilted shook", "that and right_now rn by about"),
        ("freaked troubled", "by about that and"),
        ("stuck rough weird faint dirty", "today and right_now lately about now"),
        ("hope peace pride joy", "and today now right_now for"),
        ("liking hating", "it this these my how every life"),
        (
            """want_to_cry wanna_cry going_to_cry gonna_cry could_cry hate_my_life
            love_my_life have_no_energy cracking_up like_death like_trash like_hell""",
            "today tonight now right_now rn and so at over because lately left this",
        ),
    )
    for word in (each.replace("_", " ") for each in words.split())
}
# Words that are no feeling before one of these.
_UNLESS = {
    word: re.compile(rf" {any_of(following)}\b")
    for words, following in (
        ("loving", "(?:and|towards?)"),
        ("stressing", "that this the how"),
        ("worrying", "you him her them"),
        ("tearing_up", "the my a"),
        ("pumped shattered drained", "the my a"),
        ("good great bad terrible awful horrible", "(?:things?|people|is|are|vibes)"),
        (
            "happy",
            "to(?!_(?:be|see|have|find|finally|get)) enough for(?:_\\w+){1,2}_to",
        ),
        ("a_mess a_wreck", "at with of"),
        ("run_down in_heaven", "the to a"),
        ("recharged unwinding", "the my a"),
        ("encouraged", "to"),
        ("fatigued weary", "with by"),
        (
            "special lovely incredible weird silly dirty",
            "(?:things?|people|is|are|vibes)",
        ),
        ("afraid scared terrified", "of_(?:heights|spiders|snakes|needles|the_dark)"),
    )
    for word in (each.replace("_", " ") for each in words.split())
}
_REAL_FEAR = re.compile(
    r" (?:of|to(?! (?:say|tell you|report|inform))|for|and|too$|right now)\b"
)
# Approval of what a third party is or did is an opinion.
_OF_OTHERS = re.compile(r" (?:that )?(?:he|she|they|hes|shes|theyre)\b")
# Gladness that somebody came to no harm is more than good manners.
_UNHARMED = re.compile(
    r" (?:that )?(?:you|youre|your|u|s?hes?|they|theyre)"
    r"(?: is| are| was| were| both| all| guys)*"
    r" (?:(?:ok|okay|alright|safe|alive|survived|recovered|got out|unhurt)"
    r"|(?:doing|feeling) (?:better|well|ok|okay)"
    r"|(?:werent|arent|wasnt|isnt|not|didnt get)(?: \w+ly)? (?:hurt|injured|harmed))\b"
)
_PASSIVE = frozenset(("hurt", "blessed", "let down", "insulted", "humiliated"))
_LAUGHTER = finder("lol lmf?ao (?:ha){2,} laugh\\w* funny hilarious")
_PAST = re.compile(r" (?:yesterday|last (?:night|week|month|year)|back then)\b")


def unasserted_from(clause: str) -> int | None:
    """Return where a condition, wish, habit, report, question or request starts."""
    match = _UNASSERTED.search(clause)
    # Minus one, so that a statement starting at the match is ruled out too.
    return match.start() - 1 if match else None


def is_dictation(clause: str) -> bool:
    """Return whether all that follows is somebody's words, not the writer's."""
    return _DICTATION.search(clause) is not None


def means_something_else(lead: str, before: str, word: str, after: str) -> bool:
    """Return whether its surroundings make a feeling word mean something else.

    `lead` precedes the whole statement. `before` and `after` surround the word.
    """
    if _HEDGED.search(lead) or _CONDITION.match(after) or _PAST.match(after):
        return True
    if _COURTEOUS.search(word) and _POLITE.match(after):
        return True
    if word == "glad" and _TO_THE_READER.match(after):
        return not _UNHARMED.match(after)
    if word == "glad" and _OF_OTHERS.match(after):
        return _UNHARMED.match(after) is None
    # On its own, "I'm jealous" is a compliment.
    if word in ("jealous", "envious") and not after:
        return True
    # A plain "I'm afraid" only softens bad news.
    softens = word == "afraid" and before.endswith(("im ", "i am "))
    if softens and not _REAL_FEAR.match(after):
        return True
    if word == "crying" and _LAUGHTER.search(before + after):
        return True
    # "I've been hurt" and "I've been let down" report an event.
    if word in _PASSIVE and before.endswith("been "):
        return True
    if word in _NEEDS and not _NEEDS[word].match(after):
        return True
    return word in _UNLESS and _UNLESS[word].match(after) is not None
