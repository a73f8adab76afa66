from collections import Counter
from itertools import pairwise

from .reading import FUNCTION_WORDS, Wording


def check_repetition(source: Wording, candidate: Wording) -> str | None:
    """Given a template with a slot too many, the generator fills it with a phrase again."""
    allowed = _phrases(source)
    for phrase, count in _phrases(candidate).items():
        if count > max(1, allowed[phrase]):
            return f"repeats {phrase!r}"
    return None


def _phrases(sentence: Wording) -> Counter[str]:
    single = [word for word in sentence.words if word not in FUNCTION_WORDS or len(word) > 4]
    return Counter([*single, *map(" ".join, pairwise(sentence.words))])
