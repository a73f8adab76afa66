"""Which templates to try for a sentence."""

import math
import random
from collections.abc import Callable, Mapping

from nltk import Tree

from ..generation.compact_format import slots_of
from ..retrieval.bank import Bank
from ..retrieval.fit import fitting_templates
from ..retrieval.sampler import sample_templates
from ..syntax.exemplars import exemplar_template
from ..syntax.matching import is_outline
from ..syntax.notation import read_template
from ..syntax.templates import Control, cut, slot_label
from ..syntax.trees import prune
from .job import Job

_EASY_WORDS = 14


def plan_templates(
    job: Job, exemplar_trees: Mapping[str, Tree], bank: Callable[[Control], Bank]
) -> list[Tree]:
    settings, control = job.settings, job.settings.control
    if job.is_steered:
        given = map(read_template, settings.templates)
        templates = [t if is_outline(t) else prune(cut(t, control), None) for t in given]
        exemplars = (exemplar_trees[text] for text in settings.exemplars)
        templates += [exemplar_template(tree, job.source.tree, control) for tree in exemplars]
    else:
        templates = list(map(Tree.fromstring, _retrieve(bank(control), job)))
    distinct: dict[tuple[str, ...], Tree] = {}
    for template in templates:
        distinct.setdefault(tuple(map(slot_label, slots_of(template))), template)
    return list(distinct.values())


def _retrieve(bank: Bank, job: Job) -> list[str]:
    settings, source = job.settings, job.source
    rng = random.Random(f"{settings.seed} {source.text}")
    if settings.retrieval == "paper":
        return sample_templates(bank, source.tree, settings.k, settings.m, rng)
    # Past that length a candidate costs more and is right far less often, so fewer are tried.
    share = 1 if settings.length else min(_EASY_WORDS / len(source.text.split()), 1) ** 2
    count = math.ceil(settings.k * share)
    return fitting_templates(bank, source, count, settings.m, settings.length, rng)
