"""parse -> retrieve templates -> generate -> verify -> rank, in rounds."""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from nltk import Tree

from ..generation.prompt import Prompt
from ..generation.surface import Surface
from ..syntax.matching import follows
from ..syntax.templates import cut
from ..syntax.trees import prune
from ..verification.eligibility import LONGEST_IN_CHARACTERS, reason_to_skip
from .attempt import Attempt
from .drafting import first_drafts, last_drafts, second_drafts, steered_drafts
from .job import Job, Request, Result
from .models import Models
from .planning import plan_templates

_SENTENCES_AT_ONCE = 128
Parse = Callable[[Sequence[str]], list[Tree]]


class Paraphraser:
    def __init__(self, models: Models, parse: Parse) -> None:
        self._models, self._parse = models, parse
        self._samples = models.samples()

    def run(self, requests: Sequence[Request]) -> list[Result]:
        distinct = list(dict.fromkeys(requests))
        for request in distinct if self._samples else ():
            request.settings.require_no_templates()
        results: dict[Request, Result] = {}
        for start in range(0, len(distinct), _SENTENCES_AT_ONCE):
            results |= self._run_batch(distinct[start : start + _SENTENCES_AT_ONCE])
        return [results[request] for request in requests]

    def _run_batch(self, requests: list[Request]) -> dict[Request, Result]:
        results, surfaces = {}, {}
        for request in requests:
            if len(request.text) > LONGEST_IN_CHARACTERS:
                reason = f"too long: over {LONGEST_IN_CHARACTERS} characters"
                results[request] = Result.skipped(reason)
            elif fault := reason_to_skip((surface := Surface(request.text)).text):
                results[request] = Result.skipped(fault)
            else:
                surfaces[request] = surface
        exemplars = [text for request in surfaces for text in request.settings.exemplars]
        trees = self._trees([*(surface.text for surface in surfaces.values()), *exemplars])
        jobs = {r: Job(r, surface, trees[surface.text]) for r, surface in surfaces.items()}
        if self._samples:
            self._generate([(job, None, draw) for job in jobs.values() for draw in job.draws()])
        else:
            self._follow_templates(list(jobs.values()), trees)
        return results | {request: job.result() for request, job in jobs.items()}

    def _follow_templates(self, jobs: list[Job], trees: dict[str, Tree]) -> None:
        self._try_drafts(jobs, first_drafts)
        for job in jobs:
            job.untried = plan_templates(job, trees, self._models.bank)
        self._fill_templates_by_rule(jobs)
        while tries := [(job, t, job.prompt(t)) for job in jobs for t in job.next_templates()]:
            self._generate(tries)
        self._try_drafts(jobs, second_drafts)
        self._try_drafts(jobs, last_drafts)

    def _trees(self, texts: list[str]) -> dict[str, Tree]:
        return dict(zip(texts, self._parse(texts), strict=True))

    def _try_drafts(self, jobs: Iterable[Job], plan: Callable[[Job], list[str]]) -> None:
        drafts = [(job, text) for job in jobs for text in plan(job)]
        trees = self._trees([text for _, text in drafts])
        attempts = [
            Attempt(job, prune(cut(trees[text], job.settings.control), None), text, "rule")
            for job, text in drafts
        ]
        self._check(attempts, trees)

    def _fill_templates_by_rule(self, jobs: Iterable[Job]) -> None:
        """The generator is left the templates that no sound draft follows."""
        drafts = {job: steered_drafts(job) for job in jobs}
        trees = self._trees([text for texts in drafts.values() for text in texts])
        attempts = []
        for job, texts in drafts.items():
            for template in job.untried:
                if fitting := [text for text in texts if follows(trees[text], template)]:
                    attempts.append(Attempt(job, template, fitting[0], "rule"))
        self._check(attempts, trees)
        for attempt in attempts:
            if attempt.is_open:
                attempt.job.untried.remove(attempt.template)

    def _generate(self, tries: Sequence[tuple[Job, Tree | None, Prompt]]) -> None:
        attempts = []
        for beams, group in groupby(tries, lambda tried: tried[0].settings.beams):
            batch = list(group)
            outputs = self._models.generator().generate([prompt for *_, prompt in batch], beams)
            for (job, template, _), output in zip(batch, outputs, strict=True):
                plain, score = job.surface.in_style(output.text), math.exp(output.log_probability)
                attempts.append(
                    Attempt(job, template, plain, "generator", generator=round(score, 3))
                )
        self._check(attempts, self._trees([a.plain for a in attempts if a.is_open]))

    def _check(self, attempts: list[Attempt], trees: dict[str, Tree]) -> None:
        for attempt in attempts:
            if attempt.is_open:
                attempt.check_parse(trees[attempt.plain])
        if waiting := [a for a in attempts if a.is_open and a.job.settings.verify]:
            verifier = self._models.verifier()
            chances = verifier.score([(a.job.source.text, a.plain) for a in waiting])
            for attempt, chance in zip(waiting, chances, strict=True):
                attempt.check_chance(chance, verifier.threshold)
