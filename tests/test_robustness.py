import json
from pathlib import Path

import pytest
import spacy
from spacy.language import Language

from spacy_aesop.errors import AesopError

PICNIC = "We cancelled the picnic because it was raining."


@Language.component("first_word_classifier")
def by_first_word(doc):
    is_ours = doc[0].text == "We"
    doc.cats = {"<b>ours</b>": float(is_ours), "other": float(not is_ours)}
    return doc


@pytest.fixture
def classifier(run):
    nlp = spacy.blank("en")
    nlp.add_pipe("first_word_classifier")
    nlp.to_disk("classifier")
    Path("test.csv").write_text(f"text,label\n{PICNIC},<b>ours</b>\nHello,<b>ours</b>\n")
    return "classifier"


def test_flips_are_counted_and_traced_to_their_templates(run, classifier, nlp):
    doc = nlp(PICNIC)
    flipped = [text for text in doc._.paraphrases if not text.startswith("We ")]
    report = json.loads(run("robustness", classifier, "test.csv", "--json"))
    assert flipped and [flip["paraphrase"] for flip in report["flips"]] == flipped
    assert (report["texts"], report["paraphrased"]) == (2, 1)
    assert (report["accuracy_on_all_texts"], report["accuracy_before"]) == (50, 100)
    kept = 1 - len(flipped) / len(doc._.paraphrases)
    assert report["accuracy_after"] == pytest.approx(100 * kept, abs=0.1)
    assert sum(row["flips"] for row in report["templates"]) == len(flipped)
    assert {row["template"] for row in report["templates"]} <= set(doc._.target_parses)


def test_the_terminal_and_the_page_show_the_flips_and_labels_stay_text(run, classifier):
    shown = run("robustness", classifier, "test.csv", "-n", "1", "--output", "report.html")
    page = Path("report.html").read_text(encoding="utf-8")
    assert PICNIC in shown and "[<b>ours</b>]" in shown and "(ROOT" in shown
    assert PICNIC in page and "&lt;b&gt;ours" in page and "<b>" not in page


def test_labels_that_the_classifier_lacks_are_named(run, classifier):
    Path("test.csv").write_text(f"text,label\n{PICNIC},sad\n")
    with pytest.raises(AesopError, match="labelled sad.*other"):
        run("robustness", classifier, "test.csv")


def test_a_pipeline_that_classifies_nothing_is_refused(run, classifier):
    spacy.blank("en").to_disk("blank")
    with pytest.raises(AesopError, match="no text classifier"):
        run("robustness", "blank", "test.csv")
