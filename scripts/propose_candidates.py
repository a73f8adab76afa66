"""Write the generator's candidates in the plain form that the verifier reads, for labelling."""

from pathlib import Path

import spacy
import srsly
import typer
from nltk import Tree

from spacy_aesop.generation.surface import Surface
from spacy_aesop.syntax.literals import LITERAL
from spacy_aesop.syntax.words import is_near_copy
from spacy_aesop.verification.numbers import check_numbers
from spacy_aesop.verification.reading import Reading
from spacy_aesop.verification.repetition import check_repetition


def is_worth_reading(source: str, candidate: str) -> bool:
    """The verifier never meets what these checks reject. They need no parse."""
    pair = [Reading(text, Tree("ROOT", [])) for text in (source, candidate)]
    is_close = is_near_copy(pair[0].words, pair[1].words)
    return not (is_close or check_repetition(*pair) or check_numbers(*pair))


def main(sources: Path, output: Path, k: int = 7, model: str | None = None) -> None:
    nlp = spacy.blank("en")
    nlp.add_pipe("aesop_paraphraser", config={"n": k, "k": k, "verify": False, "model": model})
    lines = sources.read_text(encoding="utf-8").splitlines()
    docs = nlp.pipe(line for line in lines if not LITERAL.search(line))
    rows = (
        {"source": Surface(sentence.text).text, "candidate": Surface(candidate).text}
        for doc in docs
        for sentence in doc.sents
        for candidate in sentence._.paraphrases
        if is_worth_reading(sentence.text, candidate)
    )
    srsly.write_jsonl(output, rows)


if __name__ == "__main__":
    typer.run(main)
