"""Asking the same thing indirectly, or in other words."""

from collections.abc import Iterator

from nltk import Tree

from ...syntax.templates import VERB_TAGS
from .clause import Clause, labels, words
from .inflection import past, third_person
from .requests import done_to

_FRAMES = ("could you tell me {}?", "I would like to know {}.", "can you let me know {}?")
_HOW_TO = ("what do I need to do to {}?", "if I want to {}, what should I do?")
_WHETHER_TO = ("is it possible for me to {}?", "is there a way for me to {}?")
_WHY = ("{}, and I would like to know why.", "{}, so can you tell me why?")


def _opener_and_body(clause: Clause) -> tuple[str, list[Tree]]:
    """An empty body for what is no question, or only a polite command."""
    parts = clause.parts
    if clause.top.label() == "SQ" and words(clause.top)[1:2] != ["you"]:
        return "whether", parts
    if labels(parts)[1:] == ["SQ"] and labels(parts)[0].startswith("WH"):
        return clause.text(parts[0]), list(parts[1])
    return "", []


def _own_action(body: list[Tree], auxiliaries: tuple[str, ...]) -> Tree | None:
    """The "pay" of "can I pay"."""
    is_own = labels(body)[1:] == ["NP", "VP"] and words(body[1]) == ["i"]
    return body[2] if is_own and words(body[0])[0] in auxiliaries else None


def embed_question(clause: Clause) -> Iterator[str]:
    opener, body = _opener_and_body(clause)
    frame = clause.pick(_FRAMES)
    if opener in ("how", "where") and (action := _own_action(body, ("do", "can"))):
        yield frame.format(f"{opener} to {clause.text(action)}")
    elif opener == "what" and labels(body)[1:] == ["NP"] and len(words(body[1])) > 4:
        # After a long subject, a last "is" is awkward.
        if words(body[1])[0] in ("the", "a"):
            yield frame.format(clause.text(body[1]))
    elif statement := _in_statement_order(clause, body):
        yield frame.format(f"{opener} {statement}")


def reframe_question(clause: Clause) -> Iterator[str]:
    opener, body = _opener_and_body(clause)
    if opener == "how" and (action := _own_action(body, ("do", "can"))):
        yield clause.pick(_HOW_TO).format(clause.text(action))
        if passive := done_to(clause, action):
            yield "how can {} be {}?".format(*passive)
    elif opener == "whether" and (action := _own_action(body, ("can",))):
        yield clause.pick(_WHETHER_TO).format(clause.text(action))
        if passive := done_to(clause, action):
            yield "can {} be {}?".format(*passive)
    elif opener == "why" and (statement := _in_statement_order(clause, body)):
        yield f"what is the reason that {statement}?"
        if labels(body)[0] != "MD":
            yield clause.pick(_WHY).format(statement)


def _in_statement_order(clause: Clause, body: list[Tree]) -> str | None:
    if labels(body) in (["VP"], ["VBZ", "VP"], ["VBP", "VP"], ["VBD", "VP"], ["MD", "VP"]):
        return clause.text(*body) if words(body[0])[0].isalpha() else None
    negation = ""
    if labels(body)[1:2] == ["RB"] and words(body[1]) == ["n't"]:
        negation, body = "n't", [body[0], *body[2:]]
    if labels(body)[1:2] != ["NP"] or body[0].label() not in VERB_TAGS or "CC" in labels(body):
        return None
    auxiliary = {"'s": "is", "s": "is", "'re": "are"}.get(words(body[0])[0], words(body[0])[0])
    subject, rest = clause.text(body[1]), clause.text(*body[2:])
    if negation or labels(body)[2:3] == ["RB"] or auxiliary not in ("do", "does", "did"):
        return f"{subject} {auxiliary}{negation} {rest}"
    place = 3 if labels(body)[2:3] == ["ADVP"] else 2
    if labels(body)[place:][:1] != ["VP"] or "CC" in labels(body[place]):
        return None
    subject = clause.text(*body[1:place])
    verb, _, rest = clause.text(*body[place:]).partition(" ")
    forms = {"does": third_person(verb), "did": past(verb), "do": verb}
    if (subject.lower(), verb) == ("i", "do"):
        forms["do"] = "should do"
    return f"{subject} {forms[auxiliary]} {rest}"
