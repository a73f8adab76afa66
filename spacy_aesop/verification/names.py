import re

from .reading import FUNCTION_WORDS, Reading

_WORD = re.compile(r"(?<![\w'])\w+(?:['&.]\w\w+|(?:\.\w\b)+)*")
_LINKS = {" ", "-", " & ", ". ", " of ", " of the ", " de ", " van ", " von ", " la ", " al-"}
# A title may part from its holder: "President Ada Moss" is "Ada Moss, the President".
_TITLES = {"President", "Minister", "Secretary", "Governor", "Mayor", "Senator", "Chancellor"}


def check_names(source: Reading, candidate: Reading) -> str | None:
    """Each run of capitalised words stays whole, and no other word gains a capital."""
    for name in _names(source):
        if not contains(candidate.text, name):
            return f"loses the name {name!r}"
    known = {word[0] for word in _WORD.finditer(source.text)}
    for word in _capitalised(candidate):
        is_opener = word.start() == _first_letter(candidate)
        if word[0] not in known and not (is_opener and word[0].lower() in source.words):
            return f"invents the name {word[0]!r}"
        if not is_opener and _is_common_opener(source, word[0]):
            return f"leaves a capital on {word[0]!r}"
    return None


def contains(text: str, term: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(term)}(?!\w)", text))


def _first_letter(sentence: Reading) -> int:
    return len(sentence.text) - len(sentence.text.lstrip("\"'("))


def _is_common_opener(source: Reading, word: str) -> bool:
    first, tag = source.tree.pos()[0]
    is_common = tag.startswith(("VB", "RB", "NNS")) or word.lower() in FUNCTION_WORDS
    return (
        word == first and is_common and len(re.findall(rf"\b{re.escape(word)}\b", source.text)) == 1
    )


def _capitalised(sentence: Reading) -> list[re.Match[str]]:
    return [
        word
        for word in _WORD.finditer(sentence.text)
        if word[0] != word[0].lower()
        and not re.fullmatch(r"I('\w+)?", word[0])
        and (word.start() != _first_letter(sentence) or sentence.opens_with_name)
    ]


def _names(sentence: Reading) -> list[str]:
    spans: list[tuple[int, int]] = []
    previous = ""
    for word in _capitalised(sentence):
        if (
            spans
            and sentence.text[spans[-1][1] : word.start()] in _LINKS
            and previous not in _TITLES
        ):
            spans[-1] = (spans[-1][0], word.end())
        else:
            spans.append(word.span())
        previous = word[0]
    return [sentence.text[start:end] for start, end in spans]
