"""What the experiments may spend: an afternoon on two cores, or the paper's full schedule."""

from dataclasses import dataclass
from typing import Any

DATASETS = ("qqp-pos", "paranmt-small")
HEIGHTS = (2, 3, 4)
PAPER_BEAMS = 4
# The rows of the paper's Table 4, each with what it turns off in the format.
ABLATIONS = {
    "all": (),
    "no-template-written": ("template_in_decoder",),
    "no-source-parse": ("source_parse",),
    "no-parses": ("source_parse", "template_in_encoder", "template_in_decoder"),
    "template-read-only": ("source_parse", "template_in_decoder"),
}


@dataclass(frozen=True)
class Run:
    """One `spacy train`."""

    dataset: str
    name: str
    config: str
    overrides: dict[str, Any]


@dataclass(frozen=True)
class Budget:
    name: str
    pairs: dict[str, int | None]
    longest: int | None
    """In words, of a training sentence."""
    test_rows: int | None
    """Of all but Table 1."""
    beams: int
    ablated: tuple[str, ...]

    def main_run(self, dataset: str, height: int) -> Run:
        if self.name == "full":
            return Run(dataset, f"height-{height}", "paper.cfg", {"vars.controls": [height]})
        steps = {"qqp-pos": 1600, "paranmt-small": 150}[dataset]
        return Run(dataset, "compact", "compact.cfg", {"training.max_steps": steps})

    def ablation(self, dataset: str, name: str) -> Run:
        if self.name == "full" and name == "all":
            return self.main_run(dataset, 4)
        switches = {f"vars.format.{switch}": False for switch in ABLATIONS[name]}
        return Run(dataset, name, "paper.cfg", switches | ({} if self.name == "full" else _SHORT))

    def runs(self) -> list[Run]:
        runs = [self.main_run(dataset, height) for dataset in DATASETS for height in HEIGHTS]
        runs += [self.ablation(dataset, name) for dataset in self.ablated for name in ABLATIONS]
        return list({(run.dataset, run.name): run for run in runs}.values())


_SHORT = {
    "components.aesop_paraphraser.architecture.rank": 32,
    "corpora.train.limit": 400,
    "corpora.dev.limit": 16,
    "training.batcher.size": 4,
    "training.max_steps": 100,
    "training.optimizer.learn_rate.initial_rate": 0.001,
    "training.optimizer.learn_rate.warmup_steps": 8,
    "training.optimizer.learn_rate.total_steps": 100,
}
BUDGETS = {
    "cpu": Budget("cpu", {"qqp-pos": 32_000, "paranmt-small": 3_000}, 20, 500, 1, ("qqp-pos",)),
    "full": Budget("full", dict.fromkeys(DATASETS), None, None, PAPER_BEAMS, DATASETS),
}
