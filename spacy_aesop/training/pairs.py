"""Drawing the generator's lessons from parsed groups."""

import random
import re
from collections.abc import Iterator
from itertools import groupby, permutations

from nltk import Tree

from ..generation.prompt import Prompt
from ..syntax.sentence import ParsedSentence
from ..syntax.templates import Control, cut, outline
from ..syntax.words import edited_share, plain_words, reordered_share
from .groups import Group
from .rules import rewrite_by_rule

_CONTROLS: dict[Control | None, int] = {None: 68, "skeleton": 6, 2: 10, 3: 6, 4: 6, "full": 4}
_RULE_SHARE = 0.35


def draw_lessons(
    groups: list[Group], rounds: float, seed: int
) -> Iterator[tuple[Prompt, str, Tree]]:
    """A prompt, its target and the target's cut tree, `rounds` times for each sentence."""
    rng = random.Random(seed)
    for group in groups:
        for source, target in _draw_pairs(group, rounds, rng):
            source, target = _vary(source, target, rng)
            control = rng.choices(list(_CONTROLS), list(_CONTROLS.values()))[0]
            shape = (
                cut(target.tree, control)
                if control
                else outline(target.tree, rng.choice([1, 1, 2]))
            )
            length = length_change(source.text, target.text) if rng.random() < 0.5 else None
            keep = _shared_phrase(source.text, target.text, rng) if rng.random() < 0.15 else ()
            yield Prompt(source, shape, length, keep), target.text, shape


def plain_lessons(
    rows: list[Group], controls: list[Control], exemplar_share: float, seed: int
) -> Iterator[tuple[Prompt, str, Tree]]:
    """Each row is a source, its target, and perhaps an exemplar whose parse is like the target's.

    A template that is only nearly right teaches the generator to put the meaning first.
    """
    rng = random.Random(seed)
    for source, target, *exemplars in rows:
        control = rng.choice(controls)
        lender = exemplars[0] if rng.random() < exemplar_share and exemplars else target
        yield Prompt(source, cut(lender.tree, control)), target.text, cut(target.tree, control)


def _draw_pairs(
    group: Group, rounds: float, rng: random.Random
) -> Iterator[tuple[ParsedSentence, ParsedSentence]]:
    worths = {
        (i, j): _worth(group[i], group[j]) * (3 if i == 0 else 1)  # The first is the natural one.
        for i, j in permutations(range(len(group)), 2)
    }
    for _ in range(min(int(rounds * len(group) + rng.random()), len(worths))):
        source, target = rng.choices(list(worths), list(worths.values()))[0]
        del worths[source, target]
        worths = {
            pair: worth * (0.05 if pair[1] == target else 1) for pair, worth in worths.items()
        }
        yield group[source], group[target]
    for sentence in group:
        if rng.random() < _RULE_SHARE * rounds:
            for rewrite in rewrite_by_rule(sentence):
                yield (sentence, rewrite) if rng.random() < 0.7 else (rewrite, sentence)


def _worth(source: ParsedSentence, target: ParsedSentence) -> float:
    """Highest where the words stay and their order changes, which is what we want written."""
    before, after = plain_words(source.text), plain_words(target.text)
    content = {word[:5] for word in after if len(word) > 3}
    kept = (len(content & {word[:5] for word in before}) + 1) / (len(content) + 1)
    change = min(reordered_share(before, after), 0.3) + min(edited_share(before, after), 0.5)
    return kept**3 * (change**2 + 0.01)


def _vary(
    source: ParsedSentence, target: ParsedSentence, rng: random.Random
) -> tuple[ParsedSentence, ParsedSentence]:
    """Teach stand-ins, and the ways in which people type."""
    if rng.random() < 0.12:
        source, target = _with_stand_in(source, target, rng)
    style = rng.random()
    if style < 0.1:
        source, target = _lower(source), _lower(target)
    if 0.03 < style < 0.17:
        source = ParsedSentence(source.text.rstrip(".?"), source.tree)
    return source, target


def _with_stand_in(
    source: ParsedSentence, target: ParsedSentence, rng: random.Random
) -> tuple[ParsedSentence, ParsedSentence]:
    runs = groupby(source.tree.pos(), lambda leaf: leaf[1] in ("NNP", "CD"))
    alone = [run[0][0] for is_name, leaves in runs if is_name and len(run := list(leaves)) == 1]
    names = [
        name
        for name in alone
        if all(s.text.count(name) == s.tree.leaves().count(name) == 1 for s in (source, target))
    ]
    if not names or re.search(r"X\d", source.text):
        return source, target
    name, stand_in = rng.choice(names), f"X{rng.choice([1, 1, 1, 2, 2, 3, 4])}"
    return _replaced(source, name, stand_in), _replaced(target, name, stand_in)


def _replaced(sentence: ParsedSentence, old: str, new: str) -> ParsedSentence:
    tree = sentence.tree.copy(deep=True)
    tree[tree.leaf_treeposition(tree.leaves().index(old))] = new
    return ParsedSentence(sentence.text.replace(old, new), tree)


def _lower(sentence: ParsedSentence) -> ParsedSentence:
    def lower(text: str) -> str:
        return re.sub(r"X\d|-[LR].B-|\w", lambda m: m[0] if len(m[0]) > 1 else m[0].lower(), text)

    tree = sentence.tree.copy(deep=True)
    for place in tree.treepositions("leaves"):
        tree[place] = lower(tree[place])
    return ParsedSentence(lower(sentence.text), tree)


def length_change(source: str, target: str) -> str | None:
    before, after = len(source.split()), len(target.split())
    if after <= min(before - 1, before * 0.92):
        return "shorter"
    return "longer" if after >= max(before + 2, before * 1.15) else None


def _shared_phrase(source: str, target: str, rng: random.Random) -> tuple[tuple[int, int], ...]:
    words = list(re.finditer(r"\w+", source))
    phrases = [
        (first.start(), last.end())
        for i, first in enumerate(words)
        for last in words[i : i + 3]
        if len(first[0]) > 3
        and len(last[0]) > 3
        and re.search(rf"\b{re.escape(source[first.start() : last.end()])}\b", target)
    ]
    return (rng.choice(phrases),) if phrases else ()
