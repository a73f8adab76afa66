"""What spacy-aesop is timed beside. Each function gives sentences a second."""

import time
from collections.abc import Callable, Sequence
from typing import Any
from unittest import mock

import spacy
import torch
import transformers
from benepar.integrations import spacy_plugin

from spacy_aesop.runtime import hub, store
from spacy_aesop.runtime.adapters import load_base, merge_trained
from spacy_aesop.syntax.benepar_adapter import build_on_base

Parsed = tuple[str, str, str]
"""A text, its full parse and its height-2 parse."""
CANDIDATES = 10


def _rate(work: Callable[[Any], Any], items: Sequence[Any]) -> float:
    start = time.perf_counter()
    for item in items:
        work(item)
    return len(items) / (time.perf_counter() - start)


def _bart_base() -> Any:
    config = store.read_config(store.BUNDLED / "generator")
    return hub.fetch(config["base"], config["revision"])


def _write(model: Any, inputs: Any, length: int, **options: Any) -> None:
    with torch.inference_mode():
        inputs = inputs.to(model.device)
        model.generate(**inputs, min_new_tokens=length, max_new_tokens=length, **options)


def papers_recipe(parsed: Sequence[Parsed], device: str) -> float:
    """BART-base in transformers, float32, 4 beams, ten candidates a sentence.

    It reads `source, full parse, target parse` and writes `target parse, paraphrase`. The paper's
    weights cannot be had, so the base model is made to write that many tokens, with the sentence's
    own parse and length standing for each target's. Its parsing is not charged.
    """
    tokenizer = transformers.AutoTokenizer.from_pretrained(_bart_base())
    bart = load_base(transformers.BartForConditionalGeneration, _bart_base()).eval().to(device)

    def paraphrase(row: Parsed) -> None:
        text, _, target = row
        prompts = [" <sep> ".join(row)] * CANDIDATES
        inputs = tokenizer(prompts, truncation=True, max_length=1024, return_tensors="pt")
        length = len(tokenizer(f"{target} <sep> {text}").input_ids)
        _write(bart, inputs, length, num_beams=4, no_repeat_ngram_size=0)

    return _rate(paraphrase, parsed)


def t5_with_ten_beams(parsed: Sequence[Parsed], device: str) -> float:
    """T5-base's shape with random weights, writing as many tokens as the source has, unchecked."""
    shape = {"d_model": 768, "d_ff": 3072, "num_layers": 12, "num_heads": 12}
    config = transformers.T5Config(**shape, decoder_start_token_id=0)
    t5 = transformers.T5ForConditionalGeneration(config).eval().to(device)
    tokenizer = transformers.AutoTokenizer.from_pretrained(_bart_base())

    def paraphrase(row: Parsed) -> None:
        inputs = tokenizer(row[0], return_tensors="pt")
        inputs["input_ids"] %= config.vocab_size
        length = inputs["input_ids"].shape[1]
        _write(t5, inputs, length, num_beams=CANDIDATES, num_return_sequences=CANDIDATES)

    return _rate(paraphrase, parsed)


def benepars_component(texts: Sequence[str]) -> float:
    """benepar's own spaCy component around the bundled weights. It takes a GPU if it sees one."""
    folder = store.BUNDLED / "parser"
    parser = build_on_base(store.read_config(folder))
    merge_trained(parser, folder)
    with mock.patch.object(spacy_plugin, "load_trained_model", return_value=parser.eval()):
        component = spacy_plugin.BeneparComponent("bundled")
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    component(nlp(texts[0]))
    return _rate(lambda text: component(nlp(text)), texts)
