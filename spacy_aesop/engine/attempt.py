"""One candidate on its way through the checks."""

from nltk import Tree

from ..syntax.matching import follows, realised
from ..syntax.templates import cut, locate_frontier
from ..syntax.trees import linearise, prune
from ..syntax.words import difference, is_near_copy, plain_words
from ..verification.candidate import Candidate
from ..verification.checks import fault_in_parse, fault_in_wording
from ..verification.length import check_length
from ..verification.reading import Reading, Wording
from ..verification.terms import check_terms
from .job import Job

# Mean chance of a token. Below it, four in five candidates are wrong, so parsing them is waste.
_LEAST_CONFIDENCE = 0.78


class Attempt:
    """Making one records it in its job and runs the checks that need no parse.

    A sample has no template.
    """

    def __init__(
        self, job: Job, template: Tree | None, plain: str, origin: str, **scores: float
    ) -> None:
        self.job, self.plain = job, plain
        self.template, self._words = template, plain_words(plain)
        self.candidate = Candidate(
            text=job.surface.restore(plain) if self._words else "",
            origin=origin,
            template="" if template is None else linearise(template),
            scores={**scores, "difference": difference(job.source.words, self._words)},
        )
        self.candidate.reason = self._fault_in_text()
        job.candidates.append(self.candidate)
        job.seen.add(self._words)

    @property
    def is_open(self) -> bool:
        return self.candidate.reason is None

    def _fault_in_text(self) -> str | None:
        job, words = self.job, self._words
        if not words:
            return "generator: it wrote no whole sentence"
        if words == job.source.words:
            return "copy: the same words as the source"
        # Words that failed one of the user's templates may be just what the next one asks for.
        if words in job.seen and not job.is_steered:
            return "duplicate: the same words as an earlier candidate"
        if not job.surface.has_same_literals(self.plain):
            return "literals: loses or invents a link, a code or a placeholder"
        if fault := check_terms(job.terms, self.candidate.text):
            return f"keep: {fault}"
        length_fault = check_length(job.settings.length, job.source.text, self.plain)
        if not job.settings.verify:
            # Nothing else holds a sample of SIDVAE to its length.
            return f"length: {length_fault}" if length_fault and self.template is None else None
        if not job.takes_near_copies and is_near_copy(job.source.words, words):
            return "copy: too close to the source"
        if length_fault:
            return f"length: {length_fault}"
        is_retrieved = self.template is not None and not job.is_steered
        if is_retrieved and self.candidate.scores.get("generator", 1) < _LEAST_CONFIDENCE:
            return "generator: it was unsure of its words"
        return fault_in_wording(job.source, Wording(self.plain))

    def check_parse(self, tree: Tree) -> None:
        job, candidate = self.job, self.candidate
        shape = (
            cut(tree, job.settings.control)
            if self.template is None
            else realised(tree, self.template)
        )
        candidate.target_parse = linearise(prune(shape, None))
        candidate.constituents = [
            {"label": label, "text": job.surface.as_typed(self.plain[start:end])}
            for label, start, end in locate_frontier(shape, self.plain)
        ]
        job.readings[candidate.text] = reading = Reading(self.plain, tree)
        if not job.settings.verify:
            return
        if job.is_steered and not follows(tree, self.template):
            candidate.reason = "template: it does not fit this sentence"
        else:
            candidate.reason = fault_in_parse(job.source, reading)

    def check_chance(self, chance: float, threshold: float) -> None:
        # Rounded, so that the padding of a batch cannot reorder two candidates.
        self.candidate.scores["verifier"] = chance = round(chance, 3)
        if chance < threshold:
            self.candidate.reason = "verifier: the meaning or the grammar is in doubt"
