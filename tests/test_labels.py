"""Carrying categories, entities and spans over to a paraphrase."""

import re

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, Span

from spacy_aesop.augmentation.annotations import carry_over

NLP = spacy.blank("en")
MARK = re.compile(r"\[(.+?)\|(\w+)\]")


def unmarked(marked):
    return MARK.sub(r"\1", marked)


def labelled(marked):
    doc = NLP(unmarked(marked))
    starts = ((len(unmarked(marked[: m.start()])), m) for m in MARK.finditer(marked))
    doc.ents = [doc.char_span(start, start + len(m[1]), m[2]) for start, m in starts]
    return doc


def entities(doc):
    return [(ent.start_char, ent.text, ent.label_) for ent in doc.ents]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Fly from [Oslo|from] to [Lima|to].", "Fly to [Lima|to] from [Oslo|from]."),
        ("Rate it [5|value] out of [5|best].", "Out of [5|best], rate it [5|value]."),
        ("Book [2|seats] seats at [2|time].", "At [2|time], book [2|seats] seats."),
        ("Go from [York|a] to [New York|b].", "Go to [New York|b] from [York|a]."),
        ("[Ann|who] called, so call [Ann|who].", "Call [Ann|who], since [Ann|who] called."),
        ("Play the song [play|title] now.", "Now, please put on the song [play|title]."),
        ("[Ann|agent] hired [Bob|patient].", "[Bob|patient] was hired by [Ann|agent]."),
        ("I met [Ann|who] in [Rome|where].", "[Rome|where] is where I met [Ann|who]."),
    ],
)
def test_entities_are_found_again(source, expected):
    assert entities(carry_over(labelled(source), unmarked(expected), NLP)) == entities(
        labelled(expected)
    )


@pytest.mark.parametrize(
    ("source", "paraphrase"),
    [
        ("Fly from [Oslo|from] to [Lima|to].", "Fly from Lima to Oslo."),
        ("Fly from [Oslo|from].", "Fly to Oslo."),
        ("[Ann|agent] hired [Bob|patient].", "Bob hired Ann."),
        ("Play [Help|song] now.", "Now play help."),
        ("Call [Ann|who].", "Call Anna."),
        ("Call [Ann|who].", "Ann is to be called, so call Ann."),
        ("Score [5|value] against [5|best].", "It is 5, 5."),
    ],
)
def test_a_lost_doubtful_or_swapped_entity_drops_the_paraphrase(source, paraphrase):
    assert carry_over(labelled(source), paraphrase, NLP) is None


def test_cats_ids_and_overlapping_spans_are_carried_and_token_labels_are_not():
    words = ["Tomorrow", "call", "Bank", "of", "Peru"]
    doc = Doc(NLP.vocab, words, tags=["NN", "VB", "NNP", "IN", "NNP"], spaces=[True] * 4 + [False])
    doc.cats = {"call": 1.0, "pay": 0.0}
    doc.ents = [Span(doc, 2, 5, "ORG", kb_id="Q1", span_id="bank")]
    doc.spans["sc"] = [Span(doc, 2, 5, "ORG"), Span(doc, 4, 5, "GPE", span_id="peru")]
    doc.spans["sc"].attrs["by"] = "rule"
    doc.spans["none"] = []
    new = carry_over(doc, "Call Bank of Peru tomorrow", NLP)
    assert new.cats == doc.cats and new.cats is not doc.cats
    assert [(e.text, e.label_, e.kb_id_, e.id_) for e in new.ents] == [
        ("Bank of Peru", "ORG", "Q1", "bank")
    ]
    assert [(s.start, s.end, s.label_, s.id_) for s in new.spans["sc"]] == [
        (1, 4, "ORG", ""),
        (3, 4, "GPE", "peru"),
    ]
    assert new.spans["sc"].attrs == {"by": "rule"} and len(new.spans["none"]) == 0
    assert not new.has_annotation("TAG")


def test_unknown_entities_stay_unknown_and_known_absence_stays_known():
    assert {t.ent_iob_ for t in carry_over(NLP("Call me now."), "Now call me.", NLP)} == {""}
    assert {t.ent_iob_ for t in carry_over(labelled("Call me now."), "Now call me.", NLP)} == {"O"}


PHRASES = ["from [Oslo|from]", "to [Oslo|to]", "at [2|time]", "for [2|size]", "with [Ann Lee|who]"]


@given(st.permutations(PHRASES), st.permutations(PHRASES))
def test_phrases_keep_their_labels_in_any_order(first, second):
    source, expected = (labelled(f"Go {' '.join(order)} now.") for order in (first, second))
    new = carry_over(source, expected.text, NLP)
    assert entities(new) == entities(expected)
