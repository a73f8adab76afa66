"""What, besides its parse, says which structures a sentence can take."""

from nltk import Tree

from ..syntax.templates import ACTIVE, BE, PASSIVE, frontier, outline

_TELLING_TAGS = {"IN", "CC", "MD", "WDT", "WP", "WRB", "PRP", "EX", "POS", ":", "``"}
_VOICES = (ACTIVE, PASSIVE, BE)


def cues_of(tree: Tree) -> set[str]:
    """The main verb, the word that opens each main phrase, the function words, and the size."""
    words = [word.lower() for word in tree.leaves()]
    cues = {f"first:{words[0]}", f"size:{min(len(words) // 5, 5)}"}
    for node in frontier(outline(tree, complements=3)):
        if node.label() in _VOICES:
            cues.add(f"verb:{node.leaves()[-1].lower()}")
        elif node.leaves() and node.label() not in ("NP", "."):
            cues.add(f"{node.label()}:{node.leaves()[0].lower()}")
    cues |= {f"{tag}:{word.lower()}" for word, tag in tree.pos() if tag in _TELLING_TAGS}
    for phrase in tree.subtrees(lambda node: node.label() == "NP" and node.height() > 3):
        cues.add("NP>" + " ".join(child.label() for child in phrase[:4]))
    return cues
