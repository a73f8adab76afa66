from .purpose import purpose_of
from .reading import Reading

_FUTURE = r"will|shall|going to|(?:is|are) (?:due |set |about )?to"


def check_tense(source: Reading, candidate: Reading) -> str | None:
    """A sentence may trade finite verbs for nouns and participles, but not move in time."""
    before, after = _times(source), _times(candidate)
    if "past" in after and not before & {"past", "participle"}:
        return "moves into the past"
    if "past" in before and not after & {"past", "participle"}:
        return "moves out of the past"
    if purpose_of(source) != "statement":
        return None
    finite = [times - {"participle"} for times in (before, after)]
    if {"past"} in finite and {"present"} in finite:
        return "changes the tense"
    if ("future" in before) != ("future" in after):
        return "changes what is said of the future"
    return None


def _times(sentence: Reading) -> set[str]:
    names = {"VBD": "past", "VBN": "participle", "VBZ": "present", "VBP": "present"}
    times = {names[tag] for _, tag in sentence.tagged if tag in names}
    return times | {"future"} if sentence.find(_FUTURE) else times
