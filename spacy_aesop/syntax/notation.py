"""Reading the templates that users write."""

import re

from nltk import Tree

from ..errors import AesopError
from .templates import ACTIVE, ANYTHING, BE, PASSIVE
from .trees import PUNCTUATION_TAGS, ROOT

LONGEST_TEMPLATE = 5000
_DEEPEST = 60
_PHRASES = {
    *"ADJP ADVP CONJP FRAG INTJ LST NAC NML NP NX PP PRN PRT QP RRC S SBAR SBARQ SINV SQ".split(),
    *"UCP VP WHADJP WHADVP WHNP WHPP X".split(),
}
_LABELS = {
    *_PHRASES,
    *"ADD AFX CC CD DT EX FW GW IN JJ JJR JJS LS MD NN".split(),
    *"NNP NNPS NNS PDT POS PRP PRP$ RB RBR RBS RP SYM TO UH VB VBD VBG VBN VBP VBZ WDT".split(),
    *"WP WP$ WRB XX $ #".split(),
    *PUNCTUATION_TAGS,
    *(ACTIVE, PASSIVE, BE, ANYTHING),
}


def read_template(text: str) -> Tree:
    """A bracketed tree under ROOT. Words are dropped, and the root may be TOP or left out.

    NLTK's reader knows no labels, so it could not say where a wrong one stands.
    """
    if len(text) > LONGEST_TEMPLATE:
        raise AesopError(f"a template may have {LONGEST_TEMPLATE} characters, not {len(text)}")

    def fault(problem: str, place: int) -> AesopError:
        return AesopError(f"{problem} at character {place + 1} of the template {text!r}")

    top = Tree(ROOT, [])
    open_nodes: list[Tree] = []
    is_closed = False
    for token in re.finditer(r"\(\s*([^\s()]*)|\)|[^\s()]+", text):
        if is_closed:
            raise fault(f"unexpected {token[0][0]!r} after the last bracket", token.start())
        if not open_nodes and token[1] is None:
            raise fault("expected '('", token.start())
        if token[0] == ")":
            open_nodes.pop()
            is_closed = not open_nodes
        elif token[1] is None:
            if token[0] in _PHRASES and open_nodes[-1].label() in _PHRASES | {ROOT}:
                raise fault(f"the label {token[0]} needs brackets of its own", token.start())
        elif not open_nodes and token[1] in (ROOT, "TOP", ""):
            open_nodes.append(top)
        else:
            parent = open_nodes[-1] if open_nodes else top
            label = token[1] if token[1] in _LABELS else token[1].split("-")[0]
            if label not in _LABELS:
                raise fault(f"unknown label {token[1]!r}", token.start(1))
            if parent is top and len(top):
                raise fault("a second node under ROOT", token.start())
            if len(open_nodes) > _DEEPEST:
                raise fault(f"more than {_DEEPEST} levels", token.start())
            parent.append(Tree(label, []))
            open_nodes.append(parent[-1])
    if not is_closed:
        raise fault("expected ')'" if open_nodes else "expected '('", len(text))
    if not len(top):
        raise fault("expected a node under ROOT", len(text) - 1)
    return top
