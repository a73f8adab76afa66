import re
from typing import Any

import rich.tree
from nltk import Tree
from rich.console import Console
from rich.text import Text
from spacy.tokens import Doc

from ..syntax.trees import unescape
from .view import SentenceView, changes, view_sentences

_STYLES = {"moved": "bold cyan", "new": "green"}


def show(doc: Doc, console: Console, explain: bool, as_tree: bool) -> None:
    for sentence in view_sentences(doc):
        console.print(plain(sentence.text, "bold"), soft_wrap=True)
        if as_tree:
            console.print(_drawn(sentence.tree))
        else:
            _show_paraphrases(sentence, console, explain)
        console.print()


def plain(content: str, style: str = "") -> Text:
    """Users' text is neither rich's markup nor a command to the terminal."""
    return Text(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", content), style)


def _show_paraphrases(sentence: SentenceView, console: Console, explain: bool) -> None:
    for number, candidate in enumerate(sentence.chosen or [], 1):
        line = plain(candidate["text"])
        moved = []
        for kind, start, end in changes(sentence.text, candidate["text"]):
            line.stylize(_STYLES[kind], start, end)
            if kind == "moved":
                moved.append(candidate["text"][start:end])
        console.print(Text(f"  {number}. ") + line, soft_wrap=True)
        notes = [candidate["target_parse"]]
        notes += [f"moved: {' | '.join(moved)}"] if moved else []
        notes += [_scores(candidate)] if explain else []
        for note in notes:
            console.print(plain(f"     {note}", "dim"), soft_wrap=True)
    if not sentence.chosen:
        why = sentence.skipped or f"none of {len(sentence.rejected)} candidates passed the checks"
        console.print(plain(f"  No paraphrase ({why}).", "yellow"), soft_wrap=True)
    for candidate in sentence.rejected if explain and not sentence.skipped else []:
        console.print(plain(f"  x  {candidate['text']}", "red"), soft_wrap=True)
        # A VAE's samples have no template.
        for note in filter(None, [candidate["template"], candidate["reason"]]):
            console.print(plain(f"     {note}", "dim"), soft_wrap=True)


def _scores(candidate: dict[str, Any]) -> str:
    return ", ".join(f"{name} {score:.2f}" for name, score in candidate["scores"].items())


def _drawn(node: Tree) -> rich.tree.Tree:
    label = plain(node.label(), "cyan")
    if node.height() == 2:
        return rich.tree.Tree(Text.assemble(label, " ", plain(unescape(node[0]))))
    drawing = rich.tree.Tree(label)
    drawing.children = [_drawn(child) for child in node]
    return drawing
