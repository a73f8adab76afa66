import re
from collections.abc import Iterable

from .names import contains


def check_terms(terms: Iterable[str], candidate: str) -> str | None:
    """The user's `keep` terms, the Doc's entities and quoted phrases, with their case."""
    return next((f"loses {term!r}" for term in terms if not contains(candidate, term)), None)


def quoted_phrases(text: str) -> list[str]:
    """What someone said, or a title. Its last comma or stop may change with its place."""
    quotes = re.findall(r"\"([^\"]+)\"|(?<!\w)'([^']+)'(?!\w)", text)
    return [phrase for both in quotes if (phrase := "".join(both).strip(" ,."))]
