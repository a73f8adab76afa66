from hypothesis import strategies as st
from nltk import Tree

leaves = st.builds(
    lambda tag, word: Tree(tag, [word]),
    st.sampled_from(["DT", "NN", "PRP", "VBD", "VBN", "VB", "MD", "IN", "RB", ",", "."]),
    st.sampled_from(["it", "was", "seen", "by", "dogs"]),
)
labels = st.sampled_from(["S", "SQ", "SBARQ", "NP", "VP", "PP", "SBAR"])


def _phrases(children):
    return st.builds(Tree, labels, st.lists(children, min_size=1, max_size=4))


trees = _phrases(st.recursive(leaves, _phrases, max_leaves=8)).map(lambda top: Tree("ROOT", [top]))
