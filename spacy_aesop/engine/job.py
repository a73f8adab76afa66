"""The state of one sentence on its way through the stages."""

from dataclasses import dataclass, field

from nltk import Tree

from ..generation.prompt import Prompt, slots_of
from ..generation.surface import Surface
from ..settings import Settings
from ..syntax.words import Words
from ..verification.candidate import Candidate
from ..verification.ranking import rank
from ..verification.reading import Reading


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


@dataclass
class Job:
    settings: Settings
    surface: Surface
    source: Reading
    terms: list[str]
    """What has to come through verbatim, as it stands in the plain source."""
    marked: tuple[tuple[int, int], ...]
    untried: list[Tree] = field(default_factory=list)
    candidates: list[Candidate] = field(default_factory=list)
    seen: set[Words] = field(default_factory=set)

    @property
    def is_steered(self) -> bool:
        """Whether the templates are the user's, which bind, or retrieved ones, which suggest."""
        return bool(self.settings.templates or self.settings.exemplars)

    def next_templates(self) -> list[Tree]:
        """As many as could still be needed, and none once `n` have passed."""
        missing = self.settings.n - len(self._ranked())
        count = len(self.untried) if self.is_steered else missing + 2 if missing > 0 else 0
        taken, self.untried = self.untried[:count], self.untried[count:]
        return taken

    def prompt(self, template: Tree) -> Prompt:
        return Prompt(self.source.text, slots_of(template), self.settings.length, self.marked)

    def result(self) -> Result:
        ranked = self._ranked()
        for candidate in self.candidates:
            if candidate.reason is None and not any(candidate is kept for kept in ranked):
                candidate.reason = "ranking: too close to a better one"
        for candidate in ranked[self.settings.n :]:
            candidate.reason = f"ranking: not among the best {self.settings.n}"
        return Result(ranked[: self.settings.n], self.candidates)

    def _ranked(self) -> list[Candidate]:
        passed = (candidate for candidate in self.candidates if candidate.reason is None)
        return rank(passed, drop_similar=self.settings.verify and not self.is_steered)
