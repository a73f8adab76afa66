"""parse -> retrieve templates -> generate -> verify -> rank, in rounds."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

from nltk import Tree

from ..generation.protocol import Generated
from ..generation.surface import Surface
from ..syntax.matching import follows, realised
from ..syntax.trees import linearise, prune
from ..syntax.words import difference, is_near_copy, plain_words
from ..verification.candidate import Candidate
from ..verification.checks import first_fault
from ..verification.eligibility import LONGEST_IN_CHARACTERS, reason_to_skip
from ..verification.length import check_length
from ..verification.reading import Reading
from ..verification.terms import check_terms, quoted_phrases
from .job import Job, Request, Result
from .models import Models
from .planning import plan_templates

_SENTENCES_AT_ONCE = 128
Parse = Callable[[Sequence[str]], list[Tree]]


@dataclass
class _Attempt:
    job: Job
    template: Tree
    plain: str
    candidate: Candidate


class Paraphraser:
    def __init__(self, models: Models, parse: Parse) -> None:
        self._models, self._parse = models, parse

    def run(self, requests: Sequence[Request]) -> list[Result]:
        distinct = list(dict.fromkeys(requests))
        results: dict[Request, Result] = {}
        for start in range(0, len(distinct), _SENTENCES_AT_ONCE):
            results |= self._run_batch(distinct[start : start + _SENTENCES_AT_ONCE])
        return [results[request] for request in requests]

    def _run_batch(self, requests: list[Request]) -> dict[Request, Result]:
        results, surfaces = {}, {}
        for request in requests:
            if len(request.text) > LONGEST_IN_CHARACTERS:
                results[request] = Result.skipped(f"too long: over {LONGEST_IN_CHARACTERS} characters")
            elif reason := reason_to_skip((surface := Surface(request.text)).text):
                results[request] = Result.skipped(reason)
            else:
                surfaces[request] = surface
        jobs = self._start(surfaces)
        while tries := [(job, t) for job in jobs.values() for t in job.next_templates()]:
            attempts = self._generate(tries)
            self._check_by_rule([a for a in attempts if a.candidate.reason is None])
            self._verify([a for a in attempts if a.candidate.reason is None and a.job.settings.verify])
        return results | {request: job.result() for request, job in jobs.items()}

    def _start(self, surfaces: dict[Request, Surface]) -> dict[Request, Job]:
        exemplars = [text for request in surfaces for text in request.settings.exemplars]
        texts = list(dict.fromkeys([*(surface.text for surface in surfaces.values()), *exemplars]))
        trees = dict(zip(texts, self._parse(texts), strict=True))
        jobs = {}
        for request, surface in surfaces.items():
            source = Reading(surface.text, trees[surface.text])
            marked = surface.locate([*request.settings.keep, *surface.marked_terms])
            protected = (*marked, *surface.locate(request.entities))
            terms = [source.text[start:end] for start, end in protected] + quoted_phrases(source.text)
            job = jobs[request] = Job(request.settings, surface, source, terms, marked)
            job.untried = plan_templates(source, request.settings, trees, self._models.bank)
        return jobs

    def _generate(self, tries: list[tuple[Job, Tree]]) -> list[_Attempt]:
        attempts = []
        for beams, group in groupby(tries, lambda attempt: attempt[0].settings.beams):
            batch = list(group)
            outputs = self._models.generator().generate([job.prompt(t) for job, t in batch], beams)
            attempts += [_record(*tried, output) for tried, output in zip(batch, outputs, strict=True)]
        return attempts

    def _check_by_rule(self, attempts: list[_Attempt]) -> None:
        trees = self._parse([attempt.plain for attempt in attempts])
        for attempt, tree in zip(attempts, trees, strict=True):
            job, candidate = attempt.job, attempt.candidate
            candidate.target_parse = linearise(prune(realised(tree, attempt.template), None))
            if not job.settings.verify:
                continue
            if job.is_steered and not follows(tree, attempt.template):
                candidate.reason = "template: it does not fit this sentence"
            else:
                candidate.reason = first_fault(job.source, Reading(attempt.plain, tree))

    def _verify(self, attempts: list[_Attempt]) -> None:
        if not attempts:
            return
        verifier = self._models.verifier()
        chances = verifier.score([(attempt.job.source.text, attempt.plain) for attempt in attempts])
        for attempt, chance in zip(attempts, chances, strict=True):
            # Rounded, so that the padding of a batch cannot reorder two candidates.
            attempt.candidate.scores["verifier"] = chance = round(chance, 3)
            if chance < verifier.threshold:
                attempt.candidate.reason = "verifier: the meaning or the grammar is in doubt"


def _record(job: Job, template: Tree, output: Generated) -> _Attempt:
    plain = job.surface.in_style(output.text)
    words = plain_words(plain)
    scores = {
        "generator": round(math.exp(output.log_probability), 3),
        "difference": difference(job.source.words, words),
    }
    text = job.surface.restore(plain) if words else ""
    candidate = Candidate(text, linearise(template), "", scores, _fault_in_text(job, plain))
    job.candidates.append(candidate)
    job.seen.add(words)
    return _Attempt(job, template, plain, candidate)


def _fault_in_text(job: Job, plain: str) -> str | None:
    """What needs no parse."""
    words, settings = plain_words(plain), job.settings
    if not words:
        return "generator: it wrote no whole sentence"
    if words == job.source.words:
        return "copy: the same words as the source"
    if words in job.seen and not job.is_steered:
        return "duplicate: the same words as an earlier candidate"
    if not settings.verify:
        return None
    if not job.is_steered and not settings.length and is_near_copy(job.source.words, words):
        return "copy: too close to the source"
    if fault := check_length(settings.length, job.source.text, plain):
        return f"length: {fault}"
    return f"keep: {fault}" if (fault := check_terms(job.terms, plain)) else None
