"""The report of `spacy-aesop robustness`, for a terminal and as a page."""

from typing import Any

from rich.console import Console

from .html import environment
from .terminal import plain

_SHOWN = 10


def print_report(report: dict[str, Any]) -> None:
    console = Console(highlight=False, soft_wrap=True)
    for title, figure in _figures(report).items():
        console.print(plain(f"{title:<58}{figure:>7}"))
    flips = report["flips"]
    if flips:
        console.print("", plain("Templates that flip most", "bold"), sep="\n")
    for row in report["templates"][:_SHOWN]:
        console.print(plain(f"{row['flips']:>4} of {row['tried']:<4} {row['template']}"))
    if flips:
        console.print("", plain("Predictions that flipped", "bold"), sep="\n")
    for flip in flips[:_SHOWN]:
        console.print(plain(f"  {flip['text']}"), plain(f"[{flip['before']}]", "cyan"))
        console.print(plain(f"  → {flip['paraphrase']}"), plain(f"[{flip['after']}]", "yellow"))
    if len(flips) > _SHOWN:
        console.print(f"  and {len(flips) - _SHOWN} more: see --output and --json.")


def as_html(report: dict[str, Any]) -> str:
    return environment().get_template("robustness.html").render(report, figures=_figures(report))


def _figures(report: dict[str, Any]) -> dict[str, str]:
    def percent(name: str) -> str:
        return "none" if report[name] is None else f"{report[name]:.1f}%"

    return {
        f"Accuracy on all {report['texts']} texts": percent("accuracy_on_all_texts"),
        f"Accuracy before, on the {report['paraphrased']} that have a paraphrase": percent(
            "accuracy_before"
        ),
        f"Accuracy after, on their {report['paraphrases']} paraphrases": percent("accuracy_after"),
        "Right on the text and on all of its paraphrases": percent("accuracy_at_worst"),
        "Paraphrases that flipped the prediction": str(len(report["flips"])),
    }
