"""Drafts that move whole constituents of the source.

BART loses its way in long sentences, where most of the work is copying. A draft is only a
candidate: it faces the same checks as the generator's.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, zip_longest

from ...syntax.sentence import ParsedSentence
from ...syntax.trees import subtrees
from .adjuncts import front_adjunct, postpose_adjunct, promote_clause
from .clause import Clause, labels
from .clefts import cleave
from .coordination import (
    reorder_clauses,
    reorder_phrases,
    reorder_predicates,
    subordinate_predicate,
)
from .datives import shift_dative
from .idioms import swap_idioms
from .modifiers import (
    enclose_opener,
    invert_copula,
    recast_predicate,
    recast_subject,
    relative_to_condition,
)
from .questions import embed_question, reframe_question
from .reporting import move_report
from .requests import reframe_request, reframe_wish
from .voice import make_active, make_passive
from .wordiness import condense, expand

Rule = Callable[[Clause], Iterator[str]]
_RULES = (
    move_report,
    postpose_adjunct,
    make_active,
    make_passive,
    front_adjunct,
    embed_question,
    reframe_question,
    reframe_request,
    reframe_wish,
    shift_dative,
    reorder_clauses,
    reorder_predicates,
    subordinate_predicate,
    recast_subject,
    recast_predicate,
    invert_copula,
    promote_clause,
    enclose_opener,
    relative_to_condition,
    reorder_phrases,
)
_INNER_RULES = (postpose_adjunct, make_active, make_passive, invert_copula)


def draft_by_rule(sentence: ParsedSentence) -> list[str]:
    """The first draft of each rule, then the second of each, and so on."""
    return _draft(sentence, (*_RULES, _rewrite_inner_clauses))


def draft_again(paraphrase: ParsedSentence) -> list[str]:
    """Without the rules that would move a fronted phrase back, and to the wrong place."""
    return _draft(paraphrase, (r for r in _RULES if r not in (postpose_adjunct, enclose_opener)))


def draft_for_length(sentence: ParsedSentence, length: str) -> list[str]:
    idioms = partial(swap_idioms, length=length)
    return _draft(sentence, [condense, idioms] if length == "shorter" else [expand, idioms, cleave])


def draft_clefts(sentence: ParsedSentence) -> list[str]:
    """They shift the emphasis, so they are for when nothing else passes."""
    return _draft(sentence, [cleave])


def _draft(sentence: ParsedSentence, rules: Iterable[Rule]) -> list[str]:
    top = sentence.tree[0]
    if top.label() not in ("S", "SQ", "SBARQ", "SINV") or not subtrees(top):
        return []
    clause = Clause(sentence, top)
    drafts = chain.from_iterable(zip_longest(*(rule(clause) for rule in rules)))
    return list(dict.fromkeys(_tidy(draft, clause.stop) for draft in drafts if draft))


def _rewrite_inner_clauses(clause: Clause) -> Iterator[str]:
    for inner, link in clause.inner_clauses():
        # At the very start, a phrase would be said of the later clauses too.
        is_first = inner.top is clause.parts[0] and "CC" in labels(clause.parts)
        rules = _INNER_RULES if is_first else (*_INNER_RULES, front_adjunct)
        for draft in chain.from_iterable(rule(inner) for rule in rules):
            yield clause.replaced(inner.top, f"{link} {draft.strip(' ,')}")


def _tidy(draft: str, stop: str) -> str:
    """A draft that changes the mood brings a stop of its own."""
    if draft.endswith((".", "?")):
        draft, stop = draft[:-1], draft[-1]
    draft = re.sub(r"\s*,[\s,]*(?=\s|$)", ",", draft)
    return " ".join(draft.split()).strip(" ,") + stop
