from pathlib import Path

import pytest
import spacy
from nltk import Tree
from spacy.util import load_config

from spacy_aesop.errors import AesopError
from spacy_aesop.generation.formats import generator_config, load_format
from spacy_aesop.generation.prompt import Prompt
from spacy_aesop.runtime.store import BUNDLED, read_config
from spacy_aesop.syntax.sentence import ParsedSentence

PARSE = "(ROOT (S (NP (PRP We)) (VP (VBD left))))"
TEMPLATE = "(ROOT (S (NP ) (VP )))"


def written(**switches):
    bundled = read_config(BUNDLED / "generator")
    config = generator_config(bundled["base"], bundled["revision"], {"name": "paper", **switches})
    prompts, template = load_format(config), Tree.fromstring(TEMPLATE)
    source = ParsedSentence("We left", Tree.fromstring(PARSE))
    target = prompts.encode_target("We went", template)
    assert prompts.decode(target) == "We went"
    return [
        "".join(prompts.vocabulary[token] for token in ids).replace("Ġ", " ").replace("aesop:", "")
        for ids in (prompts.encode_prompt(Prompt(source, template)), target)
    ]


def test_the_papers_format_holds_both_parses_and_writes_the_target_parse_first():
    assert written() == [
        f"<s> We left<<sep>> {PARSE}<<sep>> {TEMPLATE}</s>",
        f" {TEMPLATE}<<sep>> We went</s>",
    ]


def test_an_ablation_leaves_its_parse_out():
    assert written(source_parse=False, template_in_decoder=False) == [
        f"<s> We left<<sep>> {TEMPLATE}</s>",
        " We went</s>",
    ]


def test_an_unknown_switch_is_refused_by_name():
    with pytest.raises(AesopError, match="no `source_tree`"):
        written(source_tree=False)


def test_the_static_baseline_is_an_overlay(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    overlay = load_config(Path(__file__).parent.parent / "configs" / "static.cfg")
    doc = spacy.load(tmp_path, config=overlay)("We left because it was late.")
    tried = {candidate["template"] for candidate in doc._.paraphrase_candidates}
    assert tried == set(overlay["components"]["aesop_paraphraser"]["templates"])
