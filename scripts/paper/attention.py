"""Figure 4: where the decoder looks while it writes, with and without the template before it."""

from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
import typer
from matplotlib.figure import Figure
from nltk import Tree

from spacy_aesop.generation.formats import load_format
from spacy_aesop.generation.network import load_merged
from spacy_aesop.generation.prompt import END, Prompt
from spacy_aesop.runtime.store import read_config
from spacy_aesop.training.groups import read_parsed_groups

from ..common import files
from . import places
from .budgets import BUDGETS, Budget

_ROWS = 100
_PARTS = ("source sentence", "source parse", "target parse")
# Each ablation, with the paper's own figures for it.
_DESIGNS = {
    "no-template-written": ("Without the target parse in the decoder", (100, 40.0, 30.8)),
    "all": ("With the target parse in the decoder", (100, 20.3, 25.0)),
}


def main(budget: str = "cpu") -> None:
    chosen = BUDGETS[budget]
    found = {name: relative_attention(chosen, chosen.ablated[-1], name) for name in _DESIGNS}
    files.write_json(places.results(chosen) / "attention.json", found)
    plot(found, places.results(chosen) / "attention.png")


@torch.inference_mode()
def relative_attention(budget: Budget, dataset: str, name: str) -> list[float]:
    """From the paraphrase's tokens to each part, in the last layer, with the highest as 100."""
    folder = places.generator(budget, budget.ablation(dataset, name))
    bart, prompts = load_merged(folder), load_format(read_config(folder))
    bart.set_attn_implementation("eager")
    test = read_parsed_groups(places.corpus(budget, dataset) / "test.jsonl", _ROWS)
    outputs = files.read_json(places.outputs(budget, dataset, f"ablation-{name}"))
    totals = np.zeros(len(_PARTS))
    for (source, _), (output,) in zip(test, outputs, strict=False):
        if not output["text"]:
            continue
        template = Tree.fromstring(output["template"])
        read = prompts.encode_prompt(Prompt(source, template))
        written = prompts.encode_target(output["text"], template)
        attention = bart.model(
            torch.tensor([read]),
            decoder_input_ids=torch.tensor([[END, *written[:-1]]]),
            output_attentions=True,
        ).cross_attentions[-1][0]
        words = len(prompts.encode_text(output["text"]))
        received = attention[:, -words - 1 : -1].mean((0, 1))
        # The start, the separators and the end belong to no part.
        edges = [0, *(i for i, token in enumerate(read) if token == prompts.separator), -1]
        totals += [float(received[start + 1 : end].sum()) for start, end in pairwise(edges)]
    return (100 * totals / totals.max()).round(1).tolist()


def plot(found: dict[str, list[float]], path: Path) -> None:
    figure = Figure(figsize=(8, 3), layout="constrained")
    places_on_axis = np.arange(len(_PARTS))
    for axes, (name, (title, paper)) in zip(
        figure.subplots(1, 2, sharey=True), _DESIGNS.items(), strict=True
    ):
        for shift, values, label, colour in (
            (-0.2, found[name], "Ours", "#1f6fb2"),
            (0.2, paper, "The paper", "#b8b8b8"),
        ):
            bars = axes.bar(places_on_axis + shift, values, 0.4, label=label, color=colour)
            axes.bar_label(bars, fmt="%.0f")
        axes.set(title=title, xticks=places_on_axis, xticklabels=_PARTS, ylim=(0, 115))
    figure.axes[0].set_ylabel("Cross-attention, highest = 100")
    figure.axes[1].legend()
    figure.savefig(path, dpi=110)


if __name__ == "__main__":
    typer.run(main)
