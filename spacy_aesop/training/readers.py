"""Registered corpus readers. The scripts of project.yml make their files."""

import re
from collections.abc import Iterator
from pathlib import Path

from spacy.language import Language
from spacy.training import Example

from .lessons import Corpus, as_example


def read_trees(path: str) -> Corpus:
    """Bracketed trees, for the parser."""

    def corpus(nlp: Language) -> Iterator[Example]:
        from .treebank import read_treebank

        for tree in read_treebank(Path(path)):
            yield as_example(nlp, "parser", tree, (len(tree.leaves()),))

    return corpus


def read_pairs(path: str, base: str, revision: str | None, rounds: float, seed: int = 0) -> Corpus:
    """Pairs drawn from parsed groups, for a generator on `base`."""

    def corpus(nlp: Language) -> Iterator[Example]:
        from ..generation.labels import LABELS
        from ..generation.prompt import PromptFormat
        from ..runtime import hub
        from .groups import read_parsed_groups
        from .pairs import draw_lessons

        prompts = PromptFormat(hub.fetch(base, revision), list(LABELS))
        for prompt, text, shape in draw_lessons(read_parsed_groups(Path(path)), rounds, seed):
            source, target = prompts.encode_prompt(prompt), prompts.encode_target(text, shape)
            yield as_example(nlp, "generator", (source, target), (len(target), len(source)))

    return corpus


def read_verdicts(path: str) -> Corpus:
    """Labelled candidates, for the verifier."""

    def corpus(nlp: Language) -> Iterator[Example]:
        from .verdicts import load_verdicts

        for verdict in load_verdicts(Path(path)):
            pieces = len(re.findall(r"\w{1,8}|\S", f"{verdict.source} {verdict.candidate}"))
            yield as_example(nlp, "verifier", verdict, (pieces,))

    return corpus
