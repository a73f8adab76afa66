"""Time spacy-aesop, all stages included, beside its baselines in the same run.

python benchmarks/speed.py [--sentences FILE]
"""

import json
import multiprocessing
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Annotated, Any

import timings
import typer
from typer import Option

SHIPPED = Path(__file__).with_name("sentences.txt")
FIRST_USE = """import spacy
nlp = spacy.blank("en")
nlp.add_pipe("aesop_paraphraser", config={{"device": "{device}"}})
nlp("We cancelled the picnic because it was raining.")"""


def in_own_process(work: Any, *arguments: Any) -> Any:
    """So that the peak memory is that of `work` alone."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def seconds_to_run(code: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", f"{code}\nimport os; os._exit(0)"], check=True)
    return round(time.perf_counter() - start, 1)


def compared(ours: float, theirs: float) -> dict[str, float]:
    return {"sentences_per_second": round(theirs, 3), "ours_is_faster_by": round(ours / theirs, 1)}


def main(
    sentences: Annotated[Path, Option(help="One a line.")] = SHIPPED,
    first: Annotated[int, Option(min=1, help="How many of them to use.")] = 100,
    sample: Annotated[int, Option(min=1, help="How many the slow baselines get.")] = 10,
    stream: Annotated[int, Option(help="Also watch memory over this many sentences.")] = 0,
    document: Annotated[
        list[int] | None, Option(help="Also time a Doc of this many words.")
    ] = None,
    device: str = "cpu",
) -> None:
    lines = sentences.read_text(encoding="utf-8-sig").splitlines()
    texts = [line.strip() for line in lines if line.strip()][:first]
    seconds_to_run(FIRST_USE.format(device=device))  # Fills the cache.
    figures, parsed = in_own_process(timings.paraphraser, texts, device)
    figures["seconds_to_import_spacy_and_torch"] = seconds_to_run("import spacy, torch")
    figures["seconds_to_first_paraphrase"] = seconds_to_run(FIRST_USE.format(device=device))
    if stream:
        figures["peak_gb"] = in_own_process(timings.memory_along_a_stream, texts, stream, device)
    for words in document or []:
        figures[f"{words}_words"] = in_own_process(timings.one_document, texts, words, device)

    # Only now, since a child's peak memory starts from its parent's.
    import baselines

    # Evenly spread over the lengths, so that the sample stands for the whole.
    parsed.sort(key=lambda row: len(row[1]))
    count = min(sample, len(parsed))
    chosen = [parsed[int((i + 0.5) * len(parsed) / count)] for i in range(count)]
    for baseline in (baselines.papers_recipe, baselines.t5_with_ten_beams):
        rate = baseline(chosen, device)
        figures[baseline.__name__] = compared(figures["sentences_per_second"], rate)
    parsing = timings.parser(texts, device)
    figures["parser_sentences_per_second"] = round(parsing)
    figures["benepars_component"] = compared(parsing, baselines.benepars_component(texts))
    print(json.dumps(figures, indent=1))


if __name__ == "__main__":
    typer.run(main)
