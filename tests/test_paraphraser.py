"""The bundled models, used as a user would."""

import random

import pytest
import spacy
import torch
from nltk import Tree

from spacy_aesop import AesopError
from spacy_aesop.syntax.matching import follows
from spacy_aesop.syntax.words import plain_words

PICNIC = "We cancelled the picnic because it was raining."
FRONTED = "(ROOT (S (SBAR ) (, ) (NP ) (VP ) (. )))"
SENTENCES = [PICNIC, "How do I change my address?", "Send the report to Anna before Friday."]


def test_paraphrases_are_distinct_and_their_target_parses_are_true(nlp, read):
    for doc in nlp.pipe(SENTENCES):
        assert 1 <= len(doc._.paraphrases) <= 5
        texts = [doc.text, *doc._.paraphrases]
        assert len(set(map(plain_words, texts))) == len(texts)
        for parse, text in zip(doc._.target_parses, doc._.paraphrases, strict=True):
            assert follows(read(text).tree, Tree.fromstring(parse))


def test_every_candidate_is_returned_or_has_a_reason(nlp):
    doc = nlp(PICNIC)
    candidates = doc._.paraphrase_candidates
    returned = sorted((c for c in candidates if c["reason"] is None), key=lambda c: c["rank"])
    assert [c["text"] for c in returned] == doc._.paraphrases
    assert len(candidates) > len(returned)
    assert {c["origin"] for c in candidates} == {"rule", "generator"}
    for candidate in candidates:
        assert candidate["template"].startswith("(ROOT")
        assert ("generator" in candidate["scores"]) == (candidate["origin"] == "generator")


def test_results_depend_on_neither_the_batch_nor_global_random_state(nlp):
    before = random.getstate(), torch.get_rng_state()
    alone = [nlp(text)._.paraphrases for text in SENTENCES]
    assert random.getstate() == before[0] and torch.equal(torch.get_rng_state(), before[1])
    random.seed(5)
    assert [doc._.paraphrases for doc in nlp.pipe(SENTENCES)] == alone


def test_the_seed_varies_algorithm_1(rewrite):
    def tried(seed):
        doc = rewrite(PICNIC, retrieval="paper", control=2, k=4, m=2, seed=seed, verify=False)
        return [candidate["template"] for candidate in doc._.paraphrase_candidates]

    assert len(tried(0)) == 4 and tried(0) == tried(0) != tried(1)


@pytest.mark.parametrize("control", [2, 3, 4, "full", "skeleton"])
@pytest.mark.parametrize("retrieval", ["fit", "paper"])
def test_an_exemplar_steers_under_every_control(rewrite, control, retrieval):
    doc = rewrite(
        "We closed the park because it rained.",
        exemplars=["If it snows, I take the bus."],
        retrieval=retrieval,
        control=control,
    )
    assert doc._.paraphrases and doc._.paraphrases[0].split(", ")[0].endswith("it rained")


@pytest.mark.parametrize(
    "text",
    [PICNIC, "The match was stopped when the lights failed.", "Prices rise if oil is scarce."],
)
def test_an_exemplar_lends_its_order_and_not_its_pronoun_or_its_verb(rewrite, text):
    (parse,) = rewrite(text, exemplars=["If it snows, I stay home."])._.target_parses
    assert parse.startswith("(ROOT (S (SBAR ) (, ) (NP )")


@pytest.mark.parametrize("control", [2, 3, 4, "full", "skeleton"])
def test_a_template_steers_under_every_control(rewrite, control):
    assert rewrite(PICNIC, templates=[FRONTED], control=control)._.target_parses == [FRONTED]


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("The chef cooked the meal.", "The meal was"),
        ("The board will review the plan.", "The plan will be"),
    ],
)
def test_a_passive_exemplar_gives_a_passive_in_the_sources_tense(rewrite, text, opening):
    doc = rewrite(text, exemplars=["The window was broken by the boy."])
    assert doc._.paraphrases[0].startswith(opening)


def test_a_template_that_cannot_fit_gives_a_reason(rewrite):
    doc = rewrite("Dogs bark.", templates=["(SBARQ (WHADVP ) (SQ ) (. ))", FRONTED])
    assert doc._.paraphrases == []
    assert len([c for c in doc._.paraphrase_candidates if c["reason"]]) == 2


