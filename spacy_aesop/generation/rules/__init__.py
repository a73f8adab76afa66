"""Drafts that move whole constituents of the source.

BART loses its way in long sentences, where most of the work is copying. A draft is only a
candidate: it faces the same checks as the generator's.
"""

import re
from itertools import chain, zip_longest

from ...syntax.sentence import ParsedSentence
from ...syntax.trees import subtrees
from .adjuncts import front_adjunct, postpose_adjunct
from .clause import Clause
from .coordination import reorder_clauses, reorder_phrases, reorder_predicates
from .modifiers import invert_copula, recast_predicate, recast_subject
from .reporting import move_report

_RULES = (
    move_report,
    postpose_adjunct,
    front_adjunct,
    reorder_clauses,
    reorder_predicates,
    recast_subject,
    recast_predicate,
    invert_copula,
    reorder_phrases,
)


def draft_by_rule(sentence: ParsedSentence) -> list[str]:
    """The first draft of each rule, then the second of each, and so on."""
    top = sentence.tree[0]
    if top.label() not in ("S", "SQ", "SBARQ", "SINV") or not subtrees(top):
        return []
    clause = Clause(sentence)
    drafts = chain.from_iterable(zip_longest(*(rule(clause) for rule in _RULES)))
    return list(dict.fromkeys(_tidy(draft) + clause.stop for draft in drafts if draft))


def _tidy(draft: str) -> str:
    draft = re.sub(r"\s*,[\s,]*(?=\s|$)", ",", draft)
    return " ".join(draft.split()).strip(" ,")
