"""From the active to the passive, and back."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from nltk import Tree

from .clause import TIMES, Clause, has_scope, is_plural, labels, points_back, words
from .inflection import participle, past_of_participle

_NO_PASSIVE = frozenset(
    """been had become got cost lacked resembled weighed measured lasted wanted suited totalled
    totaled averaged turned equalled included contained numbered remained meant seemed felt fitted
    come gone risen fallen grown proved needed liked said comprised received survived earned
    fetched""".split()
)
_DEADLINE = re.compile(r"\d+s?|then|now|end|time|century|morning|noon|night|midnight|\w+day")


class _Verbal(NamedTuple):
    opening: str
    subject: Tree
    auxiliaries: list[str]
    adverb: str
    phrase: Tree
    """That of the main verb."""


def _take_apart(clause: Clause) -> _Verbal | None:
    parts, adverbs = list(clause.parts), []
    if labels(parts)[-3:] == ["NP", "ADVP", "VP"]:
        adverbs += words(parts.pop(-2))
    if clause.top.label() != "S" or labels(parts)[-2:] != ["NP", "VP"] or has_scope(clause.top):
        return None
    phrase, auxiliaries = parts[-1], []
    while labels(phrase)[1:] in (["VP"], ["ADVP", "VP"]):
        auxiliaries += words(phrase[0])
        adverbs += words(phrase[1]) if len(phrase) == 3 else []
        phrase = phrase[-1]
    # "Also" would come to be said of another phrase.
    if "also" in adverbs or labels(parts[-2]) in (["PRP"], ["EX"]):
        return None
    if any(map(_would_dangle, parts[:-2])):
        return None
    return _Verbal(clause.text(*parts[:-2]), parts[-2], auxiliaries, " ".join(adverbs), phrase)


def _would_dangle(phrase: Tree) -> bool:
    """A phrase such as "while digging" leans on the subject."""
    clauses = phrase.subtrees(lambda node: node.label() == "S" and words(node)[0] != "to")
    return phrase.label() in ("VP", "ADJP") or any("NP" not in labels(node) for node in clauses)


def _passive_auxiliaries(active: list[str], tag: str, are_several: bool) -> str | None:
    present, past, perfect = ("are", "were", "have") if are_several else ("is", "was", "has")
    match active, tag:
        case [], "VBD":
            return past
        case [], "VBZ" | "VBP":
            return present
        case ["has" | "have"], "VBN":
            return f"{perfect} been"
        case ["is" | "are"], "VBG":
            return f"{present} being"
        case ["was" | "were"], "VBG":
            return f"{past} being"
        case ["had"], "VBN":
            return "had been"
        case ["will" | "would" | "can" | "could" | "may" | "might" | "must" | "should"], "VB":
            return f"{active[0]} be"
    return None


def _can_be_subject(object_: Tree) -> bool:
    """Not a pronoun, a date or an amount."""
    is_amount = object_.pos()[-1][1] == "CD" or {"%", "percent"} & set(words(object_))
    is_date = words(object_)[-1] in TIMES
    return not (labels(object_) == ["PRP"] or points_back(object_) or is_date or is_amount)


def make_passive(clause: Clause) -> Iterator[str]:
    if not (verbal := _take_apart(clause)):
        return
    opening, subject, auxiliaries, adverb, phrase = verbal
    place = 2 if labels(phrase)[1:2] == ["PRT"] else 1
    if labels(phrase)[place:][:1] != ["NP"] or not _can_be_subject(phrase[place]):
        return
    object_, rest = phrase[place], phrase[place + 1 :]
    if {"NP", "VP", "CC"} & set(labels(rest)) or any(map(_would_dangle, rest)):
        return
    tag = phrase[0].label()
    done = participle(words(phrase)[0], tag)
    be = _passive_auxiliaries(auxiliaries, tag, is_plural(object_))
    if done in _NO_PASSIVE or not be:
        return
    first, _, others = be.partition(" ")
    # Short phrases belong with the verb: "was sent to Oslo by the bank".
    near = list(takewhile(_is_short_phrase, rest))
    verb = f"{first} {adverb} {others} {done} {clause.text(*phrase[1:place])}"
    agent = f"by {clause.text(subject)} {clause.text(*rest[len(near) :])}"
    yield f"{opening} {clause.phrase(object_)} {verb} {clause.text(*near)} {agent}"


def _is_short_phrase(node: Tree) -> bool:
    return node.label() in ("PP", "ADVP") and len(words(node)) <= 5 and not points_back(node)


def make_active(clause: Clause) -> Iterator[str]:
    if not (verbal := _take_apart(clause)):
        return
    opening, subject, auxiliaries, adverb, phrase = verbal
    agents = [
        part for part in phrase[1:] if words(part)[0] == "by" and labels(part) == ["IN", "NP"]
    ]
    if labels(phrase)[:1] != ["VBN"] or len(agents) != 1:
        return
    agent, done = agents[0][1], words(phrase)[0]
    if (
        labels(agent) == ["PRP"]
        or points_back(agent)
        or any(map(_DEADLINE.fullmatch, words(agent)))
    ):
        return
    match auxiliaries:
        case ["was" | "were"]:
            verb = f"{adverb} {past_of_participle(done)}"
        case ["has" | "have", "been"]:
            verb = f"{'have' if is_plural(agent) else 'has'} {adverb} {done}"
        case ["had", "been"]:
            verb = f"had {adverb} {done}"
        case _:
            return
    rest = clause.text(*phrase[1:], without=agents[0])
    yield f"{opening} {clause.phrase(agent)} {verb} {clause.text(subject)} {rest}"
