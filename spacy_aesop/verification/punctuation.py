import re
import unicodedata

from .reading import Wording


def check_punctuation(source: Wording, candidate: Wording) -> str | None:
    """Brackets and quotes stay paired, symbols stay, and one sentence stays one."""
    if _unpaired(candidate.text) != _unpaired(source.text):
        return "has an unpaired bracket or quote"
    if changed := _symbols(source.text) ^ _symbols(candidate.text):
        return f"changes the symbol {min(changed)!r}"
    stray = r"^[,;:.]|[,;:]\s*[,;:.?]|\s[,;:.?]|[?!] \w|,$"
    if len(re.findall(stray, candidate.text)) > len(re.findall(stray, source.text)):
        return "has stray punctuation"
    return None


def _unpaired(text: str) -> tuple[int, ...]:
    return text.count('"') % 2, *(text.count(a) - text.count(b) for a, b in ("()", "[]"))


def _symbols(text: str) -> set[str]:
    return {c for c in text if unicodedata.category(c)[0] == "S" or c in "%&*#@"}
