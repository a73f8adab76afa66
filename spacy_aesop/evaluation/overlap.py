"""How many words outputs share with their references, from 0 to 100, as the paper counts them."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Any

import sacrebleu
from nltk.translate.meteor_score import single_meteor_score
from rouge_score.rouge_scorer import RougeScorer
from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a

_ROUGES = ("rouge1", "rouge2", "rougeL")
# The paper's ROUGE-L takes this root of precision and of recall.
_PAPER_ROOT = 1.2
_IBLEU_ALPHA = 0.8


def overlap_scores(
    outputs: Sequence[str],
    references: Sequence[str],
    sources: Sequence[str] | None = None,
    tokenise: bool = False,
) -> dict[str, float]:
    scores = {"bleu": bleu(outputs, references, tokenise), **rouges(outputs, references)}
    scores["meteor"] = meteor(outputs, references, tokenise)
    scores["sumo"] = sumo(outputs, references)
    if sources is not None:
        scores["self_sumo"] = sumo(outputs, sources)
        scores["self_bleu"] = bleu(outputs, sources, tokenise)
        scores["ibleu"] = _IBLEU_ALPHA * scores["bleu"] - (1 - _IBLEU_ALPHA) * scores["self_bleu"]
    return scores


def bleu(outputs: Sequence[str], references: Sequence[str], tokenise: bool = False) -> float:
    metric = sacrebleu.BLEU(lowercase=True, force=True, tokenize="13a" if tokenise else "none")
    return min(metric.corpus_score(outputs, [references]).score, 100.0)


def rouges(outputs: Sequence[str], references: Sequence[str]) -> dict[str, float]:
    scorer = RougeScorer(list(_ROUGES), use_stemmer=True)
    rows = [scorer.score(*pair) for pair in zip(references, outputs, strict=True)]
    scores = {name: 100 * fmean(row[name].fmeasure for row in rows) for name in _ROUGES}
    return scores | {"rougeL_paper": 100 * fmean(_rooted_f(row["rougeL"]) for row in rows)}


def _rooted_f(score: Any) -> float:
    precision, recall = score.precision ** (1 / _PAPER_ROOT), score.recall ** (1 / _PAPER_ROOT)
    return 2 * precision * recall / (precision + recall) if precision else 0.0


def sumo(outputs: Sequence[str], others: Sequence[str]) -> float:
    """Cordeiro, Dias and Brazdil's measure: 0 both for a copy and for no word in common."""

    def of_pair(*texts: str) -> float:
        first, second = (Counter(re.findall(r"\w+", text.lower())) for text in texts)
        if not (links := (first & second).total()):
            return 0.0
        spread = math.log2(first.total() * second.total() / links**2) / 2
        return spread if spread <= 1 else math.exp(-3 * spread)

    return 100 * fmean(of_pair(*pair) for pair in zip(outputs, others, strict=True))


class _NoSynonyms:
    """In place of WordNet, which is a separate download and so would make scores differ."""

    def synsets(self, word: str) -> list[Any]:
        return []


def meteor(outputs: Sequence[str], references: Sequence[str], tokenise: bool = False) -> float:
    spaced = Tokenizer13a() if tokenise else str
    return 100 * fmean(
        single_meteor_score(*(spaced(text).split() for text in pair), wordnet=_NoSynonyms())
        for pair in zip(references, outputs, strict=True)
    )
