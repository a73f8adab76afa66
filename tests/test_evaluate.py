import json
from pathlib import Path

import pytest
from nltk import Tree
from spacy.training import Example

from spacy_aesop.errors import AesopError
from spacy_aesop.evaluation.distance import mean_distance, template_distances
from spacy_aesop.evaluation.overlap import overlap_scores
from spacy_aesop.files.aligned import read_aligned

REFERENCES = "the boats were damaged by the storm .\nwe left because it was late .\n"
SOURCES = "the storm damaged the boats .\nit was late , so we left .\n"


def write(**files):
    for name, text in files.items():
        Path(name).write_text(text, encoding="utf-8")
    return [word for name in files for word in (f"--{name}", name)]


def test_outputs_equal_to_their_references_score_in_full(run):
    templates = "(ROOT (S (NP ) (VP ) (. )))\n(ROOT (S (PP ) (NP ) (VP ) (. )))\n"
    flags = write(
        outputs=REFERENCES,
        references=REFERENCES,
        sources=SOURCES,
        templates=templates,
    )
    scores = json.loads(run("evaluate", *flags, "--json"))
    assert {scores[name] for name in ("bleu", "rouge1", "rouge2", "rougeL", "rougeL_paper")} == {
        100
    }
    assert scores["ted_r"] == 0
    assert scores["ted_e"] == scores["ted_e2"] == 0.5
    assert scores["ibleu"] == pytest.approx(80 - 0.2 * scores["self_bleu"], abs=0.01)


def test_the_papers_rouge_l_takes_a_root_of_precision_and_recall():
    scores = overlap_scores(["a b c d"], ["a b x y"])
    assert scores["rougeL"] == 50
    assert scores["rougeL_paper"] == pytest.approx(100 * 0.5 ** (1 / 1.2))


def test_bleu_ignores_case_and_tokenises_only_on_request():
    pair = ["We left because it was late."], ["we left because it was late ."]
    assert overlap_scores(*pair)["bleu"] < 70
    assert overlap_scores(*pair, tokenise=True)["bleu"] == 100


def test_tree_distance_counts_labels_down_to_the_templates_height():
    tree = Tree.fromstring("(ROOT (S (NP (PRP We)) (VP (VBD left))))")
    other = Tree.fromstring("(ROOT (S (NP (DT The) (NNS men)) (VP (VBD went))))")
    assert mean_distance([tree], [other]) == 2
    assert template_distances([tree], [Tree.fromstring("(ROOT (S (NP ) (VP )))")])["ted_e"] == 0


def test_files_of_unequal_length_are_refused_with_both_counts(run):
    flags = write(outputs=SOURCES + "one more .\n", references=REFERENCES)
    with pytest.raises(AesopError, match="has 3 lines and references has 2"):
        run("evaluate", *flags)


@pytest.mark.parametrize(
    ("outputs", "expected"),
    [("a\r\nb\r\n\r\n", ["a", "b"]), ("\ufeffa\nb", ["a", "b"]), ("a\n\n", ["a", ""])],
)
def test_an_empty_output_keeps_its_row(tmp_path, outputs, expected):
    paths = {role: tmp_path / role for role in ("outputs", "references")}
    paths["outputs"].write_bytes(outputs.encode())
    paths["references"].write_text("x\ny\n")
    assert read_aligned(paths, "utf-8")["outputs"] == expected


def test_the_scorer_compares_with_the_references_paraphrase(nlp):
    texts = ["The storm damaged the boats.", "Hello."]
    examples = [Example(nlp.make_doc(text), nlp.make_doc(text)) for text in texts]
    for example in examples:
        example.reference._.paraphrases = nlp(example.text)._.paraphrases or [example.text]
    scores = nlp.evaluate(examples)
    assert scores["paraphrase_coverage"] == 0.5
    assert scores["paraphrase_self_bleu"] < scores["paraphrase_bleu"] == 1