def test_length_binds(rewrite):
    text = "The roof of the barn was damaged because a tree fell on it."
    counts = {
        length: [len(p.split()) for p in rewrite(text, length=length)._.paraphrases]
        for length in ("shorter", "longer")
    }
    assert max(counts["shorter"]) < len(text.split()) < min(counts["longer"])


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("If it fails, send the log to help@example.org.", "help@example.org"),
        ("Run `make clean` before you install v2.10.3.", "`make clean`"),
        ("We sent {count} items to {user_name} on Monday.", "{user_name}"),
        ("Zbigniew Okonkwo-Lindqvist paid $1,250.50 after it broke.", "Okonkwo-Lindqvist"),
        ("The model writes </s> when the sentence ends.", "</s>"),
        ("The parser writes NP when it finds a noun.", "NP"),
    ],
)
def test_sentences_with_odd_strings_are_paraphrased_around_them(nlp, text, kept):
    paraphrases = nlp(text)._.paraphrases
    assert paraphrases and all(kept in paraphrase for paraphrase in paraphrases)


def test_keep_terms_and_entities_come_through(nlp, rewrite):
    text = "I want to buy a gift card for my sister."
    kept = rewrite(text, keep=["buy", "my sister"])._.paraphrases
    assert kept and all("buy" in p and "my sister" in p for p in kept)
    doc = nlp.make_doc(text)
    doc.ents = [doc.char_span(2, 6, label="WISH")]
    assert all("want" in p for p in nlp(doc)._.paraphrases)
    assert not all("want" in p for p in nlp(text)._.paraphrases)


def test_lower_case_unpunctuated_input_keeps_its_style(nlp):
    paraphrases = nlp("how do i change the address on my account")._.paraphrases
    assert paraphrases and all(p.islower() and p[-1].isalpha() for p in paraphrases)


def test_each_doc_of_a_batch_can_have_its_own_settings(nlp):
    steered, free = nlp.make_doc(PICNIC), nlp.make_doc(PICNIC)
    steered._.aesop_settings["templates"] = [FRONTED]
    steered, free = nlp.pipe([steered, free])
    assert steered._.target_parses == [FRONTED] and len(free._.paraphrases) > 1


@pytest.mark.parametrize("beams", [1, 3])
def test_the_torch_back_end_writes_what_ctranslate2_does(rewrite, beams):
    nlp = spacy.blank("en")
    text = "We will cancel the picnic if it rains."
    chosen = {"templates": [FRONTED], "beams": beams, "retrieval": "paper"}
    nlp.add_pipe("aesop_paraphraser", config={"backend": "torch", **chosen})
    slow, fast = nlp(text), rewrite(text, **chosen)
    assert slow._.paraphrases == fast._.paraphrases != []
    scores = [doc._.paraphrase_candidates[0]["scores"]["generator"] for doc in (slow, fast)]
    assert scores[0] == pytest.approx(scores[1], abs=0.05)


@pytest.mark.parametrize(
    "config",
    [
        *[{"n": 0}, {"k": "ten"}, {"beams": True}, {"control": 5}, {"length": "short"}],
        *[{"templates": ["(S (NP"]}, {"keep": [3]}, {"device": "tpu"}, {"verify": "no"}],
        *[{"seed": 0.5}, {"height": 0}, {"model": 3}, {"backend": "onnx"}, {"retrieval": "x"}],
    ],
)
def test_a_wrong_setting_is_refused_by_name_when_the_component_is_made(config):
    with pytest.raises(AesopError, match=f"`{next(iter(config))}`"):
        spacy.blank("en").add_pipe("aesop_paraphraser", config=config)


def test_a_setting_that_needs_a_reload_is_refused_for_one_call(rewrite):
    with pytest.raises(AesopError, match="`device` cannot be set here"):
        rewrite(PICNIC, device="cpu")


@pytest.mark.parametrize("factory", ["aesop_parser", "aesop_paraphraser"])
def test_a_pipeline_of_another_language_is_refused(factory):
    with pytest.raises(AesopError, match="for English"):
        spacy.blank("de").add_pipe(factory)
