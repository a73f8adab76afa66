"""The state of one sentence on its way through the stages."""

from dataclasses import dataclass

from nltk import Tree

from ..generation.prompt import Prompt
from ..generation.surface import Surface
from ..settings import Settings
from ..syntax.words import Words
from ..verification.candidate import Candidate
from ..verification.names import contains
from ..verification.ranking import rank
from ..verification.reading import Reading
from ..verification.terms import quoted_phrases


@dataclass(frozen=True)
class Request:
    text: str
    settings: Settings
    entities: tuple[str, ...] = ()


@dataclass
class Result:
    paraphrases: list[Candidate]
    candidates: list[Candidate]

    @classmethod
    def skipped(cls, reason: str) -> "Result":
        return cls([], [Candidate(reason=f"skipped: {reason}")])


class Job:
    def __init__(self, request: Request, surface: Surface, tree: Tree) -> None:
        self.settings, self.surface = request.settings, surface
        self.source = Reading(surface.text, tree)
        self._marked = surface.locate(self.settings.keep)
        terms = [*self.settings.keep]
        if self.settings.verify:
            quoted = map(surface.as_typed, quoted_phrases(surface.text))
            terms += [*request.entities, *surface.emphasised, *quoted]
        # What has to come through verbatim, as it was typed.
        self.terms = [term for term in terms if contains(request.text, term)]
        self.untried: list[Tree] = []
        self.candidates: list[Candidate] = []
        self.seen: set[Words] = set()
        self.readings: dict[str, Reading] = {}
        self.takes_near_copies = self.is_steered or bool(self.settings.length)

    @property
    def is_steered(self) -> bool:
        """Whether the templates are the user's, which bind, or retrieved ones, which suggest."""
        return bool(self.settings.templates or self.settings.exemplars)

    @property
    def takes_drafts(self) -> bool:
        return not self.is_steered and self.settings.retrieval != "paper"

    def next_templates(self) -> list[Tree]:
        """As many as could still be needed, and none once `n` have passed."""
        missing = self.settings.n - len(self.ranked())
        count = len(self.untried) if self.is_steered else missing + 2 if missing > 0 else 0
        taken, self.untried = self.untried[:count], self.untried[count:]
        return taken

    def prompt(self, template: Tree) -> Prompt:
        return Prompt(self.source, template, self.settings.length, self._marked)

    def draws(self) -> list[Prompt]:
        settings = self.settings
        return [
            Prompt(self.source, self.source.tree, settings.length, draw=(settings.seed, number))
            for number in range(max(settings.k, settings.n))
        ]

    def result(self) -> Result:
        ranked = self.ranked()
        for candidate in self.candidates:
            candidate.reason = candidate.reason or "ranking: too close to a better one"
        for place, candidate in enumerate(ranked):
            if place < self.settings.n:
                candidate.rank, candidate.reason = place, None
            else:
                candidate.reason = f"ranking: not among the best {self.settings.n}"
        return Result(ranked[: self.settings.n], self.candidates)

    def ranked(self) -> list[Candidate]:
        passed = (candidate for candidate in self.candidates if candidate.reason is None)
        return rank(passed, drop_similar=self.settings.verify and not self.is_steered)
