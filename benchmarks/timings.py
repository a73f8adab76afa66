"""Timing spacy-aesop itself. Each function is meant for a fresh process."""

import resource
import sys
import time
from collections import Counter
from functools import wraps
from itertools import cycle, islice
from statistics import mean, median
from typing import Any

import spacy

WARM_UP = "We load the models before we start the clock."


def _pipeline(factory: str, device: str) -> Any:
    nlp = spacy.blank("en")
    nlp.add_pipe(factory, config={"device": device})
    nlp(WARM_UP)
    return nlp


def _seconds(work: Any, *arguments: Any) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def _peak_gb() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e9, 2)


def _clock_stages() -> Counter[str]:
    from spacy_aesop.engine import paraphraser
    from spacy_aesop.generation.bart import BartGenerator
    from spacy_aesop.syntax.parser import Parser
    from spacy_aesop.verification.verifier import Verifier

    spent: Counter[str] = Counter()

    def clock(stage: str, owner: Any, name: str) -> None:
        plain = getattr(owner, name)

        @wraps(plain)
        def clocked(*arguments: Any) -> Any:
            start = time.perf_counter()
            result = plain(*arguments)
            spent[stage] += time.perf_counter() - start
            return result

        setattr(owner, name, clocked)

    clock("parse", Parser, "parse")
    clock("retrieve", paraphraser, "plan_templates")
    clock("generate", BartGenerator, "generate")
    clock("verify", Verifier, "score")
    return spent


def paraphraser(texts: list[str], device: str) -> tuple[dict, list[tuple[str, str, str]]]:
    nlp = _pipeline("aesop_paraphraser", device)
    spent, docs = _clock_stages(), []
    seconds = _seconds(docs.extend, nlp.pipe(texts))
    spent["rules, checks and annotation"] = seconds - spent.total()
    figures = {
        "sentences": len(docs),
        "sentences_per_second": round(len(docs) / seconds, 2),
        "paraphrases_per_sentence": round(mean(len(doc._.paraphrases) for doc in docs), 2),
        "share_of_time": {stage: round(part / seconds, 2) for stage, part in spent.items()},
        "peak_memory_gb": _peak_gb(),
        "median_seconds_for_one_sentence": round(median(_seconds(nlp, t) for t in texts[:12]), 2),
    }
    return figures, [(doc.text, doc._.full_parse, doc._.pruned_parse) for doc in docs]


def parser(texts: list[str], device: str) -> float:
    return len(texts) / _seconds(list, _pipeline("aesop_parser", device).pipe(texts))


def memory_along_a_stream(texts: list[str], count: int, device: str) -> dict[int, float]:
    """The peak after each tenth of `count` sentences. Numbers keep the repeats distinct."""
    stream = (f"{text} ({number})" for number, text in enumerate(islice(cycle(texts), count)))
    docs = enumerate(_pipeline("aesop_paraphraser", device).pipe(stream), 1)
    return {done: _peak_gb() for done, _ in docs if done % max(count // 10, 1) == 0}


def one_document(texts: list[str], words: int, device: str) -> dict[str, float]:
    """Paragraphs of `texts` over and over. Repeats within a Doc reach the models only once."""
    nlp, paragraph = _pipeline("aesop_paraphraser", device), " ".join(texts[:5]) + "\n\n"
    seconds = _seconds(nlp, paragraph * (words // len(paragraph.split())))
    return {"seconds": round(seconds, 1), "peak_memory_gb": _peak_gb()}
