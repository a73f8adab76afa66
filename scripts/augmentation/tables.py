"""Set out whichever of the experiments have been run."""

from statistics import fmean, stdev

import typer

from ..common.files import read_json
from ..common.pages import beside, markdown, report
from . import adversarial, few_shot

_MEASURES = {"banking77": "banking77, accuracy", "snips": "SNIPS, slot F1"}
# Accuracy before and after, as Sun, Ma and Peng (2021) report it.
_REPORTED = {
    "sst": {"original": (91.9, 91.1), "adversarial": (18.6, 48.5), "combined": (68.0, 77.6)},
    "rte": {"original": (62.8, 62.5), "adversarial": (46.9, 58.4), "combined": (56.0, 61.0)},
}


def main(publish: bool = False) -> None:
    found = {path.stem: read_json(path) for path in few_shot.RESULTS.glob("*.json")}
    tables = {}
    if tasks := {task: title for task, title in _MEASURES.items() if task in found}:
        tables |= {"few-shot": _few_shot(found, tasks), "few-shot-dev": _on_dev(found, tasks)}
    if "adversarial" in found:
        tables["table-5"] = _table_5(found["adversarial"])
    report(few_shot.RESULTS, tables, publish)


def _few_shot(found: dict, tasks: dict[str, str]) -> str:
    rows = []
    for task, title in tasks.items():
        for shots in few_shot.SHOTS:
            runs = [run for run in found[task]["runs"] if run["shots"] == shots]
            scores = [[run["test"] for run in runs if run["arm"] == arm] for arm in few_shot.ARMS]
            ours = [run for run in runs if run["arm"] == "ours"]
            rows.append(
                [
                    title,
                    str(shots),
                    *(f"{fmean(arm):.1f} ± {stdev(arm):.1f}" for arm in scores),
                    f"{fmean(scores[-1]) - fmean(scores[0]):+.1f}",
                    f"{fmean(run['paraphrased'] for run in ours):.0f}%",
                    f"{fmean(run['added'] for run in ours):.1f}",
                ]
            )
    header = "Task|Examples a class|None|augmenty|Ours|Gain|Paraphrased|Paraphrases an example"
    return markdown(header.split("|"), rows)


def _on_dev(found: dict, tasks: dict[str, str]) -> str:
    settings = [(arm, name) for arm, names in few_shot.ARMS.items() for name in names]
    header = [name.title() if arm == name else f"{arm}, {name}" for arm, name in settings]
    rows = (
        [title, *(beside(found[task]["dev"][name]) for _, name in settings)]
        for task, title in tasks.items()
    )
    return markdown(["Task", *header], rows)


def _table_5(found: dict) -> str:
    rows = []
    for task, title in adversarial.TASKS.items():
        for name, theirs in _REPORTED[task].items():
            ours = [fmean(run[name] for run in found[task][arm]) for arm in adversarial.ARMS]
            change = beside(ours[1] - ours[0], theirs[1] - theirs[0], "+.1f")
            rows.append([title, name.title(), *map(beside, ours, theirs), change])
    return markdown(["Task", "Test set", "Before", "After", "Change"], rows)


if __name__ == "__main__":
    typer.run(main)
