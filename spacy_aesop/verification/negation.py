from .reading import Wording

_PLAIN = r"(?<!or )not(?! only| just)|no|never|none|nobody|nothing|nowhere|neither|without"
# Words that can do the work of a "not".
_IMPLIED = (
    r"fail\w*|unable|refrain\w*|avoid\w*|lack\w*|refus\w*|yet to|missing|absen\w+|impossible|"
    r"nor|unless|instead|rather than|forbid\w*|prohibit\w*|den(?:y|ies|ied)|\w{3,}less|"
    r"(?:un|non|dis|in)(?:\w{2,}(?:ed|ble|ful|ect|id|ive|ate|ar|ure|are))|stop\w*|prevent\w*"
)


def check_negation(source: Wording, candidate: Wording) -> str | None:
    plain = len(candidate.find(_PLAIN)) - len(source.find(_PLAIN))
    implied = len(candidate.find(_IMPLIED)) - len(source.find(_IMPLIED))
    if plain and plain + implied:
        return "adds a negation" if plain > 0 else "loses a negation"
    return None
