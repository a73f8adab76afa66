"""A sentence as the checks see it."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from nltk.stem import PorterStemmer

from ..syntax.sentence import ParsedSentence
from ..syntax.words import Words, plain_words

FUNCTION_WORDS = frozenset(
    """a an the this that these those i me my mine we us our you your he him his she her it its
    they them their there here is are was were be been being am do does did done doing have has had
    having will would shall should can could may might must to of in on at by for from with as into
    onto about and or but so if when while because since although though than then what which who
    whom whose where why how whether not no s d t please one ones some any also too both""".split()
)
_stemmer = PorterStemmer()


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """Short enough that a verb and the noun made from it agree."""
    return _stemmer.stem(word)[:5]


@dataclass(frozen=True)
class Wording:
    """What can be read without a parse."""

    text: str

    @cached_property
    def words(self) -> Words:
        return plain_words(self.text)

    @cached_property
    def content(self) -> list[str]:
        return [stem(word) for word in self.words if word not in FUNCTION_WORDS]

    def find(self, pattern: str) -> list[str]:
        """Whole-word matches in the plain words."""
        return [m[0] for m in re.finditer(rf"\b(?:{pattern})\b", " ".join(self.words))]


@dataclass(frozen=True)
class Reading(ParsedSentence, Wording):
    @cached_property
    def tagged(self) -> list[tuple[str, str]]:
        return [(word.lower(), tag) for word, tag in self.tree.pos()]
