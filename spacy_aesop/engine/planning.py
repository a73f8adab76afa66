"""Which templates to try for a sentence."""

import random
from collections.abc import Callable, Mapping

from nltk import Tree

from ..generation.prompt import slots_of
from ..retrieval.bank import Bank
from ..retrieval.fit import fitting_templates
from ..retrieval.sampler import sample_templates
from ..settings import Settings
from ..syntax.matching import is_outline
from ..syntax.notation import read_template
from ..syntax.sentence import ParsedSentence
from ..syntax.templates import Control, cut, template_of
from ..syntax.trees import prune


def plan_templates(
    source: ParsedSentence,
    settings: Settings,
    exemplar_trees: Mapping[str, Tree],
    bank: Callable[[Control], Bank],
) -> list[Tree]:
    control = settings.control
    if settings.templates or settings.exemplars:
        given = map(read_template, settings.templates)
        templates = [t if is_outline(t) else prune(cut(t, control), None) for t in given]
        templates += [template_of(exemplar_trees[text], control) for text in settings.exemplars]
    else:
        templates = list(map(Tree.fromstring, _retrieve(bank(control), source, settings)))
    distinct: dict[tuple[str, ...], Tree] = {}
    for template in templates:
        distinct.setdefault(slots_of(template), template)
    return list(distinct.values())


def _retrieve(bank: Bank, source: ParsedSentence, settings: Settings) -> list[str]:
    rng = random.Random(f"{settings.seed} {source.text}")
    if settings.retrieval == "paper":
        return sample_templates(bank, source.tree, settings.k, settings.m, rng)
    return fitting_templates(bank, source, settings.k, settings.m, settings.length, rng)
