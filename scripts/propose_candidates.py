"""Write the candidates that reach the verifier, in the plain form that it reads, for labelling."""

from pathlib import Path

import spacy
import srsly
import typer

from spacy_aesop.generation.surface import Surface
from spacy_aesop.syntax.literals import LITERAL


def main(sources: Path, output: Path, k: int = 8, model: str | None = None) -> None:
    nlp = spacy.blank("en")
    nlp.add_pipe("aesop_paraphraser", config={"n": k, "k": k, "model": model})
    lines = sources.read_text(encoding="utf-8").splitlines()
    docs = nlp.pipe(line for line in lines if not LITERAL.search(line))
    rows = (
        {
            "source": Surface(sentence.text).text,
            "candidate": Surface(candidate["text"]).text,
            "chance": candidate["scores"]["verifier"],
        }
        for doc in docs
        for sentence in doc.sents
        for candidate in sentence._.paraphrase_candidates
        if "verifier" in candidate["scores"]
    )
    srsly.write_jsonl(output, rows)


if __name__ == "__main__":
    typer.run(main)
