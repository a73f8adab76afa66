from dataclasses import dataclass

from nltk import Tree


@dataclass(frozen=True)
class ParsedSentence:
    text: str
    tree: Tree
