"""Comparing sentences word by word."""

import re
from itertools import combinations

from rapidfuzz.distance import Levenshtein

Words = tuple[str, ...]

_CONTRACTIONS = [
    (re.compile(pattern), spelled)
    for pattern, spelled in [
        (r"\bcan'?t\b|\bcannot\b", "can not"),
        (r"\bwon't\b", "will not"),
        (r"\bshan't\b", "shall not"),
        (r"\b(do|does|did|is|are|was|were|has|have|had|could|would|should)nt\b", r"\1 not"),
        (r"n't\b", " not"),
        (r"'re\b", " are"),
        (r"'m\b", " am"),
        (r"'ve\b", " have"),
        (r"'ll\b", " will"),
        (r"\b(it|that|what|there|here|where|who|how|he|she)'s\b", r"\1 is"),
    ]
]


def plain_words(text: str) -> Words:
    """In lower case, without punctuation, and with contractions spelled out."""
    text = text.lower().replace("’", "'")
    for pattern, spelled in _CONTRACTIONS:
        text = pattern.sub(spelled, text)
    return tuple(re.findall(r"\w+", text))


def edited_share(first: Words, second: Words) -> float:
    return Levenshtein.normalized_distance(first, second)


def reordered_share(first: Words, second: Words) -> float:
    """Of the pairs of words that both have once, the share that changed places."""
    places = [second.index(word) for word in first if first.count(word) == second.count(word) == 1]
    pairs = list(combinations(places, 2))
    return sum(a > b for a, b in pairs) / len(pairs) if pairs else 0.0


def difference(first: Words, second: Words) -> float:
    """From 0 to 1. Moved words count for more than replaced ones."""
    return 0.4 * edited_share(first, second) + 0.6 * min(reordered_share(first, second) / 0.3, 1)


def is_near_copy(first: Words, second: Words) -> bool:
    return edited_share(first, second) < 0.25 and reordered_share(first, second) < 0.1


def is_twin(first: Words, second: Words) -> bool:
    """Whether two paraphrases are too alike for both to be of use."""
    return edited_share(first, second) < 0.2
