"""Which sentences are left alone."""

import re
from functools import cache
from typing import Any

LONGEST_IN_WORDS = 60
LONGEST_IN_CHARACTERS = 600
_LONGEST_WORD = 45
# How much likelier than English, as a log-ratio, another language has to be.
_FOREIGN_MARGIN = 15.0


def reason_to_skip(text: str) -> str | None:
    """`text` is plain, with stand-ins for its literals."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"\bX\d+\b", "", text))
    if len(text.split()) > LONGEST_IN_WORDS:
        return f"too long: over {LONGEST_IN_WORDS} words"
    if any(len(word) > _LONGEST_WORD and word.isascii() for word in words):
        return f"too long: a word of over {_LONGEST_WORD} letters"
    if words and _is_foreign(words):
        return "not English"
    return "too short: fewer than two words" if len(words) < 2 else None


def _is_foreign(words: list[str]) -> bool:
    letters = "".join(words)
    if sum(letter > "\u024f" for letter in letters) > len(letters) / 3:
        return True
    # Names say nothing about the language around them.
    common = [words[0], *(word for word in words[1:] if not word[0].isupper())]
    scores = dict(_identifier().rank(" ".join(common).lower()))
    return max(scores.values()) - scores["en"] > _FOREIGN_MARGIN


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE)
