import numpy as np
import pytest
from benepar.decode_chart import ChartDecoder
from hypothesis import given, settings
from hypothesis import strategies as st
from nltk import Tree
from strategies import trees

from spacy_aesop import AesopError
from spacy_aesop.evaluation.brackets import bracket_f1
from spacy_aesop.syntax.chart import best_charts
from spacy_aesop.syntax.matching import follows, realised
from spacy_aesop.syntax.notation import read_template
from spacy_aesop.syntax.templates import cut, outline, template_of
from spacy_aesop.syntax.trees import linearise, prune

NICE = Tree.fromstring("(ROOT (S (NP (DT this)) (VP (VBZ is) (ADJP (JJ nice))) (. .)))")
controls = st.sampled_from([2, 3, 4, "full", "skeleton"])


@pytest.mark.parametrize(
    ("height", "expected"),
    [
        (2, "(ROOT (S (NP ) (VP ) (. )))"),
        (3, "(ROOT (S (NP (DT )) (VP (VBZ ) (ADJP )) (. )))"),
        (4, "(ROOT (S (NP (DT )) (VP (VBZ ) (ADJP (JJ ))) (. )))"),
    ],
)
def test_pruning_gives_the_papers_figure_2(height, expected):
    assert linearise(prune(NICE, height)) == expected


@given(trees, controls)
def test_cutting_keeps_every_word_in_order(tree, control):
    assert cut(tree, control).leaves() == outline(tree).leaves() == tree.leaves()


@given(trees, controls)
def test_a_tree_follows_its_own_template(tree, control):
    template = template_of(tree, control)
    assert follows(tree, template)
    assert read_template(linearise(template)) == template


@given(trees, trees, controls)
def test_the_reported_template_is_true_whatever_was_asked(tree, other, control):
    assert follows(tree, prune(realised(tree, template_of(other, control)), None))


def test_an_outline_binds_the_voice_and_not_the_tense(read):
    passive = template_of(read("The ball was kicked by a boy.").tree, "skeleton")
    assert follows(read("The plan will be reviewed by the board in May.").tree, passive)
    assert not follows(read("The board has voted by post.").tree, passive)


@pytest.mark.parametrize(
    "written", ["(S (NP) (VP))", "(TOP (S (NP-SBJ (PRP)) (VP)))", "( (S (NP we)\n (VP left)) )"]
)
def test_templates_are_read_as_people_write_them(written):
    assert linearise(prune(read_template(written), 2)) == "(ROOT (S (NP ) (VP )))"


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("(ROOT (S (NP )", r"expected '\)' at character 15"),
        ("(S (NP ))) ", "unexpected '\\)' after the last bracket at character 10"),
        ("(S (NOUN ))", "unknown label 'NOUN' at character 5"),
        ("NP VP", r"expected '\(' at character 1"),
        ("(S NP VP)", "NP needs brackets of its own at character 4"),
        ("(ROOT )", "expected a node under ROOT"),
        ("(S " * 500 + ")" * 500, "more than 60 levels"),
    ],
)
def test_a_malformed_template_is_refused_with_the_place(written, message):
    with pytest.raises(AesopError, match=message):
        read_template(written)


@settings(max_examples=500)
@given(st.lists(st.sampled_from(["(", ")", "(S", "(NP", "(ROOT", " ", "x", "\n", "(-", "é"])))
def test_the_template_reader_gives_a_tree_or_its_own_error(pieces):
    try:
        template = read_template("".join(pieces))
    except AesopError as error:
        assert "at character" in str(error)
    else:
        assert template.label() == "ROOT" and len(template) == 1


@pytest.mark.parametrize("length", [1, 2, 7, 15])
def test_our_cky_agrees_with_benepars(length):
    decoder = ChartDecoder({"": 0, "A": 1, "B": 2})
    scores = np.random.default_rng(length).normal(size=(5, length, length, 3)).astype("float32")
    scores[..., 0] = 0
    leaves = [(f"w{i}", "T") for i in range(length)]
    expected = [decoder.tree_from_scores(chart, leaves) for chart in scores]
    scores[:, 0, -1, 0] = -1e9
    charts = best_charts(scores.max(-1), scores.argmax(-1))
    assert [decoder.tree_from_chart(chart, leaves) for chart in charts] == expected


def test_bracket_f1_ignores_punctuation_and_tags():
    guess = Tree.fromstring("(ROOT (S (NP (NN this)) (VP (VBZ is) (NP (JJ nice)) (. .))))")
    assert bracket_f1([guess], [NICE]) == 0.75
