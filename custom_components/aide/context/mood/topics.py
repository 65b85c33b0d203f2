"""Name what a feeling is about, from a fixed list."""

from .clauses import finder

WORK = "work"
JOB_APPLICATION = "a job application"
APPLICATION = "an application"
EXAM = "an exam"
HOUSING = "housing"
MORTGAGE = "a mortgage"
PRIZE = "a prize"

_CUES = {
    JOB_APPLICATION: "job_(?:application|offer|hunt|search|interview)\\w* interviews?",
    "the move": "(?:the|our|my|this|house)_move moving(?!_on) relocating relocation",
    EXAM: "exams? finals midterms? driving_test (?:maths?|theory)_test",
    MORTGAGE: "mortgage",
    APPLICATION: "(?:my|our|the)_application visa",
    PRIZE: "prize award",
    WORK: """(?<!to_)work(?!_out) job boss manager deadlines? meetings? presentation
        colleagues? coworkers? clients? office promotion career workload shifts?""",
    "studies": "school college university uni homework thesis dissertation coursework",
    "money": "money bills? rent debts? finances budget tax(?:es)? savings loans?",
    "travel": "trip flights? flying holiday vacation travel(?:l?ing)? journey",
    "the commute": "commute commuting traffic",
    HOUSING: "landlord renovations? (?:the|our|my|new)_(?:house|flat|apartment)",
    "a celebration": "wedding birthday (?:the|my|our)_party anniversary christmas",
    "family": """family (?:my|our|the)_(?:kids?|children|baby) in_laws
        (?:my|our)_(?:sons?|daughters?|wife|husband|partner|parents|mother|father)
        my_(?:sister|brother) mum mom dad grandma grandpa""",
    "friends": "(?:my|our|a)_(?:best_)?friends?",
    "a pet": "(?:my|our|the)_(?:dog|cat|puppy|kitten|pet)s?",
    "the weather": "weather (?:the|this)_(?:rain|heat|snow|storm)",
    "the weekend": "(?<!this_)weekend",
}
_SENSITIVE = finder(
    """doctors? hospital surgery operation diagnos\\w+ cancer biopsy scan blood chemo
    therap\\w+ medic\\w+ meds health illness ill symptoms? pregnan\\w+ miscarriage ivf
    dementia stroke rehab drinking addict\\w* clinic funeral died dying death dead
    passed_away grief loss sex\\w* affair cheat\\w+ divorce custody court lawyers?
    solicitor police arrest\\w* lawsuit trial prison jail asylum abus\\w+
    bankrupt\\w*"""
)
_FINDERS = {topic: finder(cues) for topic, cues in _CUES.items()}

TOPICS: tuple[str, ...] = tuple(_CUES)


def is_sensitive(folded: str) -> bool:
    """Return whether even a broad topic could give something private away."""
    return _SENSITIVE.search(folded) is not None


def topic_of(folded: str) -> str | None:
    """Return the topic that these words mention first."""
    found = {
        topic: match.start()
        for topic, cues in _FINDERS.items()
        if (match := cues.search(folded))
    }
    return min(found, key=found.__getitem__, default=None)
