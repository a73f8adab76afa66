"""A clause, as pieces of text that can be put together in another order."""

import re
import zlib
from collections.abc import Iterator, Sequence

from nltk import Tree

from ...syntax.sentence import ParsedSentence
from ...syntax.templates import spine_child
from ...syntax.trees import subtrees

_POINTING_BACK = frozenset(
    """he she it they him her them his its their this these those that there then also later
    subsequently eventually thus therefore so too another other such former latter ones
    now""".split()
)
TIMES = frozenset(
    """today tonight tomorrow yesterday week weekend month year morning afternoon evening night ago
    monday tuesday wednesday thursday friday saturday sunday earlier later""".split()
)
_SCOPE = frozenset("not n't never no nobody nothing only every each any anyone few even".split())


class Clause:
    def __init__(self, sentence: ParsedSentence, top: Tree) -> None:
        self._sentence, self.top = sentence, top
        self.parts = subtrees(self.top)
        self.stop = ""
        if len(self.parts) > 1 and self.parts[-1].label() == ".":
            self.stop = self.parts.pop()[0]
        text = sentence.text
        keeps_capital = sentence.opens_with_name or re.match(r"I\b", text)
        self._text = text if keeps_capital else text[0].lower() + text[1:]

    def text(self, *nodes: Tree, without: Tree | None = None) -> str:
        """From the first node to the last, as it reads in the middle of a sentence."""
        if not nodes:
            return ""
        start, end = self._sentence.span(nodes[0])[0], self._sentence.span(nodes[-1])[1]
        if without is None:
            return self._text[start:end]
        gap_start, gap_end = self._sentence.span(without)
        before, after = self._text[start:gap_start].rstrip(), self._text[gap_end:end]
        # A phrase between two commas takes both with it.
        return before.removesuffix(",") + after.removeprefix("," * before.endswith(","))

    def phrase(self, node: Tree) -> str:
        """To be followed by more: if it ends in an aside, with the comma that closes it."""
        last = node
        while subtrees(last):
            if labels(last)[-2:-1] == [","] and "CC" not in labels(last):
                return self.text(node) + ","
            last = last[-1]
        return self.text(node)

    def replaced(self, node: Tree, text: str) -> str:
        """The whole clause, with `text` in the place of one of its phrases."""
        return self.edited([(node, node, text)])

    def edited(self, edits: Sequence[tuple[Tree, Tree, str]]) -> str:
        """The same for several runs of nodes, each from its first to its last, in order."""
        span = self._sentence.span
        whole = self._text[: span(self.parts[-1])[1]]
        for first, last, text in reversed(edits):
            whole = whole[: span(first)[0]] + text + whole[span(last)[1] :]
        return whole

    def swapped(self, first: Tree, second: Tree) -> str:
        """The whole clause, with two of its phrases in each other's place."""
        (a, b), (c, d) = self._sentence.span(first), self._sentence.span(second)
        text = self._text[: self._sentence.span(self.parts[-1])[1]]
        return text[:a] + text[c:d] + text[b:c] + text[a:b] + text[d:]

    def pick(self, wordings: Sequence[str]) -> str:
        """Always the same for one sentence, but varied over a corpus."""
        return wordings[zlib.crc32(self._text.encode()) % len(wordings)]

    def inner_clauses(self) -> Iterator[tuple["Clause", str]]:
        """Joined or reported statements, each with the "that" which it lacks, if any."""
        for before, part in zip(["CC", *labels(self.parts)], self.parts, strict=False):
            is_statement = part.label() == "S" and "NP" in labels(part)
            if is_statement and before == "CC" and '"' not in self._text:
                yield Clause(self._sentence, part), ""
        phrase = self.top
        while (inner := spine_child(phrase)) is not None:
            phrase = inner
        if phrase.label() == "VP" and labels(phrase)[-1:] == ["SBAR"]:
            report = phrase[-1]
            if labels(report) == ["S"]:
                yield Clause(self._sentence, report[0]), "that"
            elif labels(report) == ["IN", "S"] and words(report)[0] in ("that", "because"):
                yield Clause(self._sentence, report[1]), ""

    @property
    def subject_and_predicate(self) -> tuple[str, Tree, Tree] | None:
        """Of a plain statement, with what comes before the subject."""
        if self.top.label() != "S" or labels(self.parts)[-2:] != ["NP", "VP"]:
            return None
        return self.text(*self.parts[:-2]), self.parts[-2], self.parts[-1]


def labels(nodes: list[Tree]) -> list[str]:
    return [node.label() for node in nodes if isinstance(node, Tree)]


def words(node: Tree) -> list[str]:
    return [word.lower() for word in node.leaves()]


def without_commas(nodes: list[Tree]) -> list[Tree]:
    return [node for node in nodes if isinstance(node, Tree) and node.label() != ","]


def points_back(node: Tree) -> bool:
    """Whether it may lean on what precedes it, and so cannot come first."""
    return any(
        word.lower() in _POINTING_BACK and tag not in ("IN", "WDT", "EX")
        for word, tag in node.pos()
    )


def has_scope(node: Tree) -> bool:
    """Whether it has a word such as "not" or "every", which governs what comes after it."""
    return not _SCOPE.isdisjoint(words(node))


def is_plural(phrase: Tree) -> bool:
    if "CC" in labels(phrase):
        return True
    if labels(phrase)[0] == "NP" and labels(phrase[0])[-1] != "POS":
        return is_plural(phrase[0])
    word, tag = phrase.pos()[-1]
    return tag in ("NNS", "NNPS") or (tag == "CD" and word != "one")


def is_copula(phrase: Tree) -> bool:
    return len(subtrees(phrase)) > 1 and words(phrase[0]) in (["is"], ["are"], ["was"], ["were"])
