"""Measure how well templates, a passive exemplar and `length` steer the output.

    python benchmarks/control.py [--sentences FILE]

A sentence with no output counts as a miss.
"""

import json
import re
from pathlib import Path
from statistics import mean

import spacy
import typer
from nltk import Tree

from spacy_aesop.syntax.trees import prune

HERE = Path(__file__).parent
PASSIVE_EXEMPLAR = "The window was broken by the boy."
PASSIVE = re.compile(r"\b(?:is|are|was|were|be|been|being)(?:n't)? (?:\w+ ){1,5}by\b")


def read(path: Path) -> list[str]:
    return [line.strip() for line in path.read_text("utf-8-sig").splitlines() if line.strip()]


def top_labels(parse: str) -> list[str]:
    """Height 2, without the last stop, which follows the source and not the template."""
    top = prune(Tree.fromstring(parse.splitlines()[0]), 2)[0]
    return [top.label(), *(child.label() for child in top if child.label() != ".")]


def main(sentences: Path = HERE / "sentences.txt", first: int = 100) -> None:
    texts = read(sentences)[:first]
    nlp, parser = spacy.blank("en"), spacy.blank("en")
    nlp.add_pipe("aesop_paraphraser")
    parser.add_pipe("aesop_parser")

    def run(inputs: list[str], **settings: object) -> list:
        return list(nlp.pipe(inputs, component_cfg={"aesop_paraphraser": settings}))

    docs = run(texts)
    tried = [c for d in docs for c in d._.paraphrase_candidates if c["origin"] == "generator"]
    parsed = parser.pipe(candidate["text"] for candidate in tried)
    obeyed = [
        bool(c["text"]) and top_labels(doc._.pruned_parse) == top_labels(c["template"])
        for c, doc in zip(tried, parsed, strict=True)
    ]
    passives = run(read(HERE / "transitive.txt"), exemplars=[PASSIVE_EXEMPLAR])
    figures = {
        "has_a_paraphrase": mean(bool(doc._.paraphrases) for doc in docs),
        "generator_obeys_height_2": mean(obeyed),
        "passive": mean(any(map(PASSIVE.search, doc._.paraphrases)) for doc in passives),
    }
    for length, sign in {"shorter": -1, "longer": 1}.items():
        firsts = [
            (d.text, (d._.paraphrases or [d.text])[0]) for d in run(texts, length=length, n=1)
        ]
        figures[length] = mean(
            (len(new.split()) - len(old.split())) * sign > 0 for old, new in firsts
        )
    print(json.dumps({name: round(share, 3) for name, share in figures.items()}, indent=1))


if __name__ == "__main__":
    typer.run(main)
