from .purpose import purpose_of
from .reading import Reading

_FUTURE = r"will|shall|going to|(?:is|are) (?:due |set |about )?to"
_SAYING = ("said", "says", "say", "reported", "reports", "stated", "states")


def check_tense(source: Reading, candidate: Reading) -> str | None:
    """A sentence may trade finite verbs for nouns and participles, but not move in time."""
    # "According to her" stands for "she said" and for "she says".
    is_attributed = any(sentence.find("according to") for sentence in (source, candidate))
    ignored = _SAYING if is_attributed else ()
    before, after = _times(source, ignored), _times(candidate, ignored)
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


def _times(sentence: Reading, ignored: tuple[str, ...]) -> set[str]:
    names = {"VBD": "past", "VBN": "participle", "VBZ": "present", "VBP": "present"}
    times = {names[tag] for word, tag in sentence.tagged if tag in names and word not in ignored}
    return times | {"future"} if sentence.find(_FUTURE) else times
