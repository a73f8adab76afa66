"""Registered corpus readers. The scripts of project.yml make their files."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.training import Example

from ..settings import checked
from .lessons import Corpus, as_example


def read_trees(path: str) -> Corpus:
    """Bracketed trees, for the parser."""

    def corpus(nlp: Language) -> Iterator[Example]:
        from .treebank import read_treebank

        for tree in read_treebank(Path(path)):
            yield as_example(nlp, "parser", tree, (len(tree.leaves()),))

    return corpus


def read_pairs(
    path: str,
    base: str,
    revision: str | None,
    rounds: float,
    seed: int = 0,
    format: dict[str, Any] | None = None,
) -> Corpus:
    """Pairs drawn from parsed groups, for a generator on `base`."""

    def corpus(nlp: Language) -> Iterator[Example]:
        from .groups import read_parsed_groups
        from .pairs import draw_lessons

        lessons = draw_lessons(read_parsed_groups(Path(path)), rounds, seed)
        return _encoded(nlp, lessons, base, revision, format)

    return corpus


def read_plain_pairs(
    path: str,
    base: str,
    revision: str | None,
    controls: list[Any],
    exemplar_share: float = 0.0,
    limit: int | None = None,
    seed: int = 0,
    format: dict[str, Any] | None = None,
) -> Corpus:
    """The first `limit` parsed pairs just as they are, each under one of `controls`."""
    controls = [checked("control", control) for control in controls]

    def corpus(nlp: Language) -> Iterator[Example]:
        from .groups import read_parsed_groups
        from .pairs import plain_lessons

        rows = read_parsed_groups(Path(path), limit)
        lessons = plain_lessons(rows, controls, exemplar_share, seed)
        return _encoded(nlp, lessons, base, revision, format)

    return corpus


def _encoded(nlp: Language, lessons: Iterable[Any], *generator: Any) -> Iterator[Example]:
    from ..generation.bart import LONGEST_PROMPT
    from ..generation.formats import generator_config, load_format

    prompts = load_format(generator_config(*generator))
    for prompt, text, shape in lessons:
        source, target = prompts.encode_prompt(prompt), prompts.encode_target(text, shape)
        if max(len(source), len(target)) <= LONGEST_PROMPT:
            yield as_example(nlp, "generator", (source, target), (len(target), len(source)))


def read_text_pairs(
    path: str,
    directed: bool = False,
    by_length: bool = False,
    renamed: float = 0.0,
    limit: int | None = None,
    seed: int = 0,
) -> Corpus:
    """Pairs for a VAE, from the first `limit` groups of a file that `spacy-aesop train` would take.

    If `directed`, only the first of a group is a source. `by_length` keeps the pairs whose
    lengths clearly differ. A share `renamed` get other names and numbers.
    """

    def corpus(nlp: Language) -> Iterator[Example]:
        from ..files.pairs import read_paraphrases
        from ..files.readers import Source
        from ..verification.eligibility import LONGEST_IN_CHARACTERS
        from .text_pairs import draw_text_pairs

        groups = read_paraphrases(Source(Path(path)), (None, None))[:limit]
        for pair in draw_text_pairs(groups, directed, by_length, renamed, seed):
            if max(map(len, pair)) <= LONGEST_IN_CHARACTERS:
                pieces = tuple(len(re.findall(r"\w{1,9}|\S", text)) for text in pair)
                yield as_example(nlp, "vae", pair, pieces)

    return corpus


def read_verdicts(path: str) -> Corpus:
    """Labelled candidates, for the verifier."""

    def corpus(nlp: Language) -> Iterator[Example]:
        from .verdicts import load_verdicts

        for verdict in load_verdicts(Path(path)):
            pieces = len(re.findall(r"\w{1,8}|\S", f"{verdict.source} {verdict.candidate}"))
            yield as_example(nlp, "verifier", verdict, (pieces,))

    return corpus
