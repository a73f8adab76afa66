"""Small edits that spoil a good paraphrase, for the verifier to learn from."""

import random
from collections.abc import Callable

from nltk import Tree

from ..syntax.sentence import ParsedSentence

Span = tuple[int, int]
_OPPOSITES = dict(
    pair.split("/")
    for pair in """from/to to/from before/after after/before because/although although/because
    more/less most/least if/unless is/are are/is was/were were/was has/have does/do can/must
    should/can will/would my/your your/my and/or by/to all/some first/last with/without""".split()
)


def corrupt(sentence: ParsedSentence, rng: random.Random) -> str | None:
    """None if the edit that was drawn does not apply."""
    nodes = _located(sentence)
    edit = rng.choice(
        [
            _swap_phrases,
            _swap_phrases,
            _drop_phrase,
            _drop_phrase,
            _stutter,
            _flip_word,
            _move_phrase,
        ]
    )
    text = edit(sentence.text, nodes, rng)
    if text is None or text.lower() == sentence.text.lower():
        return None
    text = " ".join(text.split()).replace(" ,", ",").replace(" .", ".").replace(" ?", "?")
    return text.replace(",,", ",").replace(",.", ".")


def _located(sentence: ParsedSentence) -> list[tuple[Tree, Span]]:
    """Every node but those that open the sentence, whose capital would give the edit away."""
    nodes = [(node, sentence.span(node)) for node in sentence.tree.subtrees()]
    return [(node, span) for node, span in nodes if span[0] or sentence.opens_with_name]


def _pick(
    nodes: list[tuple[Tree, Span]], wanted: Callable[[Tree], bool], rng: random.Random
) -> Span | None:
    spans = [span for node, span in nodes if wanted(node)]
    return rng.choice(spans) if spans else None


def _swap_phrases(text: str, nodes: list[tuple[Tree, Span]], rng: random.Random) -> str | None:
    spans = [span for node, span in nodes if node.label() == "NP" and node.height() == 3]
    if len(spans) < 2:
        return None
    (a, b), (c, d) = sorted(rng.sample(spans, 2))
    between = text[b:c]
    # Swapping the two sides of "and" or "is", or of a comma, changes nothing.
    if between.strip() in ("", ",") or {"and", "or", "is", "was", "are", "were", "between"} & set(
        between.split()
    ):
        return None
    return text[:a] + text[c:d] + between + text[a:b] + text[d:]


def _drop_phrase(text: str, nodes: list[tuple[Tree, Span]], rng: random.Random) -> str | None:
    def carries_a_fact(node: Tree) -> bool:
        has_noun = any(tag.startswith(("NN", "CD")) for _, tag in node.pos())
        return node.label() == "JJ" or (node.label() in ("PP", "SBAR") and has_noun)

    span = _pick(nodes, carries_a_fact, rng)
    return text[: span[0]] + text[span[1] :] if span else None


def _stutter(text: str, nodes: list[tuple[Tree, Span]], rng: random.Random) -> str | None:
    span = _pick(nodes, lambda node: node.label() in ("PP", "SBAR", "VP"), rng)
    return f"{text[:-1]} {text[span[0] : span[1]]}{text[-1]}" if span else None


def _flip_word(text: str, nodes: list[tuple[Tree, Span]], rng: random.Random) -> str | None:
    span = _pick(nodes, lambda node: node.height() == 2 and node[0] in _OPPOSITES, rng)
    return text[: span[0]] + _OPPOSITES[text[span[0] : span[1]]] + text[span[1] :] if span else None


def _move_phrase(text: str, nodes: list[tuple[Tree, Span]], rng: random.Random) -> str | None:
    span = _pick(nodes, lambda node: node.label() == "PP" and node.leaves()[0] == "of", rng)
    if span is None or span[1] >= len(text) - 2:
        return None
    return f"{text[: span[0]]}{text[span[1] : -1]} {text[span[0] : span[1]]}{text[-1]}"
