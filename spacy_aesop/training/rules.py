"""Paraphrases made by rule, where the rule is exact."""

from collections.abc import Iterator

from benepar.ptb_unescape import guess_space_after
from nltk import Tree

from ..syntax.sentence import ParsedSentence
from ..syntax.trees import ROOT, unescape

_MOVABLE = {"because", "if", "when", "although", "unless", "after", "before", "once", "whenever"}
_SETTING = {"in", "on", "at", "during", "after", "before", "despite", "since", "for"}
_GIVING = {"give", "gave", "gives", "send", "sent", "sends", "showed", "handed", "lent", "sold"}
_SAME_PARTICIPLE = {"built", "bought", "sent", "sold", "found", "made", "won", "caught", "paid"}
_NO_PASSIVE = {
    *("lacked", "resembled", "weighed", "measured", "lasted", "wanted", "suited", "totalled"),
    *("averaged", "turned", "reached", "equalled", "included", "contained", "numbered", "entered"),
}
# Moving a phrase past one of these can change what it applies to.
_SCOPE = {"not", "n't", "never", "no", "only", "nobody", "every", "each", "any", "few", "even"}


def rewrite_by_rule(sentence: ParsedSentence) -> Iterator[ParsedSentence]:
    clause = sentence.tree[0].copy(deep=True)
    words = {word.lower() for word in clause.leaves()}
    if clause.label() != "S" or clause[-1].label() != "." or words & _SCOPE or '"' in words:
        return
    first = clause.leaf_treeposition(0)
    if not clause[first[:-1]].label().startswith("NNP") and clause[first][1:].islower():
        clause[first] = clause[first].lower()
    for rule in (_postpose, _front, _passive, _dative, _cleft):
        if parts := rule(clause.copy(deep=True)[:-1]):
            yield _as_sentence([*parts, clause[-1]])


def _as_sentence(parts: list[Tree]) -> ParsedSentence:
    tree = Tree(ROOT, [Tree("S", parts)])
    first = tree.leaf_treeposition(0)
    tree[first] = tree[first][0].upper() + tree[first][1:]
    leaves, tags = zip(*tree.pos(), strict=True)
    spaces = guess_space_after(list(leaves))
    text = "".join(
        unescape(leaf) + " " * (space and tag != "HYPH")
        for leaf, tag, space in zip(leaves, tags, spaces, strict=True)
    )
    return ParsedSentence(text.strip(), tree)


def _labels(nodes: list[Tree]) -> list[str]:
    return [node.label() for node in nodes]


def _opener(node: Tree) -> str:
    return node.leaves()[0].lower()


def _lowest_verb_phrase(phrase: Tree) -> Tree:
    return _lowest_verb_phrase(phrase[-1]) if _labels(phrase)[1:] == ["VP"] else phrase


def _has_clause(nodes: list[Tree]) -> bool:
    return any(sub.label() in ("S", "SBAR", "VP") for node in nodes for sub in node.subtrees())


def _postpose(parts: list[Tree]) -> list[Tree] | None:
    if _labels(parts)[1:] != [",", "NP", "VP"] or _opener(parts[0]) not in _MOVABLE | _SETTING:
        return None
    verb_phrase = _lowest_verb_phrase(parts[3])
    if (
        _has_clause(verb_phrase)
        or _labels(parts[2]) == ["PRP"]
        and _opener(parts[2]) in ("it", "he", "she", "they")
    ):
        return None
    verb_phrase.append(parts[0])
    return parts[2:]


def _front(parts: list[Tree]) -> list[Tree] | None:
    if _labels(parts) not in (["NP", "VP"], ["VP"]):
        return None
    verb_phrase = _lowest_verb_phrase(parts[-1])
    moved = verb_phrase[-1]
    if len(verb_phrase) < 3 or moved.label() != "SBAR" or _opener(moved) not in _MOVABLE:
        return None
    # "Tell me if it rains" may be a question in disguise.
    if _opener(moved) in ("if", "when") and len(verb_phrase[1].leaves()) < 2:
        return None
    del verb_phrase[-2 if verb_phrase[-2].label() == "," else -1 :]
    return [moved, Tree(",", [","]), *parts]


def _is_simple_noun_phrase(node: Tree) -> bool:
    tags = {tag for _, tag in node.pos()}
    return not _has_clause([node]) and not tags & {"PRP", "PRP$", "CC", ",", "EX", "CD"}


def _passive(parts: list[Tree]) -> list[Tree] | None:
    if _labels(parts) != ["NP", "VP"] or _labels(parts[1]) not in (
        ["VBD", "NP"],
        ["VBD", "NP", "PP"],
    ):
        return None
    subject, (verb, object_, *rest) = parts
    word = _opener(verb)
    is_regular = word.endswith("ed") and word not in _NO_PASSIVE
    noun = (object_[0] if object_[0].label() == "NP" else object_).pos()[-1][1]
    if not (is_regular or word in _SAME_PARTICIPLE) or not noun.startswith("NN"):
        return None
    if not _is_simple_noun_phrase(subject) or not _is_simple_noun_phrase(object_):
        return None
    agent = Tree("PP", [Tree("IN", ["by"]), subject])
    was = Tree("VBD", ["were" if noun.endswith("S") else "was"])
    return [object_, Tree("VP", [was, Tree("VP", [Tree("VBN", [word]), *rest, agent])])]


def _dative(parts: list[Tree]) -> list[Tree] | None:
    if _labels(parts)[-1:] != ["VP"]:
        return None
    phrase = _lowest_verb_phrase(parts[-1])
    if _labels(phrase)[1:3] != ["NP", "NP"] or _opener(phrase) not in _GIVING:
        return None
    # "Gave it a try" has no such form: the gift must be a definite thing.
    if _opener(phrase[2]) != "the" or _has_clause([phrase[2]]):
        return None
    phrase[1:3] = [phrase[2], Tree("PP", [Tree("IN", ["to"]), phrase[1]])]
    return parts


def _cleft(parts: list[Tree]) -> list[Tree] | None:
    if _labels(parts) != ["NP", "VP"] or _labels(parts[1])[:2] != ["VBD", "NP"]:
        return None
    is_short = len(parts[0].leaves()) + len(parts[1].leaves()) <= 8
    if not is_short or not _is_simple_noun_phrase(parts[0]) or _opener(parts[1]) in ("was", "were"):
        return None
    clause = Tree("SBAR", [Tree("WHNP", [Tree("WDT", ["that"])]), Tree("S", [parts[1]])])
    return [Tree("NP", [Tree("PRP", ["it"])]), Tree("VP", [Tree("VBD", ["was"]), parts[0], clause])]
