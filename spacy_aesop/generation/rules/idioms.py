"""Set phrases with a shorter or a longer twin, for the `length` setting."""

import re
from collections.abc import Iterator

from nltk import Tree

from .clause import Clause

# Each line: what comes before, the phrase, what comes after, and its twin. Before and after are
# patterns for the neighbouring word/TAG, where ^ is the start and an empty one is anything.
_SHORTER = r"""
| in an effort to;in an attempt to;so as to | /VB$ | to
| due to the fact that;owing to the fact that;for the reason that | | because
| despite the fact that;in spite of the fact that | | although
| in spite of | | despite
| prior to | | before
/NN | as well as | /(DT|NN|JJ) | and
| in addition to | | besides
| with regard to;in regard to;with respect to | | regarding
| in comparison to;in comparison with | | compared with
| as a result of | | because of
| in the course of | | during
| in the event that | | if
| a number of | /(NNS|JJ$) | several
| a lot of;lots of;a large number of | /NNS | many
| the majority of | /(DT|PRP) | most of
/(IN|TO|VB)|^\^ | more than;in excess of | /(CD|\$) | over
/(IN|TO|VB)|^\^ | less than;fewer than | /(CD|\$) | under
/NNS | such as | | like
| all of the | | all the
| both of the | | both
| am able to;is able to;are able to | /VB$ | can
| am going to;is going to;are going to | /VB$ | will
| is located;is situated | /IN | is
| are located;are situated | /IN | are
| was located;was situated | /IN | was
^(i|we)/ | would like to | | want to
| right now;at the moment;at this time;at present | /[.,]|^\$ | now
| on two occasions | | twice
| on a daily basis | | daily
| on a regular basis | | regularly
| each and every | | every
| whether or not | | whether
^(is|are|was|were|also)/ | referred to as;known as | /(NNP|``) | called
/NN | with the name of;by the name of;with the name;with the title | /(NNP|W|DT|``) | called
^(\^|please/|to/|you/) | search for;look for;look up | /(DT|PRP\$|NNP) | find
^(\^|i/|to/|please/) | get rid of | | remove
| a bit;a little bit | /(JJR|RBR|IN) | slightly
| a total of | /(CD|\$) |
^(in|by|since|until)/ | the year | /CD |
^(in|from|to|near)/ | the city of;the town of;the state of;the village of | /NNP |
| considered to be | | considered
| took place | | happened
| takes place | | happens
| pointed out | ^that/ | noted
| came back;went back | ^(to|from)/ | returned
| make use of | | use
| outside of | | outside
| inside of | | inside
/NN | in the neighborhood;in the neighbourhood;in the vicinity | /[.,]|^\$ | nearby
^\^ | in addition | /, | additionally
^\^ | as a result | /, | consequently
^\^ | in reality;in fact | /, | actually
^\^ | is it possible to;is it possible for me to;is there a way to;is there any way to | | can I
^\^ | is there a way for me to;is there any way I can;would it be possible to | | can I
^\^ | can you tell me how to;could you tell me how to;what do I need to do to | | how do I
^\^ | I want to;I would like to;I need to | ^(book|reserve|add|play|rate|cancel|find)/ | please
^\^ | I would like you to;I need you to;I want you to | | please
"""
_LONGER = r"""
| before | /(DT|CD|NNP|VBG) | prior to
| because of | | as a result of
| over | /(CD|\$) | more than
/(IN|VB)|^\^ | several | /(NNS|JJ$) | a number of
/(IN|VB)|^\^ | many | /(NNS|JJ$) | a large number of
/NNS | like | /NN | such as
| all the | | all of the
^\^ | if | /(PRP|DT) | in the event that
| currently | | at present
| twice | /[.,] | on two occasions
| regularly | | on a regular basis
^i/ | can | /VB$ | am able to
^(he|she)/ | can | /VB$ | is able to
^(we|they)/ | can | /VB$ | are able to
^(i|we|they|you)/ | must | /VB$ | have to
^(he|she|it)/ | must | /VB$ | has to
| considered | /DT | considered to be
^(is|are|was|were|also)/ | called | /NNP | referred to as
^(is|city|town|village|island|river|commune|municipality|district)/ | in | /NNP | located in
| happened;occurred | ^(in|on|at|during)/ | took place
/(MD|TO)|^\^ | use | /(DT|NN|PRP) | make use of
/, | but | /(PRP|DT|NNP) | and yet
^\^ | furthermore;moreover;additionally | /, | in addition to that
^\^ | consequently;therefore | /, | as a result
^\^ | however;nevertheless | /, | in spite of that
"""
Row = tuple[re.Pattern[str], list[str], re.Pattern[str], str]


def _rows(table: str) -> list[Row]:
    lines = (re.split(r"(?<!\S)\|(?!\S)", line) for line in table.strip().splitlines())
    return [
        (
            re.compile(before.strip()),
            phrase.lower().split(),
            re.compile(after.strip()),
            twin.strip(),
        )
        for before, phrases, after, twin in lines
        for phrase in phrases.split(";")
    ]


_TABLES = {"shorter": _rows(_SHORTER), "longer": _rows(_LONGER)}


def swap_idioms(clause: Clause, length: str) -> Iterator[str]:
    """All at once, and then one at a time, in case one of them is wrong."""
    swaps = list(_swaps(clause, _TABLES[length]))
    if len(swaps) > 1:
        yield clause.edited(swaps)
    yield from (clause.edited([swap]) for swap in swaps)


def _swaps(clause: Clause, rows: list[Row]) -> Iterator[tuple[Tree, Tree, str]]:
    leaves = [leaf for part in clause.parts for leaf in part.subtrees(lambda t: t.height() == 2)]
    # Past the first word, a capital marks a title, which has to stay as it is.
    words = [
        leaf[0].lower() if not i or leaf[0] == "I" else leaf[0] for i, leaf in enumerate(leaves)
    ]
    tagged = ["^", *(f"{leaf[0].lower()}/{leaf.label()}" for leaf in leaves), "$"]
    free = 0
    for start in range(len(leaves)):
        for before, phrase, after, twin in rows:
            end = start + len(phrase)
            is_there = start >= free and words[start:end] == phrase
            if is_there and before.search(tagged[start]) and after.search(tagged[end + 1]):
                free = end
                yield leaves[start], leaves[end - 1], twin
