"""Time spacy-aesop, all stages included, beside the AESOP paper's recipe in the same run.

    python benchmarks/speed.py [--sentences FILE]

The recipe is BART-base in transformers, float32, 4 beams, ten candidates a sentence, reading
`source, full parse, target parse` and writing `target parse, paraphrase`. The paper's weights
cannot be had, so the base model is made to write that many tokens. Its parsing is not charged.
"""

import json
import multiprocessing
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Annotated

import spacy
import typer

SHIPPED = Path(__file__).with_name("sentences.txt")
RECIPE_CANDIDATES = 10
RECIPE_BEAMS = 4


def time_ours(sentences: list[str], device: str) -> tuple[dict, list[tuple[str, str, str]]]:
    nlp = spacy.blank("en")
    nlp.add_pipe("aesop_paraphraser", config={"device": device})
    nlp("We load the models before we start the clock.")
    start = time.perf_counter()
    docs = list(nlp.pipe(sentences))
    seconds = time.perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (
        1 if sys.platform == "darwin" else 1024
    )
    figures = {
        "sentences": len(docs),
        "sentences_per_second": round(len(docs) / seconds, 2),
        "paraphrases_per_sentence": round(sum(len(d._.paraphrases) for d in docs) / len(docs), 2),
        "peak_memory_gb": round(peak / 1e9, 2),
    }
    return figures, [(doc.text, doc._.full_parse, doc._.pruned_parse) for doc in docs]


def time_recipe(parsed: list[tuple[str, str, str]], device: str) -> float:
    """Sentences a second. The sentence's own height-2 parse and length stand for each target's."""
    import torch
    from transformers import AutoTokenizer, BartForConditionalGeneration

    from spacy_aesop.runtime import hub, store
    from spacy_aesop.runtime.adapters import load_base

    config = store.read_config(store.BUNDLED / "generator")
    base = hub.fetch(config["base"], config["revision"])
    tokenizer = AutoTokenizer.from_pretrained(base)
    bart = load_base(BartForConditionalGeneration, base).eval().to(device)
    start = time.perf_counter()
    for text, full, target in parsed:
        prompts = [f"{text} <sep> {full} <sep> {target}"] * RECIPE_CANDIDATES
        length = len(tokenizer(f"{target} <sep> {text}").input_ids)
        inputs = tokenizer(prompts, truncation=True, max_length=1024, return_tensors="pt")
        with torch.inference_mode():
            bart.generate(
                **inputs.to(device),
                num_beams=RECIPE_BEAMS,
                no_repeat_ngram_size=0,
                min_new_tokens=length,
                max_new_tokens=length,
            )
    return len(parsed) / (time.perf_counter() - start)


def main(
    sentences: Annotated[Path, typer.Option(help="One a line.")] = SHIPPED,
    first: Annotated[int, typer.Option(help="How many of them to use.")] = 100,
    recipe_sample: Annotated[int, typer.Option(min=1, help="How many the slow recipe gets.")] = 10,
    device: str = "cpu",
) -> None:
    lines = sentences.read_text(encoding="utf-8-sig").splitlines()
    texts = [line.strip() for line in lines if line.strip()][:first]
    # In a process of its own, so that the peak memory is ours alone.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        figures, parsed = pool.submit(time_ours, texts, device).result()
    # Evenly spread over the lengths, so that the sample stands for the whole.
    parsed.sort(key=lambda row: len(row[1]))
    count = min(recipe_sample, len(parsed))
    sample = [parsed[int((i + 0.5) * len(parsed) / count)] for i in range(count)]
    recipe = time_recipe(sample, device)
    figures["recipe_sentences_per_second"] = round(recipe, 3)
    figures["times_the_recipe"] = round(figures["sentences_per_second"] / recipe, 1)
    print(json.dumps(figures, indent=1))


if __name__ == "__main__":
    typer.run(main)
