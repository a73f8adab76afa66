"""Making the same request as a command, a question or a wish."""

import re
from collections.abc import Iterator

from nltk import Tree

from .clause import Clause, labels, without_commas, words
from .inflection import participle

_FRAMES = ("I would like you to {}.", "could you please {}?", "I need you to {}.")
_WISHES = ("I would like {} to be {}.", "I want {} to be {}.")
_WISHING = re.compile(r"(?:i )?(?:want|need|wish|would like|'d like)")
# Verbs of getting something done, as in "I want the table booked".
_SERVICES = frozenset(
    """add put book reserve cancel send move remove delete change turn switch set save transfer
    close replace update play rate block freeze refund deliver print forward schedule activate
    reset verify link use fix return track exchange renew unlock unblock install edit""".split()
)
# What the speaker wants for themselves, when they give that command.
_SOUGHT = {
    ("find",): "I am looking for {}.",
    ("find", "me"): "I am looking for {}.",
    ("search", "for"): "I am trying to find {}.",
    ("look", "for"): "I am trying to find {}.",
    ("show", "me"): "I would like to see {}.",
    ("tell", "me"): "I would like to know {}.",
    ("give", "me"): "can I have {}?",
    ("get", "me"): "can I have {}?",
    ("play",): "I would like to hear {}.",
}


def done_to(clause: Clause, action: Tree) -> tuple[str, str] | None:
    """The object of a service, and the rest of the phrase in the passive."""
    verb, *rest = action
    if words(verb)[0] not in _SERVICES or labels(rest)[:1] != ["NP"]:
        return None
    if {"NP", "CC", "VP"} & set(labels(rest[1:])) or words(rest[0]) in (["me"], ["us"]):
        return None
    if _is_misread_in_passive(words(verb)[0], rest):
        return None
    done = participle(words(verb)[0], "VB")
    return clause.phrase(rest[0]), f"{done} {clause.text(*rest[1:])}".strip()


def _is_misread_in_passive(verb: str, complements: list[Tree]) -> bool:
    """As in "music to be played by Bonobo" and "Lone Wolf 3 points to be rated"."""
    about_object = {"by", "of", "from"} if verb == "play" else {"by", "of"}
    holds_score = verb == "rate" and "CD" in (tag for _, tag in complements[0].pos())
    return holds_score or any(words(part)[0] in about_object for part in complements[1:])


def _action(clause: Clause) -> Tree | None:
    """What the hearer is asked to do."""
    parts = [part for part in without_commas(clause.parts) if words(part) != ["please"]]
    opening = [word for part in parts[:-1] for word in words(part)]
    is_polite = opening[1:] == ["you"] and opening[0] in ("can", "could", "would")
    if labels(parts)[-1:] != ["VP"] or (opening and not is_polite):
        return None
    verb, tag = parts[-1].pos()[0]
    is_plain = verb.lower() not in ("do", "let", "need", "want", "wish", "please", "thank")
    return parts[-1] if tag == "VB" and is_plain and "please" not in words(parts[-1]) else None


def reframe_request(clause: Clause) -> Iterator[str]:
    if (action := _action(clause)) is None:
        return
    if passive := done_to(clause, action):
        yield clause.pick(_WISHES).format(*passive)
    text = clause.text(action)
    if "please" in words(clause.top):
        yield f"{text}."
    yield ("please {}." if clause.top.label() == "SQ" else clause.pick(_FRAMES)).format(text)
    for size in (2, 1):
        *opener, wanted = text.split(" ", size)
        if frame := _SOUGHT.get(tuple(opener)):
            if "CC" not in labels(action) and not wanted.startswith(("me ", "out ")):
                yield frame.format(wanted)
            break


def reframe_wish(clause: Clause) -> Iterator[str]:
    if labels(clause.parts) not in (["NP", "VP"], ["VP"]):
        return
    predicate = clause.parts[-1]
    wanted = predicate[-1][-1] if labels(predicate) == ["MD", "VP"] else predicate[-1]
    if isinstance(wanted, str):
        return
    opening = [word for part in clause.parts for word in words(part)][: -len(words(wanted))]
    if not _WISHING.fullmatch(" ".join(opening)):
        return
    if wanted.label() == "NP" and words(wanted)[0] in ("a", "an", "the", "some"):
        yield f"could I have {clause.text(wanted)}?"
    elif labels(wanted) == ["VP"] and labels(wanted[0]) == ["TO", "VP"]:
        action = wanted[0][1]
        if words(action)[0] == "know":
            yield f"could you tell me {clause.text(*action[1:])}?"
            return
        if passive := done_to(clause, action):
            yield "could {} be {}?".format(*passive)
        if words(action)[0] in _SERVICES | {"find"}:
            yield f"could you help me {clause.text(action)}?"
            yield f"help me {clause.text(action)}."
