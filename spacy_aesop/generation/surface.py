"""Between a sentence as it was typed and the plain form that the models read."""

import re
import unicodedata
from collections.abc import Iterable

from ..syntax.literals import LITERAL

_STRAIGHT = str.maketrans("“”‘’", "\"\"''")
_TOKENISED_GAP = re.compile(r" (?=[.,;:?!]+(?: |$)|(?:n't|'s|'re|'ve|'ll|'d|'m)\b(?!'))")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\xad"))
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})(?=\w)([^*]+)(?<=\w)\1(?![\w*])")
_STAND_IN = re.compile(r"\b(X\d+)\b")
# Words whose apostrophe or no-break space has to come back just as it was.
_TYPOGRAPHIC = re.compile(r"\w+(?:['’\xa0\u202f]\w+)+|(?<!\S)’\w+")


def plain_typography(text: str) -> str:
    """Straight quotes and single spaces, without the gaps that a tokeniser leaves."""
    return _TOKENISED_GAP.sub("", " ".join(text.translate(_STRAIGHT).split()))


class Surface:
    """`text` has stand-ins (X1, X2) for literals, straight quotes and single spaces."""

    def __init__(self, typed: str) -> None:
        self._literals: dict[str, str] = {}
        masked = LITERAL.sub(self._stand_in, typed.translate(_INVISIBLE))
        self._lead, body, self._tail = _split_decoration(masked)
        self._has_curly_doubles = "“" in body or "”" in body
        self._has_curly_singles = "’" in body
        self._emphasised = {phrase: stars for stars, phrase in _EMPHASIS.findall(body)}
        body = _EMPHASIS.sub(self._unmarked, body)
        self._spellings = _TYPOGRAPHIC.findall(body)
        self.text = plain_typography(body)
        words = _STAND_IN.sub("", self.text)
        self._is_lower = words == words.lower()
        self._is_upper = words == words.upper() and not self._is_lower
        self._starts_lower = self.text.partition(" ")[0].islower()
        self._has_stop = bool(re.search(r"[.?!…:;][\"')]*$", self.text))
        if self._is_upper:
            self.text = _lower(self.text)

    def _stand_in(self, match: re.Match[str]) -> str:
        return self._literals.setdefault(match[0], f"X{len(self._literals) + 1}")

    def _unmarked(self, match: re.Match[str]) -> str:
        """The marks go back on by the words, so words that occur twice need a stand-in."""
        if len(re.findall(rf"\b{re.escape(match[2])}\b", match.string)) == 1:
            return match[2]
        self._emphasised.pop(match[2], None)
        return match[0] if _STAND_IN.search(match[2]) else self._stand_in(match)

    def _plain(self, term: str) -> str:
        """A part of the typed sentence as it stands in `text`."""
        term = term.translate(_INVISIBLE)
        term = LITERAL.sub(lambda match: self._literals.get(match[0], match[0]), term)
        term = " ".join(term.translate(_STRAIGHT).split())
        return _lower(term) if self._is_upper else term

    def locate(self, terms: Iterable[str]) -> tuple[tuple[int, int], ...]:
        """Where the terms, and phrases in bold or italics, stand in `text`, without overlaps."""
        plain = sorted(
            filter(None, map(self._plain, [*terms, *self._emphasised])), key=len, reverse=True
        )
        pattern = rf"(?<!\w)(?:{'|'.join(map(re.escape, plain))})(?!\w)"
        return tuple(match.span() for match in re.finditer(pattern, self.text)) if plain else ()

    def in_style(self, output: str) -> str:
        """A generated sentence, still plain, with the source's letter case and last stop."""
        first = output.partition(" ")[0]
        if self._is_lower or self._is_upper:
            output = _lower(output)
        elif (
            self._starts_lower
            and first not in self.text.split()
            and not re.match(r"I\b|X\d", first)
        ):
            output = output[:1].lower() + output[1:]
        elif not self._starts_lower and first.islower():
            output = output[:1].upper() + output[1:]
        if not self._has_stop:
            return re.sub(r"(?<!\.\w)\.$|[?!]$", "", output)
        if self.text[-1] in "!:;" and output.endswith("."):
            return output[:-1] + self.text[-1]
        return output

    def restore(self, output: str) -> str:
        """A whole plain sentence as the user would have typed it."""
        return self.as_typed(output, self._lead, self._tail)

    def as_typed(self, output: str, lead: str = "", tail: str = "") -> str:
        if self._is_upper:
            output = output.upper()
        if self._has_curly_doubles:
            output = re.sub(r'(?<![^\s(\[—–])"(?=\S)', "“", output).replace('"', "”")
        if self._has_curly_doubles or self._has_curly_singles:
            output = re.sub(r"(?<![^\s(\[“—–])'(?=\S)", "‘", output).replace("'", "’")
        for spelling in self._spellings:
            variants = re.sub(r"\s", " ", re.sub("['’]", "['‘’]", spelling))
            output = re.sub(rf"(?<!\w){variants}\b", spelling, output)
        for phrase, stars in self._emphasised.items():
            unmarked = rf"(?<![\w*]){re.escape(phrase)}\b"
            output = re.sub(unmarked, rf"{stars}\g<0>{stars}", output, count=1)
        typed = {stand_in: literal for literal, stand_in in self._literals.items()}
        return _STAND_IN.sub(lambda match: typed.get(match[0], match[0]), lead + output + tail)

    def has_same_literals(self, output: str) -> bool:
        return sorted(_STAND_IN.findall(output)) == sorted(_STAND_IN.findall(self.text))

    @property
    def emphasised(self) -> list[str]:
        return list(self._emphasised)


def _lower(text: str) -> str:
    """All but the stand-ins."""
    parts = _STAND_IN.split(text)
    return "".join(part if i % 2 else part.lower() for i, part in enumerate(parts))


def _split_decoration(text: str) -> tuple[str, str, str]:
    """Set apart the emoji around a sentence, and quotes or brackets that enclose or outrun it."""

    def is_decoration(character: str) -> bool:
        category = unicodedata.category(character)
        return character.isspace() or character == "\ufe0f" or category in ("So", "Sk", "Cf")

    start, end = 0, len(text)
    while start < end and is_decoration(text[start]):
        start += 1
    while start < end and is_decoration(text[end - 1]) and text[end - 1] not in "°™®":
        end -= 1
    for opener, closer in ('""', "“”", "()"):
        body = text[start:end]
        if opener not in body[1:-1] and closer not in body[1:-1] and len(body) > 1:
            start += body[0] == opener
            end -= body[-1] == closer
    return text[:start], text[start:end], text[end:]
