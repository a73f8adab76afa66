import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk import Tree
from rouge_score.rouge_scorer import RougeScorer
from strategies import trees

from spacy_aesop.retrieval.bank import Bank, write_bank
from spacy_aesop.retrieval.fit import fitting_templates
from spacy_aesop.retrieval.ranker import Ranker
from spacy_aesop.retrieval.sampler import sample_templates
from spacy_aesop.syntax.sentence import ParsedSentence
from spacy_aesop.syntax.trees import linearise, prune

parses = trees.map(lambda tree: linearise(prune(tree, None)))


class Labels:
    def tokenize(self, text):
        return text.replace("(", " ").replace(")", " ").split()


def weighted_rouge(first, second):
    scores = RougeScorer(["rouge1", "rouge2", "rougeL"], tokenizer=Labels()).score(first, second)
    return sum(
        w * score.fmeasure for w, score in zip((0.2, 0.3, 0.5), scores.values(), strict=True)
    )


@given(st.lists(parses, min_size=1, max_size=12), parses, st.integers(1, 4))
def test_the_ranker_agrees_with_rouge_score(bank, query, count):
    expected = [weighted_rouge(parse, query) for parse in bank]
    best = Ranker(bank).most_similar(query, count)
    assert [score for _, score in best] == pytest.approx(sorted(expected, reverse=True)[:count])
    assert all(expected[place] == pytest.approx(score) for place, score in best)


def test_the_ranker_rules_out_no_best_parse_of_a_large_bank():
    rng = random.Random(0)
    labels = ["NP", "VP", "PP", "S", ",", *(f"rare{i}" for i in range(200))]
    weights = [100] * 5 + [1] * 200
    bank = [" ".join(rng.choices(labels, weights, k=rng.randint(1, 9))) for _ in range(600)]
    ranker = Ranker(bank)
    for query in bank[:5]:
        expected = sorted((weighted_rouge(parse, query) for parse in bank), reverse=True)[:3]
        assert [score for _, score in ranker.most_similar(query, 3)] == pytest.approx(expected)


def sentence(labels, words):
    pairs = zip(labels.split(), words.split(), strict=True)
    top = Tree("S", [Tree(label, [Tree("IN", [word])]) for label, word in pairs])
    return ParsedSentence(words, Tree("ROOT", [top]))


@pytest.fixture
def bank(tmp_path):
    common = [sentence("NP VP", "a b"), sentence("PP NP VP", "c b a")]
    rare = [sentence("NP VP", "x y"), sentence("SBAR NP VP", "z y x")]
    write_bank([common] * 4 + [rare], tmp_path)
    return Bank(tmp_path, 2)


def test_algorithm_1_samples_by_frequency(bank):
    source = sentence("NP VP", "x y").tree
    drawn = Counter(sample_templates(bank, source, 1, 1, random.Random(i))[0] for i in range(500))
    assert drawn["(ROOT (S (PP ) (NP ) (VP )))"] / 500 == pytest.approx(0.8, abs=0.06)


def test_algorithm_1_draws_on_each_similar_parse_without_repeats(bank):
    chosen = sample_templates(bank, sentence("NP VP", "x y").tree, 10, 5, random.Random(0))
    assert len(chosen) == len(set(chosen)) == 3


def test_the_words_of_a_sentence_outweigh_frequency_in_the_fit(bank):
    chosen = fitting_templates(bank, sentence("NP VP", "x y"), 1, 1, None, random.Random(0))
    assert chosen == ["(ROOT (S (SBAR ) (NP ) (VP )))"]
